"""Times whichever Umpire is on the path, for `against_release`.

Each line of input names a way in, an operation and its bodies. The answer is a line with the
seconds of processor time that they took.
"""

import json
import sys
import time

from umpire.contract.batch import BATCH
from umpire.contract.codec import answer, decode
from umpire.contract.endpoints import ENDPOINTS


def library(operation, bodies):
    typed = [decode(operation.request_type, body.encode()) for body in bodies]
    began = time.process_time()
    for request in typed:
        operation.resolve(request)
    return time.process_time() - began


def batch(operation, bodies):
    body = f'{{"{operation.id}":[{",".join(bodies)}]}}'.encode()
    began = time.process_time()
    answer(BATCH, body)
    return time.process_time() - began


for line in sys.stdin:
    way, operation_id, bodies = json.loads(line)
    print({"library": library, "batch": batch}[way](ENDPOINTS[operation_id], bodies), flush=True)
