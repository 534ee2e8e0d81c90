"""The table-side page: static files, which build their forms from the contract."""

from pathlib import Path

from flask import Blueprint, Response
from werkzeug.exceptions import NotFound

from umpire.web.documents import Document

# Trusted types make the browser refuse any attempt to turn a string into markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)

_FOLDER = Path(__file__).parents[1] / "page"
_FILES = {
    file.relative_to(_FOLDER).as_posix(): Document.of_file(file)
    for file in _FOLDER.rglob("*")
    if file.is_file()
}


blueprint = Blueprint("page", __name__)


@blueprint.get("/page/<path:filename>")
def static(filename: str) -> Response:
    """One of the page's files."""
    if filename not in _FILES:
        raise NotFound
    return _FILES[filename].respond()


@blueprint.get("/")
def index() -> Response:
    """The page. Every address in it is relative, so that it works under a path prefix."""
    return static("index.html")


@blueprint.after_request
def _add_policy(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    return response
