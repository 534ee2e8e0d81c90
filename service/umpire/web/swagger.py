"""Swagger UI, from flask-swagger-ui's copy of it.

That package's own blueprint is not used: its page has absolute URLs, which break behind a path
prefix, and an inline script, which a content security policy would have to allow.
"""

from importlib.resources import files

from flask import Blueprint, Response, redirect
from werkzeug.exceptions import NotFound
from werkzeug.wrappers import Response as Redirect

from umpire.web.documents import Document

blueprint = Blueprint("docs", __name__)

_OURS = files("umpire.web") / "static" / "docs"
_THEIRS = files("flask_swagger_ui") / "dist"
_PAGE = Document.of_file(_OURS / "index.html")
_ASSETS = {
    file.name: Document.of_file(file)
    for file in (
        _OURS / "start.js",
        _THEIRS / "swagger-ui-bundle.js",
        _THEIRS / "swagger-ui.css",
        _THEIRS / "index.css",
        _THEIRS / "favicon-32x32.png",
    )
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@blueprint.get("/docs")
def page() -> Response:
    """The page."""
    response = _PAGE.respond()
    response.headers["Content-Security-Policy"] = _POLICY
    return response


@blueprint.get("/docs/")
def with_slash() -> Redirect:
    """The page's relative URLs only work from `/docs`."""
    return redirect("../docs", 308)


@blueprint.get("/docs/<name>")
def asset(name: str) -> Response:
    """One of the files that the page loads."""
    if name not in _ASSETS:
        raise NotFound
    return _ASSETS[name].respond()
