"""An operation over HTTP."""

from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import get_input_stream

from umpire.contract.codec import MAX_BODY, answer
from umpire.contract.problems import RefusalError
from umpire.faults import excerpt
from umpire.operation import Operation
from umpire.web.replies import ROUTE, refuse, reply

JSON = "application/json"


def endpoint(operation: Operation) -> WSGIApplication:
    """A plain WSGI app, as it needs none of what Flask sets up for a request."""

    def post(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ[ROUTE] = operation.id
        try:
            body = answer(operation, _read_json(environ))
        except RefusalError as refusal:
            return refuse(refusal)(environ, start_response)
        return reply(start_response, 200, JSON, body)

    return post


def _read_json(environ: WSGIEnvironment) -> bytes:
    sent_as = environ.get("CONTENT_TYPE", "")
    if sent_as != JSON and sent_as.partition(";")[0].strip().lower() != JSON:
        instead = f", not {excerpt(sent_as)}" if sent_as else ""
        raise RefusalError(415, f"Send the header Content-Type: {JSON}{instead}.")
    if (encoding := environ.get("HTTP_CONTENT_ENCODING", "identity")) != "identity":
        raise RefusalError(415, f"Send the body uncompressed, not as {excerpt(encoding)}.")
    # One byte over the limit is enough to know, and a body is never silently cut short.
    return get_input_stream(environ).read(MAX_BODY + 1)
