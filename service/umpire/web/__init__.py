"""The HTTP service, as a plain Flask app that runs on any WSGI server."""
