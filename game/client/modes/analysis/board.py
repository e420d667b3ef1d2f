"""The board as its screen is given it: the session's tree as rows, and the coach's readings."""

from collections.abc import Hashable, Sequence
from itertools import chain

from game.ai.coach.depths import DEEPEST
from game.ai.coach.wording import Told
from game.ai.worker import Moment, Thinker
from game.client.modes.analysis.analyst import Analyst, Question
from game.client.modes.analysis.naming import MoveName, move_name
from game.client.modes.analysis.port import BoardPort, Reading, Row
from game.client.modes.analysis.positions import PositionNode
from game.client.modes.analysis.session import BoardSession
from game.engine.words import Phrase
from game.engine.zones import Viewer


class Board(BoardPort):
    def __init__(self, session: BoardSession, deepest: int = DEEPEST) -> None:
        self._session, self._analyst = session, Analyst(deepest)
        self._is_coached = True
        self._listed: dict[int, PositionNode] = {}
        self._names: dict[int, MoveName] = {}

    @property
    def revision(self) -> int:
        return self._session.revision

    @property
    def knowledge(self) -> Viewer:
        return self._session.knowledge

    @property
    def viewers(self) -> Sequence[Viewer]:
        return (*self._session.humans, None)

    @property
    def is_guess(self) -> bool:
        return self._session.guess is not None

    @property
    def can_guess_again(self) -> bool:
        return self._session.guess != self._session.node.guess

    @property
    def waits_for(self) -> int | None:
        asked = self._session.match.decision
        return None if asked is None or asked.seat == self._session.side else asked.seat

    @property
    def holds_side(self) -> bool:
        return self._session.holds_side

    def use_knowledge(self, knowledge: Viewer) -> None:
        self._session.use_knowledge(knowledge)

    def take_seat(self) -> None:
        self._session.take_seat()

    def hold_side(self, hold: bool) -> None:
        self._session.hold_side(hold)

    def take_refusal(self) -> Phrase | None:
        refusal, self._session.refusal = self._session.refusal, None
        return refusal

    def rows(self) -> list[Row]:
        rows, self._listed = [], {}
        for node, depth in self._session.root.outline():
            given, parent = node.given, node.parent
            if given is not None and parent is not None and self._is_listed(node):
                turn, opens = given.position.snapshot.turn, parent.children[0] is not node
                rows.append(
                    Row(node.id, given.seat, turn, depth, opens, node.guess != parent.guess)
                )
                self._listed[node.id] = node
        return rows

    def name(self, row: int) -> tuple[Phrase, ...]:
        node, knowledge = self._listed[row], self.knowledge
        if row not in self._names:
            self._names[row] = move_name(node)
        is_theirs = node.given is not None and node.given.seat != knowledge
        whole, seen = self._names[row]
        return seen if is_theirs and node.hides_from(knowledge) else whole

    def chance_after(self, row: int) -> float | None:
        node = self._listed[row]
        stop = next((n for n in chain([node], node.onward()) if n.is_stop(self.knowledge)), node)
        reading = self._analyst.readings.get((stop.id, self.knowledge, stop.guess))
        return reading.chance if reading and self._is_coached else None

    @property
    def current(self) -> int | None:
        node = self._current()
        return None if node is None else node.id

    @property
    def can_step_on(self) -> bool:
        return self._session.node.next is not None

    @property
    def can_promote(self) -> bool:
        return self._session.node.fork is not None

    @property
    def deletable(self) -> int:
        node = self._current()
        if node is None or node.is_recorded:
            return 0
        return 1 + sum(self._is_listed(each) for each, _ in node.outline())

    @property
    def own_moves(self) -> int:
        nodes = (node for node, _ in self._session.root.outline())
        return sum(self._is_listed(node) and not node.is_recorded for node in nodes)

    def go_to(self, row: int) -> None:
        self._session.go_to(self._listed[row])

    def step(self, way: int) -> None:
        if way > 0:
            self._session.step_on()
        elif (stop := self._session.last_stop()) is not None:
            self._session.go_to(stop)

    def step_turn(self, way: int) -> None:
        """Forward to the first decision of the next turn, or back to that of the one just left."""
        session = self._session
        if way > 0:
            stops = [each for each in session.node.onward() if each.is_stop(self.knowledge)]
            later = (each for each in stops if _turn(each) > _turn(session.node))
            session.go_to(next(later, stops[-1] if stops else session.node))
        elif (last := session.last_stop()) is not None:
            session.go_to([each for each in last.lineage() if _turn(each) == _turn(last)][-1])

    def step_to_end(self, way: int) -> None:
        session = self._session
        session.go_to([session.node, *session.node.onward()][-1] if way > 0 else session.root)

    def step_aside(self, way: int) -> None:
        if (other := self._session.node.beside(way)) is not None:
            self._session.go_to(other)

    def promote(self) -> None:
        self._session.node.promote()
        self._session.revision += 1

    def delete(self) -> None:
        node = self._current()
        if node is not None and node.parent is not None and not node.is_recorded:
            node.remove()
            self._session.go_to(node.parent)

    def play(self, moves: Sequence[Told]) -> None:
        self._session.play(moves)

    @property
    def reading(self) -> Reading | None:
        result = self._session.match.game.state.result
        if result is not None:
            return Reading(DEEPEST, 0.5 if result.winner is None else 1 - result.winner, None)
        return self._analyst.readings.get(self._key()) if self._is_coached else None

    @property
    def coach_state(self) -> str:
        if not self._is_coached:
            return "off"
        return "done" if self._session.match.decision is None else self._analyst.state(self._key())

    def switch_coach(self) -> None:
        self._is_coached = not self._is_coached

    def ponder(self, thinker: Thinker, dt: float) -> None:
        if not self._is_coached:
            self._analyst.stop(thinker)
            return
        session = self._session
        is_open = session.match.decision is not None and session.is_at_rest
        self._analyst.ponder(thinker, dt, self._key(), self._question if is_open else None)

    def stop(self, thinker: Thinker) -> None:
        self._analyst.stop(thinker)

    def _key(self) -> Hashable:
        return self._session.node.id, self.knowledge, self._session.guess

    def _question(self) -> Question:
        match, knowledge = self._session.match, self.knowledge
        assert match.decision is not None
        looks_on = self._session.hides and match.decision.seat != knowledge
        moment = Moment.of(match.rules.name, match.position)
        return Question(moment, knowledge is None, knowledge if looks_on else None)

    def _is_listed(self, node: PositionNode) -> bool:
        return node.parent is not None and node.parent.is_stop(self.knowledge)

    def _current(self) -> PositionNode | None:
        return next(filter(self._is_listed, self._session.node.lineage()), None)


def _turn(node: PositionNode) -> int:
    return node.position.snapshot.turn
