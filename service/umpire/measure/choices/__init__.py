"""For each kind of action that has facts to measure, how an option becomes choices."""
