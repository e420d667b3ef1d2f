"""Asking the coach about a session's match, on behalf of a screen that cannot see it."""

from functools import partial

from game.ai.coach.hints import DEADLINE, hint, quick_hint, sight
from game.ai.coach.wording import Advice
from game.ai.worker import Moment, Thinker, Thought
from game.client.play.hints.hinted_screen import HintSource
from game.client.play.session import Session


def hint_source(session: Session) -> HintSource:
    def ask(thinker: Thinker) -> Thought[Advice]:
        moment = Moment.of(session.match.rules.name, session.match.position)
        return thinker.think(partial(hint, moment), partial(quick_hint, moment), DEADLINE)

    def seen() -> int:
        match = session.match
        assert match.decision is not None
        return sight(match.game.view(match.decision.seat))

    return HintSource(ask, seen)
