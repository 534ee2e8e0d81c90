"""Umpire resolves WWII miniature-wargame rules: explained, and exact about odds."""

__version__ = "1.3.0"
