"""What a user might run instead of Umpire, each set up as its own documentation advises.

They check the same fields to the same bounds, and the benchmark refuses to time one whose answers
differ from Umpire's. Only `deployed_fastapi` logs and keeps metrics.
"""
