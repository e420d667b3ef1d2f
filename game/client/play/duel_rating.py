"""A saved match's part in the player's duel rating."""

from collections.abc import Callable

from game.ai.coach.wording import Advice
from game.ai.worker import Thinker, Thought
from game.client.base import theme
from game.client.base.words import Rich, Words
from game.client.play.hints.hinted_screen import HintSource
from game.client.play.saved_match_session import SavedMatchSession
from game.client.play.skins import SKINS
from game.client.ui.dialogs import confirm_dialog
from game.client.ui.screen import Host
from game.client.ui.toast import news_toast
from game.practice.duels import RatedDuel
from game.practice.ratings import Change
from game.scene import Span
from game.storage.training import Outcome, Standing

_FREE_TURNS = 2
"""Up to this turn a duel can be called off."""


def change_text(words: Words, key: str, change: Change) -> Rich:
    ink = theme.EMBER if change.points < 0 else theme.JADE
    if words.on_paper:
        ink = theme.INK
    points = f" {change.points:+}".replace("-", "−")
    return [words(key, rating=str(change.after)), Span(points, ink, "bold")]


class DuelRating:
    """It does nothing for a game that cannot be rated."""

    def __init__(self, app: Host, session: SavedMatchSession) -> None:
        self._app, self._session = app, session
        game, seating = session.match.rules.name, session.setup.seating
        self._duel = RatedDuel.of(app.files, game, session.first_state, seating)
        self._change: Change | None = None
        self._standing: Standing | None = None
        """As it was when the game ended."""

    def begin(self) -> None:
        if self._duel is not None:
            self._duel.begin()

    def watching(self, hints: HintSource) -> HintSource:
        def ask(thinker: Thinker) -> Thought[Advice]:
            self._spoil("hinted")
            return hints.ask(thinker)

        return hints._replace(ask=ask)

    def note_patience(self, patience: int) -> int:
        """A rival that thinks longer than usual is stronger than its rating says."""
        if patience > 1:
            self._spoil("unmeasured")
        return patience

    def settle(self) -> None:
        result, duel = self._session.match.game.state.result, self._duel
        if duel is not None and result is not None:
            outcomes: dict[int | None, Outcome] = {duel.seat: "won", None: "drawn"}
            self._end(outcomes.get(result.winner, "lost"))

    def note(self) -> Rich:
        """For the result."""
        words = self._app.words
        if self._change is not None:
            return change_text(words, "training.duel.now", self._change)
        return [] if self._standing is None else [words(f"training.duel.{self._standing}")]

    @property
    def is_at_stake(self) -> bool:
        """Whether giving up would be a rated loss."""
        is_on = self._duel is not None and self._duel.standing == "fair"
        return is_on and self._session.match.game.state.turn > _FREE_TURNS

    def ask_to_give_up(self, action: Callable[[], object]) -> None:
        keys = "training.duel.give_up", "menu.keep_playing", "menu.abandon"
        question, no, yes = map(self._app.words, keys)
        self._app.open(confirm_dialog(self._app, question, no, yes, action))

    def give_up(self) -> None:
        self._end("lost" if self.is_at_stake else None)

    def _end(self, outcome: Outcome | None) -> None:
        if self._duel is not None and (standing := self._duel.standing) is not None:
            self._standing = None if standing == "fair" else standing
            self._change = self._duel.end(outcome, self._app.today())

    def _spoil(self, cause: Standing) -> None:
        if self._duel is not None and self._duel.spoil(cause):
            text = self._app.words(f"training.duel.{cause}")
            news_toast(self._app, text, SKINS[self._duel.game].news_y)
