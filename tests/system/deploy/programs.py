"""Running the programs that `.ci/install-deploy` installs."""

import json
import os
import re
import signal
import socket
import subprocess
from contextlib import suppress

from tests.support.server import ROOT, wait_for

TOOLS = ROOT / ".venv/deploy"


def environment(**variables):
    return os.environ | {"PATH": f"{TOOLS / 'bin'}:{os.environ['PATH']}"} | variables


def attempt(*command, stdin="", cwd=ROOT, **variables):
    """Run a command to its end. Keywords are environment variables."""
    env = environment(**variables)
    return subprocess.run(
        command, input=stdin, cwd=cwd, env=env, capture_output=True, text=True, timeout=900
    )


def run(*command, **options):
    """The output of a command that must succeed."""
    done = attempt(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def documented(start):
    """The line of docs/operations.md that starts so."""
    page = (ROOT / "docs/operations.md").read_text()
    (line,) = re.findall(f"^{re.escape(start)}.*", page, re.MULTILINE)
    return line


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


class Daemon:
    """A program that runs while it is entered, with all its output in the file `log`."""

    def __init__(self, log, *command, address=None, **variables):
        self.log, self.command, self.address, self.variables = log, command, address, variables

    def __enter__(self):
        with open(self.log, "ab") as output:
            self.log.chmod(0o666)  # As in a container, any user may open /dev/stdout.
            self.process = self._start(
                stdout=output, stderr=output, env=environment(**self.variables)
            )
        try:
            wait_for(self._is_up, 120)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def _start(self, **options):
        process = subprocess.Popen(self.command, **options)
        self.pid = process.pid
        return process

    def _is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        return self.address is None or is_listening(*self.address)

    def stop(self, how=signal.SIGTERM):
        """Signal it, and wait for its exit status."""
        if self.process.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, how)
        return self.process.wait(90)

    @property
    def lines(self):
        """The JSON lines of its output."""
        whole = self.log.read_text().split("\n")[:-1]
        return [json.loads(line) for line in whole if line.startswith("{")]


def confined(mounts, user, *command):
    """The command as an engine would run it: process 1, no privileges, and a read-only root."""
    uid, gid = user.split(":")
    return (
        *("bwrap", "--unshare-pid", "--as-pid-1", "--clearenv", "--setenv", "PATH", "/usr/bin"),
        *mounts,
        *("--proc", "/proc", "--dev", "/dev", "--perms", "1777", "--tmpfs", "/dev/shm"),
        *("--remount-ro", "/", "--chdir", "/"),
        *("setpriv", "--reuid", uid, "--regid", gid, "--clear-groups", "--no-new-privs"),
        *("--bounding-set=-all", "--inh-caps=-all", *command),
    )


class Container(Daemon):
    """A `confined` command. Signals go to its process 1, and SIGKILL ends all that is in it."""

    def _start(self, **options):
        read, write = os.pipe()
        bwrap, *arguments = self.command
        command = (bwrap, "--info-fd", str(write), *arguments)
        process = subprocess.Popen(command, pass_fds=[write], **options)
        os.close(write)
        with open(read) as info:
            self.pid = json.load(info)["child-pid"]
        return process
