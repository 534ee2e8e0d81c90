"""Everything that takes a body: the operations, and the batch of them."""

from umpire.batch import BATCH
from umpire.operations import OPERATIONS

ENDPOINTS = OPERATIONS | {BATCH.id: BATCH}
