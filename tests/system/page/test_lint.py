import subprocess
from pathlib import Path

from tests.support.server import ROOT

HERE = Path(__file__).parent


def eslint(*arguments, source=None):
    command = [HERE / "node_modules/.bin/eslint", "--config", HERE / "eslint.config.mjs"]
    return subprocess.run(
        [*command, *arguments], cwd=ROOT, input=source, capture_output=True, text=True
    )


def test_the_modules_pass_eslint():
    run = eslint("--max-warnings=0", "service/umpire/page")
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_modules_are_laid_out_as_prettier_would():
    modules = "service/umpire/page/**/*.js"
    command = [HERE / "node_modules/.bin/prettier", "--print-width=100", "--check", modules]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def test_eslint_refuses_markup_made_from_a_string():
    run = eslint("--stdin", source="document.body.innerHTML = location.hash;")
    assert "no-restricted-properties" in run.stdout
