"""Giving back the memory of screens that have gone."""

import ctypes
import gc
import sys
from contextlib import suppress
from functools import cache

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SPARE_BYTES, _LARGE_BYTES = 8_000_000, 1_000_000


def tidy() -> None:
    """A screen is a cycle that holds megabytes of pictures; the collector counts only objects."""
    _keep_large_pictures_off_the_heap()
    gc.collect()


@cache
def _keep_large_pictures_off_the_heap() -> None:
    """Left alone, glibc learns to put them there, and never returns the holes they leave."""
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):  # Another C library.
            mallopt = ctypes.CDLL(None).mallopt
            mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
            mallopt(_M_TRIM_THRESHOLD, _SPARE_BYTES)
