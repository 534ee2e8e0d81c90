"""This tree beside the last release, on the same requests by each way in. Above 1x is faster."""

import json
import resource
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from tests.bench.tools import ON_SERVER_CORE, compact, scaled, table
from tests.support import wire
from tests.support.server import ROOT, Server
from umpire.contract.endpoints import ENDPOINTS

RELEASE = "f93eae7"
"""The commit of 1.2.0."""
PEERS = Path(__file__).with_name("peers")
ROUNDS = {"library": 7, "batch": 7, "http": 7, "command": 3}


def python_of(folder):
    """The command for a Python that imports this folder's code, and caches its bytecode."""
    path = f"PYTHONPATH={folder / 'service'}:{folder}"
    return ("env", path, "PYTHONDONTWRITEBYTECODE=", *ON_SERVER_CORE, sys.executable, "-P")


class Tree:
    """One version of Umpire. Each way in gives the seconds of processor time for one request."""

    def __init__(self, folder, running):
        self.python = python_of(folder)
        where = subprocess.check_output([*self.python, "-c", "import umpire; print(umpire)"])
        assert bytes(folder) in where, where
        self.server = running.enter_context(Server((*self.python, "-m", "umpire", "serve")))
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        stopwatch = subprocess.Popen([*self.python, PEERS / "stopwatch.py"], **pipes)
        self.stopwatch = running.enter_context(stopwatch)
        self.library = partial(self._in_process, "library")
        self.batch = partial(self._in_process, "batch")

    def _in_process(self, way, operation, bodies):
        print(json.dumps([way, operation, bodies]), file=self.stopwatch.stdin, flush=True)
        return float(self.stopwatch.stdout.readline()) / len(bodies)

    def responses(self, operation, bodies):
        with wire.connect(self.server) as connection:
            for body in bodies:
                connection.sendall(wire.request(body.encode(), path=ENDPOINTS[operation].path))
                yield wire.response_on(connection)

    def carries_out(self, operation, bodies):
        """For each body, whether it is answered, and any action in it is allowed."""
        return [
            response.status == 200 and json.loads(response.body)["result"].get("applied", True)
            for response in self.responses(operation, bodies)
        ]

    def http(self, operation, bodies):
        clocks = list(Path(f"/proc/{self.server.workers[0]}/task").glob("*/schedstat"))
        before = sum(int(clock.read_text().split()[0]) for clock in clocks)
        assert all(response.status == 200 for response in self.responses(operation, bodies))
        after = sum(int(clock.read_text().split()[0]) for clock in clocks)
        return (after - before) / 1e9 / len(bodies)

    def command(self, operation, bodies):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [*self.python, "-m", "umpire", "resolve", operation]
        subprocess.run(command, input=bodies[0].encode(), stdout=subprocess.DEVNULL, check=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


@contextmanager
def release_folder():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "--extract", "--directory", folder], input=archive, check=True)
        yield Path(folder)


def calls(folder):
    """A name, an operation, its requests, and any fields that only this tree is sent."""
    printed = subprocess.check_output([*python_of(folder), PEERS / "calls_of_release.py"])
    for name, (operation, requests) in json.loads(printed).items():
        yield name, operation, requests, {}
        if operation.endswith("_play"):
            yield f"{name}, without options", operation, requests, {"include_options": False}


def compare(tree, release, name, operation, requests, more):
    """A request is left out if a corrected ruling now forbids it, as a refusal is quicker."""
    ours = [compact(request | more) for request in requests]
    kept = [n for n, done in enumerate(tree.carries_out(operation, ours)) if done]
    if not kept:
        return name, f"0 of {len(requests)}", *[""] * len(ROUNDS)
    ours, theirs = [ours[n] for n in kept], [compact(requests[n]) for n in kept]
    assert all(release.carries_out(operation, theirs)), name

    def cell(way):
        pairs = [
            (getattr(tree, way)(operation, ours), getattr(release, way)(operation, theirs))
            for _ in range(scaled(ROUNDS[way]))
        ]
        ms, ratios = median(new for new, _ in pairs) * 1000, [old / new for new, old in pairs]
        return f"{ms:.3g} ms, {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"

    return name, f"{len(kept)} of {len(requests)}", *map(cell, ROUNDS)


def run(only=""):
    with release_folder() as folder, ExitStack() as running:
        trees = Tree(ROOT, running), Tree(folder, running)
        table(
            ["work", "requests", "library", "in a batch", "HTTP", "command"],
            (compare(*trees, *call) for call in calls(folder) if only in call[0]),
        )


if __name__ == "__main__":
    run(*sys.argv[1:])  # Only the rows with some text in their name.
