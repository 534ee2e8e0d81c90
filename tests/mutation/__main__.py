"""Make small changes to a copy of the package, one at a time, and list those that pass."""

import argparse
import compileall
import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path
from py_compile import PycInvalidationMode

from cosmic_ray.mutating import mutate_and_test

from tests.mutation.changes import sample
from tests.support.server import ROOT

PREFIXES = {"command_decision": "cd_", "flames_of_war": "fow_", "measure": "fow_measure"}
TIMEOUT = 600


def prefix_for(path):
    """How the ids begin of the only operations that reach a module."""
    return next((PREFIXES[part] for part in path.parts if part in PREFIXES), "")


def try_change(change, prefix, tests):
    """The result of the conformance cases or, if those pass, of any other tests."""
    command = [sys.executable, "-m", "tests.mutation.cases", prefix]
    result = mutate_and_test(change, shlex.join(command), TIMEOUT)
    if tests and not result.is_killed:
        command = [sys.executable, "-m", "pytest", "--exitfirst", *tests]
        result = mutate_and_test(change, shlex.join(command), TIMEOUT)
    return result


def run(package, folder, options):
    changes, total = sample(package / folder, options.sample, options.seed)
    for prefix in {prefix_for(each.module_path.relative_to(package)) for each in changes}:
        if try_change([], prefix, options.tests).is_killed:
            sys.exit("The tests fail with nothing changed. See why with `make test`.")
    survivors = 0
    for change in sorted(changes, key=lambda each: (each.module_path, each.start_pos)):
        path = change.module_path.relative_to(package)
        result = try_change([change], prefix_for(path), options.tests)
        assert result.diff, result.output
        if not result.is_killed:
            survivors += 1
            lines = [line for line in result.diff.splitlines()[3:] if line.startswith(("-", "+"))]
            print(f"{path}:{change.start_pos[0]}", *lines, sep="\n", flush=True)
    print(f"{folder}: {len(changes) - survivors} killed of {len(changes)}, sampled from {total}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", default=["rules", "battle", "measure"])
    parser.add_argument("--sample", type=int, default=100, help="changes for each folder")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--tests", nargs="+", help="pytest's arguments, for what the cases miss")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as copy:
        package = shutil.copytree(ROOT / "service/umpire", Path(copy, "umpire"))
        shutil.copytree(ROOT / "openapi/conformance", package / "conformance")
        mode = PycInvalidationMode.CHECKED_HASH  # So only the changed file is compiled again.
        compileall.compile_dir(package, quiet=1, force=True, invalidation_mode=mode)
        os.environ["PYTHONPATH"] = copy
        for folder in options.folders:
            run(package, folder, options)


if __name__ == "__main__":
    main()
