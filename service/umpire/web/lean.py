"""Flask, less the work that it would repeat for every request.

That work costs several times what a rule does. Only what Flask documents as open to subclasses is
replaced, and every hook, handler and signal still runs.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import IO, Any, cast
from wsgiref.types import WSGIEnvironment

from flask import Flask, Request, Response, appcontext_tearing_down, request_tearing_down
from flask.sessions import NullSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from werkzeug.routing import MapAdapter
from werkzeug.utils import cached_property
from werkzeug.wsgi import get_input_stream

REQUEST = "umpire.request"
"""The key in the WSGI environment of Flask's request, which Flask's own loses at the end."""

_MOST_REMEMBERED = 256


class _Matched(MapAdapter):
    """The adapter of an address with no variable part, which knows its rule."""

    def __init__(self, adapter: MapAdapter) -> None:
        vars(self).update(vars(adapter))
        self.rule, _ = adapter.match(return_rule=True)

    def match(self, *arguments: Any, **options: Any) -> Any:
        if arguments or options != {"return_rule": True}:
            return super().match(*arguments, **options)
        return self.rule, {}


class _Request(Request):
    @cached_property
    def stream(self) -> IO[bytes]:
        """A body that the server has ended needs no guard against reading past its end."""
        body: IO[bytes] = self.environ["wsgi.input"]
        if "wsgi.input_terminated" in self.environ and self.max_content_length is None:
            return body
        return get_input_stream(self.environ, max_content_length=self.max_content_length)

    def close(self) -> None:
        if "files" in vars(self):
            super().close()


class Answer(Response):
    """A whole 200 to a POST. Unless a hook makes it more than that, it is sent as it stands."""

    _has_callbacks = False

    def call_on_close(self, func: Callable[[], Any]) -> Callable[[], Any]:
        self._has_callbacks = True
        return super().call_on_close(func)

    def get_wsgi_response(
        self, environ: WSGIEnvironment
    ) -> tuple[Iterable[bytes], str, list[tuple[str, str]]]:
        if self.status_code != 200 or self._has_callbacks:
            return super().get_wsgi_response(environ)
        return cast("Iterable[bytes]", self.response), self.status, list(self.headers)


class _Sessions(SecureCookieSessionInterface):
    _none = NullSession()  # It cannot be written to, so one serves every request.

    def make_null_session(self, app: Flask) -> NullSession:
        return self._none


class LeanFlask(Flask):
    """Routes each fixed address once, and passes over a stage that has no hook in it."""

    request_class = _Request
    session_interface = _Sessions()

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._adapters: dict[tuple[str, ...], MapAdapter] = {}
        self.ensure_sync = lru_cache(_MOST_REMEMBERED)(self.ensure_sync)  # type: ignore[method-assign]

    def preprocess_request(self) -> ResponseReturnValue | None:
        if self.before_request_funcs or self.url_value_preprocessors:
            return super().preprocess_request()
        return None

    def do_teardown_request(self, *error: Any, **options: Any) -> None:
        if self.teardown_request_funcs or request_tearing_down.receivers:
            super().do_teardown_request(*error, **options)

    def do_teardown_appcontext(self, *error: Any, **options: Any) -> None:
        if self.teardown_appcontext_funcs or appcontext_tearing_down.receivers:
            super().do_teardown_appcontext(*error, **options)

    def create_url_adapter(self, request: Request | None) -> MapAdapter | None:
        if request is None:
            return super().create_url_adapter(request)
        environ = request.environ
        environ[REQUEST] = request
        host = environ.get("HTTP_HOST")
        if not host or request.query_string or "HTTP_UPGRADE" in environ:
            return super().create_url_adapter(request)
        address = request.method, request.scheme, host, request.root_path, request.path
        return self._adapters.get(address) or self._remember(address, request)

    def _remember(self, address: tuple[str, ...], request: Request) -> MapAdapter | None:
        adapter = super().create_url_adapter(request)
        if adapter and adapter.test() and not adapter.match()[1]:
            if len(self._adapters) >= _MOST_REMEMBERED:
                self._adapters.clear()
            self._adapters[address] = _Matched(adapter)
        return adapter
