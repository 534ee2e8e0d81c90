"""Whole games: one reducer, and for each game its state and its table of actions."""
