"""A match being played at this screen: who sits where, and who answers for the other seats."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.ai.bots import Bot, greedy_bot
from game.ai.rival import DEADLINE, rivals_move
from game.ai.worker import Moment, Thinker, Thought
from game.engine.decisions import PASS, Decision, Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import Viewer


class Session:
    warns = True
    """Whether to ask before a move, or a way out, that gives something up."""
    judges_moves = False
    """Whether even an illegal move is to be submitted, for the remark that it earns."""
    why_idle = "why.waiting"
    """The key of the reason why the controls are at rest."""

    def __init__(
        self,
        match: Match[Any],
        humans: Sequence[int],
        names: Sequence[str],
        bots: Mapping[int, Bot] | None = None,
        seed: int = 0,
    ) -> None:
        """`names` holds each seat's key in the locale files."""
        self._match = match
        self.humans = tuple(humans)
        self.names = tuple(names)
        self.typed_names = ("", "")
        """What the players call themselves, where they have said."""
        self.open_hands = False
        self.from_the_top = True
        """Whether the match on show is to be animated from its first event."""
        self.rivals: dict[int, str] = {}
        """The level of each seat that the rival plays."""
        self._thought: Thought[Move] | None = None
        self._bots = bots or {}
        self._rng = Rng(seed)
        self._generation = 0

    @property
    def match(self) -> Match[Any]:
        return self._match

    @property
    def generation(self) -> int:
        """Changes whenever the match jumps, so that its log no longer follows on."""
        return self._generation

    @property
    def has_secrets(self) -> bool:
        """Whether two people share the screen and must not see each other's cards."""
        return len(self.humans) > 1 and not self.open_hands

    @property
    def asking(self) -> Decision | None:
        """The decision that waits for a person."""
        decision = self.match.decision
        return decision if decision is not None and decision.seat in self.humans else None

    def viewer(self, seat: int) -> Viewer:
        return None if self.open_hands else seat

    def view_of(self, game: Any, seat: int) -> Any:
        return game.view(self.viewer(seat))

    def laid_out(self) -> Any:
        """The game as it stood before its first event."""
        return self.match.rules(next(iter(self.match.turns.values())).copy())

    @property
    def is_thinking(self) -> bool:
        decision = self.match.decision
        asked = decision is not None and decision.seat in self.rivals and decision.options[1:]
        return bool(asked) and not (self._thought is not None and self._thought.done)

    def think(self, thinker: Thinker) -> None:
        """Set the rival thinking as soon as it is asked, while the table is still catching up."""
        match, decision = self.match, self.match.decision
        if self._thought is None and decision is not None and self.is_thinking:
            seed, moment = self._rng.seed(), Moment.of(match.rules.name, match.position)
            task = partial(rivals_move, self.rivals[decision.seat], moment, seed)
            self._thought = thinker.think(task, partial(greedy_bot, match, Rng(seed)), DEADLINE)

    def stop_thinking(self, thinker: Thinker) -> None:
        if self._thought is not None:
            thinker.drop(self._thought)
            self._thought = None

    def advance(self) -> bool:
        """Give one answer that needs no person, and say whether there was one."""
        decision = self.match.decision
        if decision is None or self.is_thinking:
            return False
        if decision.seat in self.rivals:
            thought, self._thought = self._thought, None
            self.match.answer(decision.options[0] if thought is None else thought.value)
        elif decision.seat in self._bots:
            self.match.answer(self._bots[decision.seat](self.match, self._rng))
        elif decision.routine or self._is_formality(decision.kind, len(decision.options)):
            self.match.answer(decision.default or decision.options[0])
        else:
            return False
        return True

    def allows(self, move: Move) -> bool:
        """Whether a legal move is on offer. Only a lesson holds any back."""
        return True

    def submit(self, move: Move) -> None:
        self.match.answer(move)

    def can_undo(self) -> bool:
        return bool(self._last_move())

    def can_cancel(self) -> bool:
        """Whether the open question is part of a move that can still be taken back."""
        decision, answers = self.asking, self._last_move()
        if decision is None or decision.kind == "main" or not answers:
            return False
        return self.match.history[answers[-1]].move != PASS

    def undo(self) -> None:
        """Take back a whole move: the play of a card, say, with the choices that it asked for."""
        if answers := self._last_move():
            self.match.rewind(answers[0])
            self._generation += 1
            self.from_the_top = False

    def _last_move(self) -> list[int]:
        """The indices in the history of the answers that undo would take back.

        Those that were given for the player do not count, since they would be given again at once.
        """
        answers: list[int] = []
        for at in self.match.undoable(self.asking.seat) if self.asking else ():
            given = self.match.history[at]
            if not given.routine and not self._is_formality(given.kind, given.choices):
                answers.insert(0, at)
            if given.kind == "main":
                break
        return answers

    def _is_formality(self, kind: str, choices: int) -> bool:
        """A question with one answer is put only to hide that fact from another person."""
        return choices == 1 and kind != "main" and not self.has_secrets
