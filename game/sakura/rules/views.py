"""The position as one viewer may know it. This is all that a screen or a bot is given."""

from typing import TYPE_CHECKING, NamedTuple

import msgspec

from game.engine.events import Result, TraitValue
from game.engine.words import Phrase
from game.engine.zones import SEATS, Audience, CardView, Viewer
from game.sakura.rules import attacks, basics, card_play, endings, markers
from game.sakura.rules.board import DECK, DISTANCE, DRAWS_PER_TURN, IN_USE, SPECIALS, UNPICKED
from game.sakura.rules.events import AttackView, Phase
from game.sakura.rules.faces import TERMINAL, Card, Subtype
from game.sakura.rules.hooks import CURRENT_DISTANCE, IDENTITY, REWRITE
from game.sakura.rules.side import Side
from game.sakura.rules.state import SPENT_TWISTS, DuelState, Step
from game.sakura.rules.turn_state import Boost, How
from game.sakura.rules.twist_schema import Twist

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel

_PHASES: dict[str, Phase] = {
    Step.DEAL: "setup",
    Step.MULLIGAN: "setup",
    Step.START: "start",
    Step.OPEN_MAIN: "main",
    Step.MAIN: "main",
    Step.CLOSE_MAIN: "main",
    Step.END: "end",
}


class Live(msgspec.Struct, frozen=True):
    """A card's numbers as they would be if it were played now."""

    cost: int
    attack: AttackView | None


class Rewritten(NamedTuple):
    """What another card's text has made of a card."""

    subtype: Subtype | None
    terminal: bool


class MarkerView(msgspec.Struct, frozen=True):
    trait: str
    """The name of the trait that counts them, whose declaration says what they are."""
    holder: int
    """The seat that holds the trait."""
    count: int


class SideView(msgspec.Struct, frozen=True):
    rules: str
    goddesses: tuple[str, ...]
    vigor: int
    flinch: bool
    spent: bool
    """A Terminal card has ended this seat's plays for the turn."""
    traits: dict[str, TraitValue]
    readings: dict[str, int]
    """What its goddesses' mechanisms make of the table."""
    basics: tuple[str, ...]
    """Its basic actions by name, any extra ones last."""
    boosts: tuple[Boost, ...]
    full_draws: int
    """How many start phases the deck can still supply in full."""
    pool: dict[str, bool]
    """Every card this seat could have, and whether the viewer has seen it in the game."""
    twists: tuple[Twist, ...] = ()
    spent_twists: tuple[int | str, ...] = ()
    spared_by: str | None = None
    """The card because of which it would play on with no life."""


class View(msgspec.Struct, frozen=True):
    viewer: Viewer
    turn: int
    active: int
    phase: Phase
    distance: int
    mastery: int
    areas: dict[str, int]
    """Tokens by area key, such as "distance" or "a.life"."""
    aura_caps: tuple[int, ...]
    """By seat, the spaces of its aura. Markers that fill a space have not been taken off."""
    markers: dict[str, tuple[MarkerView, ...]]
    """By the key of each area that has any."""
    piles: dict[str, tuple[CardView, ...]]
    """Cards by place key, such as "a.hand"."""
    on_cards: dict[int, int]
    """Tokens by card tag."""
    counters: dict[int, dict[str, int]]
    """By card tag, the counts that goddesses keep on it."""
    live: dict[int, Live]
    """By card tag, for the known cards that are ready to be played."""
    counts_as: dict[int, str]
    """By card tag, the other side or the other card that a known card now is."""
    seals: dict[int, int]
    """By the tag of each sealed card, the tag of the card that it is under (0 if unknown).

    A face-down card that the viewer does not know has a negative number in place of a tag.
    """
    marks: dict[int, str]
    sides: tuple[SideView, ...]
    attacks: tuple[AttackView, ...]
    result: Result | None
    ending: Phrase | None = None
    """Why the duel was lost, where a rule other than that of life did it."""
    distance_is_set: bool = False
    """Text sets the current distance, so moving tokens does not change it."""
    rewritten: dict[int, Rewritten] = {}
    """By card tag."""


class DerivedValues(NamedTuple):
    """The public figures that do not follow from where tokens and cards have moved."""

    modified_distance: tuple[int, int, bool] | None
    """While any text bears on it: the tokens, the current distance, and whether that is set."""
    mastery: int
    readings: tuple[dict[str, int], ...]
    counts_as: tuple[tuple[Card, str], ...]


def derived(duel: "Duel") -> DerivedValues:
    piles = duel.state.piles
    changeable = (card for card in piles.all() if IDENTITY in card.face.own)
    face_up = (
        (card, duel.face(card).id) for card in changeable if not piles.place(card).hidden_from
    )
    return DerivedValues(
        (duel.state.tokens[DISTANCE], duel.distance, duel.distance_is_set)
        if duel.hears(CURRENT_DISTANCE)
        else None,
        duel.mastery,
        tuple(_readings(duel, seat) for seat in SEATS),
        tuple((card, now) for card, now in face_up if now != card.face.id),
    )


