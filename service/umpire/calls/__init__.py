"""What every call shares: an operation, an answer with dice, and the meter for its work."""
