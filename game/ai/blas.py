"""Keeps NumPy's linear algebra library (its BLAS) from starting a thread for every core.

The network's products are too small to share out, and the pools already fill the cores.
"""

import os

_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


def keep_to_one_thread() -> None:
    """Call it before NumPy is imported. It also holds for the processes that this one starts."""
    os.environ.update(dict.fromkeys(_LIMITS, "1"))
