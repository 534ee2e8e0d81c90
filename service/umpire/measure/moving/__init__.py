"""Where tokens may go, and where Umpire suggests that they do."""
