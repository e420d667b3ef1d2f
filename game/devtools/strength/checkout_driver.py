"""A script that is run with another checkout on its path, so `game` here is that checkout's.

It answers each line of JSON with one, and uses only names that every release has had.
"""

import json
import signal
import sys
import time
from contextlib import suppress
from typing import Any

from game.ai.bots import NAMES, new_bot
from game.ai.worker import Moment
from game.engine.match import Match
from game.engine.rng import Rng


class Driver:
    def bots(self) -> list[str]:
        return list(NAMES)

    def can_play(self, game: str, snapshot: object) -> bool:
        return _restored(game, snapshot, []) is not None

    def begin(self, game: str, snapshot: object, bot: str, seed: int) -> None:
        self._game, self._bot, self._rng = game, new_bot(bot), Rng(seed)
        self._match = _restored(game, snapshot, [])

    def answer(
        self, since: list[str], sight: list[Any], snapshot: object, in_step: list[str]
    ) -> tuple[str | None, float, bool]:
        """Its move if it has one, the seconds that it took, and whether it had to be set right."""
        match, resynced = self._match and _mirrored(self._match, since), False
        if (own := _sight(match)) != sight:
            match = _restored(self._game, snapshot, in_step)
            # Checksums differ too over a field that only the newer state has, which is no dispute.
            resynced = own != _sight(match) or own[:3] != sight[:3]
        self._match = match
        if match is None or _sight(match)[:2] != sight[:2]:
            return None, 0.0, resynced
        began = time.process_time()
        move = self._bot(match, self._rng)
        return str(move), time.process_time() - began, resynced


def sight_of(match: Match[Any]) -> list[Any]:
    """What two engines must agree on: who is asked what, and the whole state."""
    decision = match.decision
    assert decision is not None
    options = sorted(map(str, decision.options))
    return [decision.seat, str(decision.kind), options, match.game.state.checksum()]


def _sight(match: Match[Any] | None) -> list[Any]:
    return sight_of(match) if match and match.decision else []


def _restored(game: str, snapshot: object, answers: list[str]) -> Match[Any] | None:
    with suppress(Exception):  # There is no telling how old code refuses what is new.
        return _mirrored(Moment(game, snapshot, ()).match(), answers)
    return None


def _mirrored(match: Match[Any], answers: list[str]) -> Match[Any] | None:
    for text in answers:
        options = {str(move): move for move in match.decision.options} if match.decision else {}
        if text not in options:
            return None
        match.answer(options[text])
    return match


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when its input does.
    driver = Driver()
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(getattr(driver, name)(*arguments)), flush=True)
