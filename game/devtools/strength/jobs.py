"""Sharing games out among processes."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.ai.pools import process_pool, usable_cores
from game.ai.simulation import ignore_interrupts

T = TypeVar("T")
R = TypeVar("R")


def in_order(task: Callable[[T], R], items: Sequence[T], jobs: int | None) -> Iterator[R]:
    """`jobs` is by default one for each core. A single job runs in this process."""
    jobs = min(jobs or usable_cores(), len(items))
    if jobs <= 1:
        yield from map(task, items)
        return
    pool = process_pool(jobs, ignore_interrupts)
    try:
        yield from pool.map(task, items)
    finally:
        pool.shutdown(cancel_futures=True)
