"""Answers that never change while the service runs: the contract, the rules and the pages' files.

They are held in memory, so that they need no file descriptor and cannot mix two releases.
"""

import mimetypes
from importlib.resources.abc import Traversable
from typing import Self

from flask import Response, request
from werkzeug.http import generate_etag

from umpire.contract.problems import RefusalError

JSON = "application/json"

_CHUNK = 16 * 1024
"""A client that does not read holds up only this much of a worker's memory."""


class Document:
    """A body, with an ETag that comes from its content."""

    def __init__(self, body: bytes, media_type: str = JSON) -> None:
        self._chunks = tuple(body[at : at + _CHUNK] for at in range(0, len(body), _CHUNK))
        self._media_type, self._etag = media_type, generate_etag(body)

    @classmethod
    def of_file(cls, file: Traversable) -> Self:
        """A file, with the media type of its name."""
        return cls(file.read_bytes(), mimetypes.guess_type(file.name)[0] or "text/plain")

    def respond(self) -> Response:
        """Weigh the request's conditions in the order of RFC 9110, as Werkzeug does not."""
        if "If-Match" in request.headers and not request.if_match.contains(self._etag):
            raise RefusalError(412, f'The ETag is "{self._etag}", which If-Match does not name.')
        status = 304 if request.if_none_match.contains_weak(self._etag) else 200
        response = Response(self._chunks, status, {"Cache-Control": "no-cache"}, self._media_type)
        response.set_etag(self._etag)
        return response
