from tests.support.schemathesis import assert_schemathesis_finds_nothing


def test_schemathesis_on_its_defaults_finds_nothing():
    assert_schemathesis_finds_nothing()
