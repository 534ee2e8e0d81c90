"""Calling a WSGI app from the event loop.

The app never waits on anything, so it is called inline with the whole body. The general-purpose
bridges hand each request to a thread, which costs more than the request.
"""

import sys
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from typing import Any
from urllib.parse import unquote
from wsgiref.types import WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

_CONSTANT: WSGIEnvironment = {
    "SCRIPT_NAME": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    "wsgi.input_terminated": True,
    "wsgi.multithread": False,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


@lru_cache(maxsize=128)
def _key(header: bytes) -> str:
    name = header.decode("latin-1").upper().replace("-", "_")
    return name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"


def environ_of(scope: Mapping[str, Any]) -> WSGIEnvironment:
    """The WSGI environment of an ASGI request, less its body."""
    environ = _CONSTANT.copy()
    environ["REQUEST_METHOD"] = scope["method"]
    path = scope["raw_path"].decode("latin-1")
    if path.startswith(("http://", "https://")):  # As a proxy may send it.
        path = "/" + "".join(path.split("/", 3)[3:])
    environ["PATH_INFO"] = unquote(path, "latin-1")
    environ["QUERY_STRING"] = scope["query_string"].decode("latin-1")
    for name, value in scope["headers"]:
        environ[_key(name)] = value.decode("latin-1")
    environ.pop("HTTP_UPGRADE", None)  # No offer is taken up, and Flask would route by it.
    return environ


def call(app: WSGIApplication, environ: WSGIEnvironment, body: bytes) -> tuple[str, Headers, bytes]:
    """Run the app, for its status line, its headers and its whole answer."""
    head: list[Any] = []

    def start_response(status: str, headers: Headers, _: Any = None) -> Any:
        head[:] = status, headers

    environ["wsgi.input"] = BytesIO(body)
    chunks = app(environ, start_response)
    content = b"".join(chunks)
    if hasattr(chunks, "close"):
        chunks.close()
    return head[0], head[1], content
