"""Single questions: thin adapters over the rules, which own requests, limits and costs."""
