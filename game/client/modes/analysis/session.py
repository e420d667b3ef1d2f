"""The match on the board: where in the tree it stands, which side it is seen from, and its moves.

With one seat's knowledge, a position that holds the true hidden cards is only ever looked at. Any
new move is made in a guess at them, so that not even the next draw gives them away.
"""

from collections.abc import Sequence
from typing import Any

from game.ai.coach.lookalikes import guessed
from game.ai.coach.wording import Told
from game.client.modes.analysis.positions import Guess, PositionNode
from game.client.play.local_port import LocalPort
from game.client.play.session import Session
from game.client.table.port import SeatPort
from game.engine.decisions import Decision, Move
from game.engine.events import Event
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.engine.zones import SEAT_NAMES, SEATS, Viewer
from game.games import edition


class BoardSession(Session):
    warns = False
    why_idle = "analysis.other_side"

    def __init__(
        self,
        node: PositionNode,
        names: Sequence[str],
        typed_names: tuple[str, str],
        knowledge: Viewer,
    ) -> None:
        match = node.enter()
        facts = edition(match.rules.name).facts(match.game)
        people = [seat for seat in SEATS if not facts.get(f"{SEAT_NAMES[seat]}.automa")]
        super().__init__(match, people, names)
        self.typed_names, self.from_the_top = typed_names, False
        self.open_hands = True  # One person plays both sides, so no curtain falls.
        *_, self.root = node.lineage()
        self.knowledge: Viewer = knowledge if knowledge in (None, *people) else people[0]
        self.side = people[0]
        """The seat that the table is laid out for."""
        self.holds_side = False
        self.refusal: Phrase | None = None
        self.revision = 0
        self._attempts = 0
        self.go_to(node)

    def ports(self) -> list[SeatPort]:
        return [_TurningPort(self)]

    @property
    def hides(self) -> bool:
        """Whether the match holds true cards that are not to be seen or used."""
        is_guessed = self.guess is not None and self.guess.seat == self.knowledge
        return self.knowledge is not None and not is_guessed

    @property
    def is_at_rest(self) -> bool:
        """Whether no further answer is about to be given by itself."""
        return not self._due and self.node.is_stop(self.knowledge)

    @property
    def asking(self) -> Decision | None:
        decision = self.match.decision
        return decision if decision is not None and decision.seat == self.side else None

    def viewer(self, seat: int) -> Viewer:
        return None if self.knowledge is None else seat

    # Going about the tree

    def go_to(self, node: PositionNode) -> None:
        while not node.is_stop(self.knowledge) and node.next is not None:
            node = node.next
        self._match, self.guess = node.enter(), node.guess
        self._is_seated, self._due = False, list[Told]()
        self._stand_at(node)
        self._jump()

    def step_on(self) -> None:
        """Play the next move out on the table, where the table can follow it."""
        if (child := self.node.next) is None:
            return
        self._is_seated, self._due = False, []
        self._follow(child)

    def use_knowledge(self, knowledge: Viewer) -> None:
        self.knowledge = knowledge
        self.go_to(self.node)
        self.layout += 1

    def take_seat(self) -> None:
        if (asked := self.match.decision) is None:
            return
        if self.node.hides_from(self.knowledge) and asked.seat != self.knowledge:
            self._attempts += 1
            if not self._make_guess(self._attempts):
                return
        self._is_seated = True
        self._jump()

    def hold_side(self, hold: bool) -> None:
        self.holds_side, self._is_seated = hold, False
        self._jump()

    def shown_world(self) -> Match[Any] | None:
        """The position with nothing in it that the knowledge in use forbids, if one is found."""
        if not self.hides:
            return self.match
        assert self.knowledge is not None
        return guessed(self.node.enter(), self.knowledge, Rng(0))

    # Moving

    def submit(self, move: Move) -> None:
        self._is_seated = not self.holds_side or self._is_seated
        self._due = []
        self._give(move)

    def play(self, moves: Sequence[Told]) -> None:
        self._is_seated = not self.holds_side or self._is_seated
        self._due = list(moves)
        self._give_due()

    def advance(self) -> bool:
        if self._give_due() or self._pass_formality():
            return True
        self._due = []
        if self._wanted_side() == self.side:
            return False
        self._jump()
        return True

    def can_undo(self) -> bool:
        return self.last_stop() is not None

    def can_cancel(self) -> bool:
        """Only the player's own half-made move, so that Esc never leaves a line that goes on."""
        asked, node = self.asking, self.node
        if asked is None or asked.kind == "main" or node.is_recorded or node.children:
            return False
        return node.given is not None and (node.given.seat, node.given.kind) == (asked.seat, "main")

    def undo(self) -> None:
        """It steps back, and the move stays in the tree unless it was only half made."""
        if (stop := self.last_stop()) is not None:
            if self.can_cancel():
                self.node.remove()
            self.go_to(stop)

    def last_stop(self) -> PositionNode | None:
        _, *earlier = self.node.lineage()
        return next((each for each in earlier if each.is_stop(self.knowledge)), None)

    def _give_due(self) -> bool:
        asked = self.match.decision
        if not self._due or asked is None:
            return False
        seat, step = self._due[0]
        if (seat, step.kind) != (asked.seat, asked.kind):
            return False
        # The other seat's options would show its hand, so its reply is tried only in a guess.
        if self.hides and seat != self.knowledge and not self._make_guess():
            return False
        assert self.match.decision is not None
        if self.match.decision.why_not(step.move):
            return False
        del self._due[0]
        return self._give(step.move)

    def _pass_formality(self) -> bool:
        asked = self.match.decision
        if asked is None or self.node.is_stop(self.knowledge) or self.guess != self.node.guess:
            return False
        if self.node.next is not None:
            self._follow(self.node.next)
            return True
        if self.hides and not self._make_guess():
            return False
        asked = self.match.decision or asked
        return self._give(asked.default or asked.options[0])

    def _give(self, move: Move) -> bool:
        assert self.match.decision is not None
        move = self.match.decision.spelled(move)
        child = self.node.child_by(move, self.guess)
        if child is None and self.hides:
            if not self._make_guess():
                return False
            child = self.node.child_by(move, self.guess)
        if child is not None:
            self._follow(child)
            return True
        self.match.answer(move)
        child = self.node.add(PositionNode.of(self.match, self.guess))
        child.given = self.match.history[-1]
        self._stand_at(child)
        return True

    def _follow(self, child: PositionNode) -> None:
        """A guess begins from other cards, and an old record may skip what today's rules spoil."""
        assert child.given is not None
        match = self.match
        if child.guess == self.guess and match.replay([child.given.move]):
            reached = match.position
            if (reached.events, reached.answers) == (child.position.events, child.position.answers):
                self._stand_at(child)
                return
        is_seated, due = self._is_seated, self._due
        self.go_to(child)
        self._is_seated, self._due = is_seated, due

    def _make_guess(self, attempt: int = 0) -> bool:
        assert self.knowledge is not None
        match = guessed(self.node.enter(), self.knowledge, Rng(attempt))
        if match is None:
            self.refusal = phrase("analysis.no_guess")
            return False
        self._match, self.guess = match, Guess(self.knowledge, len(match.log or ()), attempt)
        return True

    def _stand_at(self, node: PositionNode) -> None:
        self.node = node
        node.visit()
        self.revision += 1

    def _jump(self) -> None:
        side, self.side = self.side, self._wanted_side()
        self.generation += 1
        self.layout += side != self.side
        self.revision += 1

    def _wanted_side(self) -> int:
        """Stepping through a game turns the table once a turn, and not for every reply."""
        asked, active = self.match.decision, int(self.match.game.state.active)
        if self.knowledge is not None and (self.hides or asked is None):
            return self.knowledge
        if asked is not None and self._is_seated:
            return asked.seat
        if asked is None or self.holds_side or active not in self.humans:
            return self.side
        return active


class _TurningPort(LocalPort):
    """The port of whichever seat the table is laid out for."""

    def __init__(self, session: BoardSession) -> None:
        super().__init__(session, session.side)
        self._board = session

    @property
    def seat(self) -> int:
        return self._board.side

    def first_view(self) -> Any:
        root = self._board.root
        return root.rules(root.position.snapshot.copy()).view(self._board.knowledge)

    def events(self, since: int, until: int | None = None) -> list[Event]:
        """What came before a guess really happened, so it is told only as it was known."""
        board, log = self._board, self._log
        guessed_at = board.guess.events if board.guess else 0
        return [
            log.told(board.knowledge if at < guessed_at else board.viewer(self.seat), at)
            for at in range(len(log))[since:until]
        ]
