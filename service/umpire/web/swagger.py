"""Swagger UI, from flask-swagger-ui's copy of it.

That package's own blueprint is not used: its page has absolute URLs, which break behind a path
prefix, and an inline script, which a content security policy would have to allow.
"""

from importlib.resources import files

from flask import Blueprint, redirect, send_from_directory
from werkzeug import Response
from werkzeug.exceptions import NotFound

blueprint = Blueprint("docs", __name__)

_OURS = str(files("umpire.web") / "static" / "docs")
_THEIRS = str(files("flask_swagger_ui") / "dist")
_FOLDER_OF = {
    "start.js": _OURS,
    "swagger-ui-bundle.js": _THEIRS,
    "swagger-ui.css": _THEIRS,
    "index.css": _THEIRS,
    "favicon-32x32.png": _THEIRS,
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.get("/docs")
def page() -> Response:
    """The page."""
    response = send_from_directory(_OURS, "index.html")
    response.headers["Content-Security-Policy"] = _POLICY
    return response


@blueprint.get("/docs/")
def with_slash() -> Response:
    """The page's relative URLs only work from `/docs`."""
    return redirect("../docs", 308)


@blueprint.get("/docs/<name>")
def asset(name: str) -> Response:
    """One of the files that the page loads."""
    if name not in _FOLDER_OF:
        raise NotFound
    return send_from_directory(_FOLDER_OF[name], name)
