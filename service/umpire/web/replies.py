"""Small WSGI pieces that the app, its middleware and the server share."""

from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication

from umpire.contract import problems
from umpire.contract.codec import encode

ROUTE = "umpire.route"
"""The key in the WSGI environment that names the route, for the log and the metrics."""

_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}


def reply(
    start_response: StartResponse, status: int, media_type: str, body: bytes, *more: tuple[str, str]
) -> list[bytes]:
    """Answer with a whole body."""
    headers = [("Content-Type", media_type), ("Content-Length", str(len(body))), *more]
    start_response(_STATUS_LINES[status], headers)
    return [body]


def refuse(refusal: problems.RefusalError, *headers: tuple[str, str]) -> WSGIApplication:
    """An app that answers with a problem document."""
    status, body = refusal.problem.status, encode(refusal.problem)
    return lambda _, start: reply(start, status, problems.MEDIA_TYPE, body, *headers)
