"""A server under test, reached with the standard library."""

import re
import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from email.utils import mktime_tz, parsedate_tz
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from umpire import __version__
from umpire.verify.cases import Case
from umpire.verify.matching import Reply

MAX_REPLY = 16 * 1024 * 1024
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+):([\t -~]*)", re.ASCII)
_URL = re.compile(r"(?i:https?)://(?:(?![?#])[!-~])+")


class UnreachableError(Exception):
    """The server cannot be tested, so the run stops."""


class NoReplyError(Exception):
    """A server that had been answering gave one request no HTTP reply."""


class Remote:
    """Sends cases to one address. No redirect is followed, so the headers go nowhere else."""

    def __init__(self, url: str, headers: Sequence[str], timeout: float, max_wait: float) -> None:
        """Raises `ValueError` for a URL or header that cannot be used, without quoting a secret."""
        parts = urlsplit(url)
        if parts.username is not None:
            raise ValueError("Give credentials with --header, not in the URL.")
        if not (_URL.fullmatch(url) and parts.hostname):
            raise ValueError(
                "The URL must look like http://HOST[:PORT][/BASE] or https://..., in ASCII and "
                "with no query."
            )
        self.url = url.rstrip("/")
        self.headers = dict(map(_header, headers))
        self._base = parts.path.rstrip("/")
        self._timeout, self._max_wait = timeout, max_wait
        self._has_answered = False
        self._connection: Callable[[], HTTPConnection]
        if parts.scheme == "https":
            tls, port = ssl.create_default_context(), parts.port or 443
            self._connection = partial(
                HTTPSConnection, parts.hostname, port, timeout=timeout, context=tls
            )
        else:
            self._connection = partial(HTTPConnection, parts.hostname, parts.port or 80, timeout)

    def send(self, case: Case, on_wait: Callable[[float], None]) -> Reply:
        """The reply to a case, once any 429 has been waited out."""
        waited = 0.0
        while (reply := self._send_once(case)).status == 429:
            seconds = _retry_after(reply.headers.get("retry-after", ""))
            waited += seconds
            if waited > self._max_wait:
                raise UnreachableError(
                    f"{self.url} answers 429, and waiting {seconds:g} s more would pass the "
                    f"{self._max_wait:g} s that --max-wait allows one case."
                )
            on_wait(seconds)
            time.sleep(seconds)
        if 300 <= reply.status < 400 and not self._has_answered:
            raise UnreachableError(
                f"{self.url} redirects to {reply.headers.get('location', 'nowhere')}. "
                "Redirects are not followed: give the address of the service itself."
            )
        self._has_answered = True
        return reply

    def _send_once(self, case: Case) -> Reply:
        layers = {"User-Agent": f"umpire-verify/{__version__}"}, self.headers, case.request_headers
        headers = {name.title(): value for layer in layers for name, value in layer.items()}
        with closing(self._connection()) as connection:
            try:
                connection.connect()
            except (OSError, UnicodeError) as error:
                raise UnreachableError(f"Cannot reach {self.url}: {error}") from None
            try:
                with _deadline(connection.sock, self._timeout):
                    return _exchange(connection, case, self._base, headers)
            except (OSError, HTTPException) as error:
                if self._has_answered and not isinstance(error, TimeoutError):
                    raise NoReplyError(str(error)) from None
                raise UnreachableError(f"No answer from {self.url}: {error}") from None


def _exchange(connection: HTTPConnection, case: Case, base: str, headers: dict[str, str]) -> Reply:
    # A server may refuse a large body, and hang up, before all of it has been sent.
    with suppress(ConnectionError, ssl.SSLEOFError):
        connection.request(case.method, base + case.route, case.content, headers)
    response = connection.getresponse()
    names = {name.lower() for name in response.headers}
    received = {name: response.getheader(name, "") for name in names}
    return Reply(response.status, received, response.read(MAX_REPLY))


@contextmanager
def _deadline(connected: socket.socket, seconds: float) -> Iterator[None]:
    """Hang up after so long. A socket's own timeout starts again with each byte that arrives."""
    expired = threading.Event()

    def hang_up() -> None:
        expired.set()
        with suppress(OSError):
            connected.shutdown(socket.SHUT_RDWR)

    timer = threading.Timer(seconds, hang_up)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if expired.is_set():
            raise TimeoutError(f"timed out after {seconds:g} s")


def _header(text: str) -> tuple[str, str]:
    if not (found := _HEADER.fullmatch(text)):
        raise ValueError("A header must look like 'Name: value', in ASCII and on one line.")
    return found[1], found[2].strip()


def _retry_after(value: str) -> float:
    """The seconds that the header asks for, as a number or a date, and never less than one."""
    if value.strip().isdecimal():
        return max(1.0, float(value))
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(value):
            return max(1.0, mktime_tz(date) - time.time())
    return 1.0
