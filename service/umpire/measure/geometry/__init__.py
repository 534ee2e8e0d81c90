"""Shapes, distances and sight. Only this imports shapely and numpy, and only when it is used."""

import os

# numpy reads this as it is first imported. Nothing here multiplies matrices, and a thread for each
# processor would only cost time and memory.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
