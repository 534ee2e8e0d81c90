"""Everything that takes a body: the operations, and the batch of them."""

from umpire.contract.batch import BATCH
from umpire.contract.operations import OPERATIONS

ENDPOINTS = OPERATIONS | {BATCH.id: BATCH}
