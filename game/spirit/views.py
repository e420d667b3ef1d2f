"""The position as one viewer may know it. This is all that a screen is given."""

from functools import partial
from typing import TYPE_CHECKING, Literal

import msgspec

from game.engine.events import Result, Sight
from game.engine.zones import SEATS, CardView, Viewer
from game.spirit.board import FIELD, TABLE
from game.spirit.events import UnitView
from game.spirit.faces import Card, Timing
from game.spirit.play import Play
from game.spirit.state import SpiritState, Step

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame

Phase = Literal["setup", "start", "main", "end"]

_PHASES: dict[str, Phase] = {
    Step.DEAL: "setup",
    Step.DRAW: "start",
    Step.MANA: "start",
    Step.DAWN: "start",
    Step.MAIN: "main",
    Step.END: "end",
}


class SideView(msgspec.Struct, frozen=True):
    life: int
    mana: int
    spent: int
    boost: bool
    """The boost is still unused."""
    delayed: tuple[str, ...]
    """The ids of the cards whose delayed effects are still to come."""


class AttackView(msgspec.Struct, frozen=True):
    """Cards go by tag, and may have left the field since."""

    seat: int
    attacker: int
    target: int | None
    """None for the opposing player."""
    blocker: int | None


class Link(msgspec.Struct, frozen=True):
    """An effect that has not resolved yet. Cards go by tag."""

    seat: int
    face: str
    card: int
    timing: Timing
    target: int | None


class View(msgspec.Struct, frozen=True):
    viewer: Viewer
    turn: int
    active: int
    first: int
    phase: Phase
    sides: tuple[SideView, ...]
    piles: dict[str, tuple[CardView, ...]]
    """Cards by place key, such as "a.hand". A field's oldest card comes first."""
    units: dict[int, UnitView]
    """The cards on both fields, by tag."""
    attack: AttackView | None
    chain: tuple[Link, ...]
    """The effect being answered comes first, and the last one resolves first."""
    pending: tuple[Link, ...]
    """Triggers that wait their turn."""
    result: Result | None


def phase_of(state: SpiritState) -> Phase:
    return _PHASES[state.step]


def units(game: "SpiritGame") -> dict[Card, UnitView]:
    return {card: _unit(game, card) for card in game.state.piles.both(FIELD)}


def view(game: "SpiritGame", viewer: Viewer) -> View:
    state = game.state
    see = partial(state.piles.see, viewer)
    places = [zone.places[seat] for seat in SEATS for zone in TABLE]
    playing = state.result is None
    return View(
        viewer=viewer,
        turn=state.turn,
        active=state.active,
        first=state.first,
        phase=phase_of(state),
        sides=tuple(_side(state, seat) for seat in SEATS),
        piles={place.key: state.piles.see_pile(viewer, place) for place in places},
        units={see(card).tag: unit for card, unit in units(game).items()},
        attack=_attack(game, see) if playing else None,
        chain=tuple(_link(play, see) for play in game.chain if playing),
        pending=tuple(_link(play, see) for play in game.pending if playing),
        result=state.result,
    )


def _unit(game: "SpiritGame", card: Card) -> UnitView:
    """Marks that the card ignores are not shown."""
    unit = game.state.units[card]
    return UnitView(
        face=unit.face.id,
        power=game.power(card) if unit.face.is_anima else None,
        inactive=unit.inactive,
        frozen=unit.frozen,
        purified=not unit.has_text,
        fresh=unit.fresh,
        used=unit.used,
        sheltered=unit.sheltered and not game.has(card, "unaffected"),
    )


def _side(state: SpiritState, seat: int) -> SideView:
    delayed = tuple(each.rule.name for each in state.lasting if each.seat == seat)
    return SideView(
        state.life[seat], state.mana[seat], state.spent[seat], state.boost[seat], delayed
    )


def _attack(game: "SpiritGame", see: Sight) -> AttackView | None:
    if (made := game.attack) is None:
        return None
    target, blocker = (see(card).tag if card else None for card in (made.target, made.blocker))
    return AttackView(made.attacker.owner, see(made.attacker).tag, target, blocker)


def _link(play: Play, see: Sight) -> Link:
    target = play.shown_pick(see)
    return Link(
        play.seat, play.face.id, see(play.card).tag, play.timing, target.tag if target else None
    )
