"""Load, memory readings and tables, for every part of the benchmark."""

import json
import math
import os
import re
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

import requests

from tests.support.server import UMPIRE, Server

ON_SERVER_CORE = ("taskset", "--cpu-list", "0")
ON_CLIENT_CORE = ("taskset", "--cpu-list", "1")
JSON = {"Content-Type": "application/json"}
EFFORT = float(os.environ.get("EFFORT", 1))
"""What every count of rounds or inputs is multiplied by."""


def scaled(count):
    return math.ceil(count * EFFORT)


def umpire_on_one_core():
    """As it ships, with its log and metrics on."""
    return Server((*ON_SERVER_CORE, *UMPIRE, "serve"))


def on_both_cores(function, values):
    """For work that is not timed."""
    with ProcessPoolExecutor(2) as pool:
        return list(pool.map(function, values))


def compact(body):
    return json.dumps(body, separators=",:")


def wrk(url, posts, seconds, connections=16):
    """Send (path, body) pairs in turn, for wrk's count, rate, refusals and latencies in ms."""
    with tempfile.NamedTemporaryFile("w") as lines:
        lines.writelines(f"{path}\t{compact(body)}\n" for path, body in posts)
        lines.flush()
        script = Path(__file__).with_name("bodies.lua")
        options = ["-t1", f"-c{connections}", "-d600", "--timeout", "10", "-s", script]
        command = [*ON_CLIENT_CORE, "wrk", *options, url, "--", lines.name]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as load:
            load.stdout.readline()
            time.sleep(seconds - 0.05)  # It stops at the next tenth of a second.
            load.send_signal(signal.SIGINT)  # wrk's own duration is in whole seconds.
            measured = json.loads(load.stdout.readlines()[-1])
    requests.get(url + "/healthz")  # What is still queued must not run in the next one's time.
    assert measured["lost"] == 0, measured
    return measured


def megabytes(pid, reading="VmRSS"):
    """A process's resident memory or, with `VmHWM`, the most that it has ever had."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.search(rf"{reading}:\s+(\d+)", status)[1]) * 1024 / 1e6


def ratio_of(ours, theirs):
    """Of two medians, with the range of the rounds."""
    each = [a / b for a, b in zip(ours, theirs, strict=True)]
    return f"{median(ours) / median(theirs):.2f}x ({min(each):.2f} to {max(each):.2f})"


def table(heads, rows):
    """Print Markdown, a row at a time."""
    print(f"\n| {' | '.join(heads)} |\n|{'---|' * len(heads)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
