"""JSON answers and problem documents, as Flask responses."""

from flask import Response

from umpire.contract import problems
from umpire.contract.codec import encode

JSON = "application/json"


def problem(refusal: problems.RefusalError) -> Response:
    """The answer that is a refusal."""
    status = refusal.problem.status
    headers = {"Retry-After": "1"} if status == 429 else None
    return Response(encode(refusal.problem), status, headers, problems.MEDIA_TYPE)
