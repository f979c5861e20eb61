"""The review of a finished game.

`patterns`, `measures`, `solver`, `vocabulary` and `analysis` need NumPy, which takes much memory,
so they are imported only when a review is made. In those modules, the "pool" is the answers that
are still possible.
"""

import os

# NumPy's BLAS would start a thread for every core when imported. Nothing here uses it.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
