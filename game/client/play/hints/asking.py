"""Asking the coach about a session's match, on behalf of a screen that cannot see it."""

from functools import partial

from game.ai.coach.hints import DEADLINE, Advice, hint
from game.ai.worker import Moment, Thinker, Thought
from game.client.play.hints.hinted_screen import HintSource
from game.client.play.session import Session


def hint_source(session: Session) -> HintSource:
    def ask(thinker: Thinker) -> Thought[Advice | None]:
        match = session.match
        # The seed is the turn's, so that asking twice gives the same advice.
        task = partial(hint, Moment.of(match.rules.name, match.position), match.game.state.turn)
        return thinker.think(task, lambda: None, DEADLINE)

    return ask
