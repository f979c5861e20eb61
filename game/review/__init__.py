"""The review of a finished game.

`patterns`, `solver`, `vocabulary` and `analysis` need NumPy, and are imported only to make a review.
"""

import os

# NumPy's BLAS would start a thread for every core when imported. Nothing here uses it.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
