"""Pools of processes, for the commands that play many games."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from game.ai import blas

_MOST_ON_WINDOWS = 61


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def process_pool(
    workers: int, initializer: Callable[[], object] | None = None
) -> ProcessPoolExecutor:
    """With as many of the workers as the system allows."""
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    blas.keep_to_one_thread()
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer)
