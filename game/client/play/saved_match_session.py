"""A match that is saved after each decision."""

import time
from collections.abc import Callable
from typing import Any

from game.ai.bots import BOTS
from game.ai.rival import LEVELS
from game.client.play.session import Session
from game.client.ui.names import labels, typed_names
from game.engine.clocks import Clocks
from game.engine.decisions import Move
from game.engine.events import Forfeit
from game.engine.match import Match
from game.engine.records import Recorder
from game.engine.state import State
from game.engine.zones import SEATS, CardView
from game.games import edition
from game.storage.match_files import MatchSetup, Summary
from game.storage.matches import MatchShelf

_SAVED_EVERY = 5
"""Seconds on the clocks."""


class SavedMatchSession(Session):
    def __init__(
        self,
        shelf: MatchShelf,
        match_id: str,
        match: Match[Any],
        setup: MatchSetup,
        seed: int,
        *,
        branched: bool = False,
        clocks: Clocks | None = None,
    ) -> None:
        players = setup.seating.players
        humans = [seat for seat in SEATS if players[seat].bot is None]
        bots = {seat: BOTS[each.bot] for seat, each in enumerate(players) if each.bot in BOTS}
        super().__init__(match, humans, labels(setup.seating), bots, seed)
        named = ((seat, each.bot or "") for seat, each in enumerate(players))
        self.rivals = {seat: bot for seat, bot in named if bot in LEVELS}
        self.id, self.setup = match_id, setup
        self.typed_names = typed_names(setup.seating)
        self.open_hands = setup.seating.open_hands
        self.keeps_sides = len(humans) > 1 and not setup.seating.passed_round
        if len(humans) > 1 and (control := setup.seating.clock) is not None:
            self.clocks = clocks or Clocks.start(control, match.game.state.turn)
        self.on_end: Callable[[], object] = lambda: None
        """Called as soon as the match is saved with a result, before the table has shown it."""
        self.on_result: Callable[[], object] = lambda: None
        """The same, for what is booked in every mode."""
        self._shelf, self._recorder, self._branched = shelf, Recorder(match), branched
        self._edition = edition(match.rules.name)
        self._lineups = (
            self._edition.lineup(self.first_state, 0),
            self._edition.lineup(self.first_state, 1),
        )

    @property
    def is_unbegun(self) -> bool:
        """Whether it has just been dealt."""
        return self.from_the_top and not self.match.history

    @property
    def first_state(self) -> State[Any]:
        """The state before the first event, however often the match has been taken up since."""
        match = self.match
        return next(iter((match.trail if match.prelude else match.turns).values()))

    def view_of(self, game: Any, seat: int) -> Any:
        """Open hands show what either player knows. The order of a deck is known to neither."""
        view, piles = super().view_of(game, seat), game.state.piles
        if self.open_hands:
            known = {
                piles.see(None, card)
                for card in piles.all()
                if any(piles.knows(each, card) for each in SEATS)
            }
            for place, cards in view.piles.items():
                view.piles[place] = tuple(c if c in known else CardView(c.back) for c in cards)
        return view

    def laid_out(self) -> Any:
        return self.match.rules(self.first_state.copy())

    def advance(self) -> bool:
        if answered := super().advance():
            self.save()
        return answered

    def submit(self, move: Move) -> None:
        super().submit(move)
        self.save()

    def undo(self) -> None:
        super().undo()
        self.save()

    @property
    def can_concede(self) -> bool:
        return len(self.humans) > 1 and self.match.decision is not None

    def forfeit(self, seat: int, how: Forfeit) -> None:
        super().forfeit(seat, how)
        self.save()

    def tick(self, seconds: float) -> None:
        """Closing the window in the middle of a long think gives little of it back."""
        before = self.clocks
        super().tick(seconds)
        if before and self.clocks and self.asking:
            spells = (sum(each.left) // _SAVED_EVERY for each in (before, self.clocks))
            if len(set(spells)) > 1:
                self.save()

    def save(self) -> None:
        game, control = self.match.game, self.setup.seating.clock
        if self.clocks is not None and control is not None:
            self.clocks = self.clocks.at_turn(control, game.state.turn, game.state.active)
        facts: dict[str, Any] = self._edition.facts(game)
        summary = Summary(
            game=game.name,
            setup=self.setup,
            lineups=self._lineups,
            saved_at=time.time(),
            turn=game.state.turn,
            life=(facts["a.life"], facts["b.life"]),
            result=game.state.result,
            bot_seed=self._rng.state,
            branched=self._branched,
            clocks=self.clocks,
        )
        self._shelf.save(self.id, summary, self._recorder.text())
        if summary.result is not None:
            self.on_result()
            self.on_end()
