"""Starting a duel from what was chosen at set-up."""

from collections.abc import Sequence

from game.client.play.rival_levels import rival_player
from game.client.play.saved_match import new_match
from game.client.ui.screen import Host
from game.engine.match import Match
from game.sakura.decks.deck import Deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.storage.match_files import MatchSetup
from game.storage.seating import TWO_PEOPLE, Player, Seating

YOU, AUTOMA = Player("seat.you"), Player("seat.automa", bot="automa")


def start_duel(
    app: Host,
    decks: Sequence[Deck],
    *,
    solo: bool,
    level: str | None = None,
    variants: Sequence[str] = (),
    first: int | None = None,
    people: Seating = TWO_PEOPLE,
) -> None:
    """Deal a duel, save it and show it.

    In a solo duel the second deck is the rival's, at `level`, or with no level the automa's.
    """
    automa = 1 if solo and level is None else None
    state = new_duel(decks, app.seeds.seed(), first=first, automa=automa, variants=variants)
    opponent = AUTOMA if level is None else rival_player(level)
    setup = MatchSetup(Seating((YOU, opponent)) if solo else people, first=first)
    app.show(new_match(app, Match(Duel, state), setup).screen())
