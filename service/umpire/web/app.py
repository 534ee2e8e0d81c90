"""The Flask app, put together from its blueprints, error handlers and middleware."""

from logging import LogRecord
from urllib.parse import quote

from flask import Flask, has_request_context, request

from umpire.contract.codec import MAX_BODY
from umpire.web import api, cors, errors, page, swagger
from umpire.web.observer import REQUEST_ID, Log, observed


def create_app(log: Log | None = None) -> Flask:
    """Make the service. `log`, if there is one, is told of each request that is answered."""
    app = Flask(__name__, static_folder=None)
    # Werkzeug cuts a chunked body at this length. The extra byte shows that it was too long.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    app.url_map.merge_slashes = False
    app.logger.addFilter(_name_request)
    for blueprint in (api.blueprint, page.blueprint, swagger.blueprint):
        app.register_blueprint(blueprint)
    errors.init_app(app)
    app.wsgi_app = observed(cors.with_cors(app), log)  # type: ignore[assignment, method-assign]
    return app


def _name_request(record: LogRecord) -> bool:
    """Give a traceback its request's id, and quote any path, or a caller could forge a line."""
    if record.exc_info and has_request_context():
        message = record.getMessage().replace(request.path, quote(request.path))
        record.msg, record.args = "%s (request %s)", (message, request.environ.get(REQUEST_ID))
    return True
