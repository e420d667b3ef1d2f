"""Keeps the network's advice in step with a deck that is being changed."""

from collections.abc import Sequence

from game.ai.sakura.deck_tasks import swap_advice
from game.ai.worker import Thought
from game.client.ui.screen import Host
from game.engine.words import Phrase
from game.sakura.decks.deck import Deck, why_unfinished
from game.sakura.rules.faces import Goddess

_DEADLINE = 10.0


class Adviser:
    """It asks about one deck at a time and drops no question, since that would end the worker."""

    def __init__(self, app: Host, rival: Sequence[Goddess]) -> None:
        self._app, self._rival = app, rival
        self._asked: Deck | None = None
        self._thought: Thought[Phrase | None] | None = None

    def tip(self, deck: Deck) -> Phrase | None:
        """Call every frame. It is None until the answer about this very deck has come."""
        idle = self._thought is None or self._thought.done
        if idle and deck != self._asked and not why_unfinished(deck):
            task = swap_advice(deck, self._rival)
            self._asked, self._thought = (
                deck,
                self._app.thinker.think(task, lambda: None, _DEADLINE),
            )
        thought = self._thought
        return thought.value if thought and thought.done and deck == self._asked else None
