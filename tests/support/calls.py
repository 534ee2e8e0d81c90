"""Asking an operation in this process, through the same bytes as HTTP."""

import json

from umpire.batch import ENDPOINTS
from umpire.contract.codec import answer


def ask(operation_id, request):
    return json.loads(answer(ENDPOINTS[operation_id], json.dumps(request).encode()))


def example(operation_id, **changes):
    return ENDPOINTS[operation_id].example | changes
