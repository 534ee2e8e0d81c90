"""Any shots at any teams: the roll, and its exact odds."""
