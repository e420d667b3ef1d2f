"""The worker process: it answers, and whatever becomes of it there is still a legal move."""

import os
import subprocess
import sys
import time
from functools import partial

import pytest

from game.ai.rival import rivals_move
from game.ai.worker import Moment, WorkerThinker
from tests.sakura.helpers import moment, scenario


@pytest.fixture
def thinker():
    thinker = WorkerThinker()
    yield thinker
    thinker.close()


def wait_for(thinker, thought):
    while not thought.done:
        thinker.update()
        time.sleep(0.01)
    return thought.value


def test_a_moment_in_mid_attack_survives_being_sent():
    match = scenario("a play Slash", distance=4, a={"hand": ["Slash"]})
    assert moment(Moment.of("sakura", match.position).match()) == moment(match)


def test_the_worker_gives_the_move_that_thinking_on_the_spot_would(thinker):
    match = scenario(distance=5, a={"hand": ["Slash", "Brandish"], "vigor": 2}, b={"aura": 2})
    task = partial(rivals_move, "novice", Moment.of("sakura", match.position), 3)
    thought = thinker.think(task, lambda: None, 60)
    assert not thought.done
    assert wait_for(thinker, thought) == task()
    assert wait_for(thinker, thinker.think(os.getpid, lambda: None, 60)) == thinker.process.pid


@pytest.mark.parametrize(
    ("task", "seconds"),
    [(partial(os._exit, 1), 60), (partial(int, "x"), 60), (partial(time.sleep, 60), 0.05)],
    ids=["dies", "raises", "overruns"],
)
def test_a_failed_thought_falls_back_and_the_next_gets_a_new_worker(thinker, task, seconds):
    failed = thinker.think(task, lambda: "fallback", seconds)
    following = thinker.think(partial(abs, -4), lambda: "fallback", 60)
    assert (wait_for(thinker, following), failed.value) == (4, "fallback")


def test_closing_ends_a_worker_in_mid_thought(thinker):
    thinker.think(partial(time.sleep, 60), lambda: None, 60)
    process = thinker.process
    thinker.close()
    assert not process.is_alive()


def test_a_worker_ends_by_itself_when_its_window_is_killed():
    script = (
        "import os, time\n"
        "from game.ai.worker import WorkerThinker\n"
        "thinker = WorkerThinker()\n"
        "thought = thinker.think(os.getpid, int, 60)\n"
        "while not thought.done: thinker.update(); time.sleep(0.01)\n"
        "print(thought.value, flush=True); os._exit(0)\n"
    )
    # The worker inherits the output pipe, so this returns only once the worker has gone too.
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=60, check=True
    )
    assert int(done.stdout) > 0