def _readings(duel: "Duel", seat: int) -> dict[str, int]:
    found: dict[str, int] = {}
    for goddess in duel.state.goddesses[seat]:
        if goddess.readings is not None:
            # A bool would be stored as one, and then not be read back as a number.
            found |= {name: int(n) for name, n in goddess.readings(Side(duel, seat)).items()}
    return found


def phase_of(state: DuelState) -> Phase:
    return _PHASES[state.step]


def view(duel: "Duel", viewer: Viewer) -> View:
    state = duel.state
    piles = state.piles
    places = [z.places[seat] for seat in SEATS for z in state.zones(seat) if z is not UNPICKED]
    tags = {card: tag for card in piles.all() if (tag := piles.see(viewer, card).tag)}
    live = {}
    for seat in SEATS:
        held = piles(state.seats[seat].hand_zone, seat) + piles(SPECIALS, seat)
        if not state.attacks:  # A card declared as another waits in use for the opponent's word.
            held += tuple(card for card in piles(IN_USE, seat) if card.face.takes_name)
        for card in held + duel.beside_hand(seat):
            if card in tags:
                attack = card_play.attack_of(duel, seat, card, How.NORMAL)
                stats = None if attack is None else attacks.view(duel, attack)
                attacked = state.attacks and state.attacks[-1].seat != seat
                how = How.REACTION if attacked else How.NORMAL
                live[tags[card]] = Live(card_play.cost(duel, seat, card, how), stats)
    counters: dict[int, dict[str, int]] = {}
    for (card, counter), count in state.counters.items():
        counters.setdefault(tags[card], {})[counter.name] = count
    return View(
        viewer=viewer,
        turn=state.turn,
        active=state.active,
        phase=phase_of(state),
        distance=duel.distance,
        mastery=duel.mastery,
        areas={area.key: state.tokens[area] for area in state.areas()},
        aura_caps=tuple(markers.aura_capacity(duel, seat) for seat in SEATS),
        markers=_markers(state),
        piles={place.key: piles.see_pile(viewer, place) for place in places},
        on_cards={tag: state.tokens[card] for card, tag in tags.items() if state.tokens.get(card)},
        counters=counters,
        live=dict(sorted(live.items())),  # The order of a hand is a secret.
        counts_as={tag: now for c, tag in tags.items() if (now := duel.face(c).id) != c.face.id},
        seals={tags.get(c, -n): tags.get(host, 0) for n, (c, host) in enumerate(state.seals, 1)},
        marks={tags[card]: mark for card, mark in state.marks},
        sides=tuple(_side(duel, viewer, seat) for seat in SEATS),
        attacks=tuple(attacks.view(duel, attack) for attack in state.attacks),
        result=state.result,
        ending=endings.cause(duel),
        distance_is_set=duel.distance_is_set,
        rewritten=_rewritten(duel, tags),
    )


def _rewritten(duel: "Duel", tags: dict[Card, int]) -> dict[int, Rewritten]:
    faces = {tag: duel.face(card) for card, tag in tags.items()} if duel.hears(REWRITE) else {}
    return {
        tag: Rewritten(face.subtype, TERMINAL in face.keywords)
        for tag, face in faces.items()
        if face.printed
    }


def _markers(state: DuelState) -> dict[str, tuple[MarkerView, ...]]:
    found: dict[str, tuple[MarkerView, ...]] = {}
    for trait, marker, holder, count in markers.placed(state):
        key = marker.area(holder).key
        found[key] = (*found.get(key, ()), MarkerView(trait.name, holder, count))
    return found


def _side(duel: "Duel", viewer: Viewer, seat: int) -> SideView:
    state = duel.state
    piles = state.piles
    laid_out = {face for goddess in state.goddesses[seat] for face, _ in goddess.kit}
    pool: dict[str, bool] = {}
    for card in sorted(piles.all(), key=lambda card: card.face.id):
        if card.owner == seat and card.face not in laid_out:
            picked = piles.place(card).zone is not UNPICKED
            pool[card.face.id] = picked and (viewer is None or piles.has_seen(viewer, card))
    return SideView(
        rules=state.seats[seat].name,
        goddesses=tuple(goddess.id for goddess in state.goddesses[seat]),
        vigor=state.vigor[seat],
        flinch=state.flinch[seat],
        spent=duel.is_spent(seat),
        traits={
            trait.name: state.trait(trait, seat)
            for trait in state.seat_traits(seat)
            if trait.audience is not Audience.NOBODY
            and state.audience(trait, seat).includes(viewer, seat)
        },
        readings=_readings(duel, seat),
        basics=tuple(basics.known(duel, seat)),
        boosts=tuple(boost for boost in state.boosts if boost.seat == seat),
        full_draws=len(piles(DECK, seat)) // DRAWS_PER_TURN,
        pool=pool,
        twists=tuple(rule.twist for rule in state.twists(seat)),
        spent_twists=state.trait(SPENT_TWISTS, seat),
        spared_by=endings.spared_by(duel, seat),
    )
