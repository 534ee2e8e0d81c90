"""The Flask app, put together from its blueprints, error handlers and middleware."""

from logging import LogRecord

from flask import Flask, request

from umpire.contract.codec import MAX_BODY
from umpire.web import api, cors, errors, page, swagger
from umpire.web.observer import REQUEST_ID, Log, observed


def create_app(log: Log | None = None) -> Flask:
    """Make the service. `log`, if there is one, is told of each request that is answered."""
    app = Flask(__name__, static_folder=None)
    # Werkzeug cuts a chunked body at this length. The extra byte shows that it was too long.
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY + 1
    app.url_map.merge_slashes = False
    app.logger.addFilter(_name_request_by_id)
    for blueprint in (api.blueprint, page.blueprint, swagger.blueprint):
        app.register_blueprint(blueprint)
    errors.init_app(app)
    app.wsgi_app = observed(cors.with_cors(app), log)  # type: ignore[assignment, method-assign]
    return app


def _name_request_by_id(record: LogRecord) -> bool:
    """Flask reports a crash with the request's path, in which a caller could forge a log line."""
    if record.funcName == "log_exception":
        record.msg, record.args = "Request %s failed.", (request.environ.get(REQUEST_ID),)
    return True
