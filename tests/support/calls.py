"""Asking an operation in this process, through the same bytes as HTTP."""

import json

from umpire.contract.codec import answer
from umpire.contract.endpoints import ENDPOINTS


def ask(operation_id, request):
    return json.loads(answer(ENDPOINTS[operation_id], json.dumps(request).encode()))


def example(operation_id, **changes):
    return ENDPOINTS[operation_id].example | changes
