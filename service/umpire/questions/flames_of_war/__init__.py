"""Single questions about Flames of War."""
