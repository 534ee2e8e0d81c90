"""Single questions about Command Decision."""
