"""The contract passes a standard linter."""

import re

from tests.system.clients.workshop import PAGE, Workshop

[LINT] = re.findall("`(redocly lint .*?)`", PAGE)


def test_redocly_finds_nothing(workshop):
    workshop.run(LINT)


def test_redocly_would_find_an_example_that_does_not_fit(tmp_path):
    workshop, spec = Workshop(tmp_path), tmp_path / "openapi/openapi.yaml"
    spec.write_text(spec.read_text().replace("distance_unit: inches", "distance_unit: yards", 1))
    linted = workshop.attempt(LINT)
    assert linted.returncode == 1
    assert "no-invalid-media-type-examples" in linted.stdout + linted.stderr
