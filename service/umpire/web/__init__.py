"""The HTTP service: a Flask app, what is recorded about it, and the gunicorn that runs it."""
