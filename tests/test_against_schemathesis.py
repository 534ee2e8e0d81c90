"""The slowest test by far. Its file sorts first, so that the others run beside it."""

from tests.support.schemathesis import assert_schemathesis_finds_nothing


def test_schemathesis_finds_nothing_with_a_tenth_of_its_fuzzing():
    """Every check and every boundary. The system tests run it on its defaults."""
    assert_schemathesis_finds_nothing("--max-examples", "10")
