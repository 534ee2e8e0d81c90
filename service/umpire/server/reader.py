"""From a connection's bytes to WSGI environments. httptools parses, and this keeps the limits."""

import re
import sys
from collections import deque
from functools import lru_cache
from io import BytesIO
from urllib.parse import unquote
from wsgiref.types import WSGIEnvironment

import httptools
from msgspec import Struct

from umpire.contract.codec import MAX_BODY, TOO_LARGE
from umpire.contract.problems import RefusalError
from umpire.faults import excerpt
from umpire.web.api import BODY

MAX_TARGET = 4094
MAX_HEADERS, MAX_HEADER, MAX_HEAD = 100, 8190, 32 * 1024

_HEADERS_TOO_LARGE = (
    f"The limit is {MAX_HEADERS} headers, of {MAX_HEADER:,} bytes each and {MAX_HEAD:,} in all."
)
_ABSOLUTE = re.compile(r"https?://([^/]*)(.*)", re.IGNORECASE).fullmatch
_HOST = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[\w.~%!$&'()*+;=-]+)(:[0-9]*)?", re.ASCII).fullmatch
"""It takes no comma, so it also refuses two Host headers, which are joined by one."""
_HEADER_OVERHEAD, _REQUEST_OVERHEAD = 200, 1000  # Roughly the bytes that Python adds to each.
_CONSTANT: WSGIEnvironment = {
    "SCRIPT_NAME": "",
    "SERVER_NAME": "localhost",
    "SERVER_PORT": "80",
    "SERVER_PROTOCOL": "HTTP/1.1",
    "REQUEST_METHOD": "",
    "PATH_INFO": "",
    "wsgi.version": (1, 0),
    "wsgi.url_scheme": "http",
    "wsgi.errors": sys.stderr,
    "wsgi.input_terminated": True,
    "wsgi.multithread": False,
    "wsgi.multiprocess": True,
    "wsgi.run_once": False,
}


class Arrival(Struct, frozen=True):
    """A whole request, or as much of one as was read before it had to be refused."""

    environ: WSGIEnvironment
    size: int
    keep_alive: bool
    refusal: RefusalError | None = None


@lru_cache(maxsize=128)
def _key(header: bytes) -> str:
    """A name with an underscore has no key, as it could pass for its namesake with a hyphen."""
    name = header.decode("latin-1").upper().replace("-", "_")
    if b"_" in header:
        return ""
    return name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"


class Reader:
    """Takes bytes, and leaves requests in `arrivals`. httptools calls the `on_` methods."""

    def __init__(self, client_address: str) -> None:
        self._blank = _CONSTANT | {"REMOTE_ADDR": client_address}
        self.arrivals: deque[Arrival] = deque()
        self.finished = False
        self._parser = httptools.HttpRequestParser(self)
        self._await_next()

    def _await_next(self) -> None:
        self.begun = self.wants_continue = self._has_head = False
        self._environ, self._target, self._body = self._blank.copy(), b"", bytearray()
        self._headers = self._head_size = self._unparsed = 0

    @property
    def size(self) -> int:
        """The memory that it holds, in bytes."""
        size = self._size_of_next
        for arrival in self.arrivals:
            size += arrival.size
        return size

    @property
    def _size_of_next(self) -> int:
        head = len(self._target) + self._head_size + self._headers * _HEADER_OVERHEAD
        return _REQUEST_OVERHEAD + head + self._unparsed + len(self._body)

    def feed(self, data: bytes | memoryview) -> None:
        """Read the next bytes."""
        while data and not self.finished:
            try:
                self._parser.feed_data(data)
            except httptools.HttpParserUpgrade as offer:
                data = self._decline_upgrade() + data[offer.args[0] :]
            except httptools.HttpParserError as error:
                if isinstance(error, httptools.HttpParserInvalidURLError):
                    self.on_url(b"")  # For the method, as the refusal of a HEAD has no body.
                self.refuse(400, f"The request cannot be read as HTTP/1.1: {error}.")
            else:
                break
        if self.begun:  # The parser keeps a header to itself until it ends.
            self._unparsed += len(data)
            if self._unparsed > 2 * MAX_HEAD:
                self.refuse(431, _HEADERS_TOO_LARGE)

    def refuse(self, status: int, detail: str) -> None:
        """Give up on the request that is arriving, and read no more."""
        if not self.finished:
            self.arrivals.append(Arrival(self._environ, 0, False, RefusalError(status, detail)))
            self.close()

    def close(self) -> None:
        """Let go of the parser, which refers back to this, and of what it has read."""
        if not self.finished:
            self.finished = True
            del self._parser
            self._await_next()

    def _decline_upgrade(self) -> bytes:
        """httptools stops before the body of an offer, such as Java's of HTTP/2.

        A new parser reads that body, after the stand-in head that this returns.
        """
        if not self.finished:
            self._parser = httptools.HttpRequestParser(self)
        if "HTTP_TRANSFER_ENCODING" in self._environ:
            return b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n"
        length = self._environ.get("CONTENT_LENGTH", 0)
        return f"POST / HTTP/1.1\r\nContent-Length: {length}\r\n\r\n".encode()

    def on_message_begin(self) -> None:
        self.begun = not self.finished

    def on_url(self, part: bytes) -> None:
        if self._has_head or self.finished:
            return
        self._environ["REQUEST_METHOD"] = self._parser.get_method().decode()
        self._target += part
        if len(self._target) > MAX_TARGET:
            self.refuse(414, f"The path and query are over the limit of {MAX_TARGET:,} bytes.")

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers += 1
        self._head_size += (size := len(name) + len(value))
        if size > MAX_HEADER or self._headers > MAX_HEADERS or self._head_size > MAX_HEAD:
            self.refuse(431, _HEADERS_TOO_LARGE)
        elif not self._has_head and (key := _key(name)):  # A trailer is no header.
            environ, text = self._environ, value.rstrip().decode("latin-1")
            environ[key] = f"{environ[key]},{text}" if key in environ else text

    def on_headers_complete(self) -> None:
        if self._has_head or self.finished:
            return
        environ, self._has_head = self._environ, True
        version = self._parser.get_http_version()
        is_old = version < "1.1"
        host, coding = environ.get("HTTP_HOST"), environ.get("HTTP_TRANSFER_ENCODING")
        has_host = is_old if host is None else _HOST(host)
        path, _, environ["QUERY_STRING"] = self._target.decode("latin-1").partition("?")
        if absolute := _ABSOLUTE(path):  # As a proxy may send it. Its host outranks the header.
            environ["HTTP_HOST"], path = absolute[1], absolute[2] or "/"
            has_host = has_host and _HOST(absolute[1])
        environ["PATH_INFO"] = unquote(path, "latin-1")
        environ["SERVER_PROTOCOL"] = f"HTTP/{version}"
        environ.pop("HTTP_UPGRADE", None)  # No offer is taken up, and Flask would route by it.
        # HTTP/1.0 has no chunks, so a proxy on the way may have seen the body end elsewhere.
        self._keep_alive = self._parser.should_keep_alive() and not (is_old and coding)
        self.wants_continue = (
            not is_old and environ.get("HTTP_EXPECT", "").lower() == "100-continue"
        )
        if not has_host:
            self.refuse(400, "Send one Host header, with a host's name or address and any port.")
        elif coding is not None and set(coding.lower().replace(",", " ").split()) - {"chunked"}:
            self.refuse(501, f"The only transfer coding is chunked, not {excerpt(coding)}.")
        elif float(environ.get("CONTENT_LENGTH", 0)) > MAX_BODY:  # `int` takes only 4,300 digits.
            self.refuse(413, TOO_LARGE)

    def on_body(self, part: bytes) -> None:
        self._body += part
        self._unparsed = 0
        if len(self._body) > MAX_BODY:
            self.refuse(413, TOO_LARGE)

    def on_message_complete(self) -> None:
        if self.finished or self._parser.should_upgrade():
            return
        self._environ[BODY] = body = bytes(self._body)
        self._environ["wsgi.input"] = BytesIO(body)
        self.arrivals.append(Arrival(self._environ, self._size_of_next, self._keep_alive))
        self._await_next()
        if not self._keep_alive:
            self.close()
