"""Command Decision battles."""
