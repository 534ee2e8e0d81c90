"""Flames of War battles."""
