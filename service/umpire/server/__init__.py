"""What `umpire serve` adds to the Flask app: gunicorn, its worker and its settings."""
