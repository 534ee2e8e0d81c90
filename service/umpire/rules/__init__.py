"""The rules, as plain functions on frozen values. Nothing here knows about HTTP or JSON."""
