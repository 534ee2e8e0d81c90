"""Reads three lines of JSON into the generated models, and writes them back."""

from umpire_client import BatchAnswer, BatchRequest, Catalogue

for model in (BatchRequest, BatchAnswer, Catalogue):
    value = model.from_json(input())
    assert value
    print(value.to_json())
