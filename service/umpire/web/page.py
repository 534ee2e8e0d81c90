"""The table-side page: static files, which build their forms from the contract."""

from flask import Blueprint, Response

# Trusted types make the browser refuse any attempt to turn a string into markup.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)

blueprint = Blueprint("page", __name__, static_folder="static/page", static_url_path="/page")


@blueprint.get("/")
def index() -> Response:
    """The page. Every address in it is relative, so that it works under a path prefix."""
    return blueprint.send_static_file("index.html")


@blueprint.after_request
def _add_policy(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    return response
