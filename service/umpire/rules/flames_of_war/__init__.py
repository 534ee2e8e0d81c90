"""Flames of War, for Soviet forces. A company here is the rulebook's platoon."""
