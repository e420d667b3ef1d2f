"""The scenario keys for traits, and the further keys that goddesses declare."""

from collections.abc import Iterator
from typing import Any

from game.engine.edition import Counts, Facts, WordOrNumber
from game.engine.events import TraitValue
from game.engine.reading import InputError, fold, located
from game.engine.starts import Start, copy_names
from game.engine.state import Trait
from game.engine.zones import SEAT_NAMES, SEATS, Audience
from game.sakura.catalogue import Catalogue
from game.sakura.rules.declarations import CARD_LIST, CardCounter, GoddessTrait, KeptBy, ScenarioKey
from game.sakura.rules.duel import Duel
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn import MULLIGANS

_MOST_LISTED = 25


def read_traits(start: Start, state: DuelState, seat: int) -> None:
    for lent in state.traits_on_loan(seat):
        if lent.keys[seat] in start.values:
            state.traits[lent.keys[seat]] = lent.default
    for trait in (MULLIGANS, *keyed_traits(state, seat)):
        if trait is MULLIGANS or trait.audience is not Audience.NOBODY:
            state.traits[trait.keys[seat]] = _trait_value(start, trait, seat)


def finish_start(cards: Catalogue, start: Start, state: DuelState) -> None:
    """Whatever may depend on the rest of the position, which must be laid out by now."""
    for seat in SEATS:
        for trait in state.goddess_traits(seat):
            if trait.start is not None and trait.keys[seat] not in start.values:
                state.traits[trait.keys[seat]] = trait.start(state, seat)
        for area in (each for her in state.goddesses[seat] for each in her.areas):
            if area.start is not None and area.spots[seat].key not in start.values:
                state.tokens[area.spots[seat]] = area.start(state, seat)
    for seat, counter in state.supplied_counters():
        _fill_supply(start, state, seat, counter)
    for key, (declared, seat) in scenario_keys(state).items():
        if declared.lay is None:
            continue
        of_cards = declared.kind == CARD_LIST
        value = start.get(key, list[str] if of_cards else declared.kind, None)
        if value is not None:
            with located(key):
                declared.lay(state, seat, list(map(cards.find, value)) if of_cards else value)
    for seat in SEATS:
        for trait in state.goddess_traits(seat):
            if trait.check is not None:
                with located(trait.keys[seat]):
                    trait.check(state, seat, state.trait(trait, seat))


def _fill_supply(start: Start, state: DuelState, seat: int, counter: CardCounter) -> None:
    """Her own tokens that `start` puts nowhere lie where they began."""
    first, *others = (area.spots[seat] for area in counter.supply)
    placed = sum(state.tokens[area] for area in others)
    placed += sum(
        state.counters.get((card, counter), 0) for card in state.piles(counter.zone, seat)
    )
    if first.key not in start.values:
        state.tokens[first] = max(0, counter.stock - placed)
    if (total := placed + state.tokens[first]) != counter.stock:
        names = ", ".join((counter.name, *(area.name for area in counter.supply)))
        error = InputError("fault.position.stock", names=names, got=total, n=counter.stock)
        raise error.at(SEAT_NAMES[seat])


def facts(duel: Duel) -> Facts:
    state = duel.state
    found: Facts = {}
    for seat, name in enumerate(SEAT_NAMES):
        for trait in keyed_traits(state, seat):
            value = state.trait(trait, seat)
            found[trait.keys[seat]] = WordOrNumber(value) if _is_mixed(trait) else value
        for counter in (each for her in state.goddesses[seat] for each in her.counters):
            pile = state.piles(counter.zone, seat)
            named = zip(copy_names(card.face.id for card in pile), pile, strict=True)
            counts = {each: n for each, card in named if (n := duel.counter(card, counter))}
            found[f"{name}.{counter.name}"] = Counts(counts)
    keys = scenario_keys(state).items()
    return found | {key: declared.read(Side(duel, seat)) for key, (declared, seat) in keys}


def expect_only(state: DuelState) -> Iterator[str]:
    """The facts among these that `start` does not take."""
    yield from (key for key, (each, _) in scenario_keys(state).items() if each.lay is None)
    yield from {
        trait.keys[seat]: None
        for seat in SEATS
        for trait in keyed_traits(state, seat)
        if trait.audience is Audience.NOBODY
    }


def keyed_traits(state: DuelState, seat: int) -> list[Trait[Any]]:
    traits = state.seat_traits(seat)
    return [trait for trait in traits if not isinstance(trait, GoddessTrait) or trait.has_key]


def scenario_keys(state: DuelState) -> dict[str, tuple[ScenarioKey, int]]:
    found = {}
    for seat in SEATS:
        for declared in (each for her in state.goddesses[seat] for each in her.scenario_keys):
            if declared.shared:
                found[declared.name] = declared, seat
                continue
            for holder in SEATS if declared.kept_by is KeptBy.BOTH else (seat,):
                found[f"{SEAT_NAMES[holder]}.{declared.name}"] = declared, holder
    return found


def _is_mixed(trait: Trait[Any]) -> bool:
    return len({type(each) for each in trait.choices}) > 1


def _trait_value(start: Start, trait: Trait[Any], seat: int) -> TraitValue:
    key = trait.keys[seat]
    kind: Any = tuple[str, ...] if isinstance(trait.default, tuple) else type(trait.default)
    value: TraitValue = start.get(key, int | str if _is_mixed(trait) else kind, trait.default)
    if isinstance(value, str):
        value = fold(value)
    for each in value if isinstance(value, tuple) else (value,):
        if trait.choices and each not in trait.choices:
            raise InputError("fault.value.not_among", got=repr(each), names=_listed(trait)).at(key)
    return value


def _listed(trait: Trait[Any]) -> str:
    names = [str(each) for each in trait.choices]
    return ", ".join(names if len(names) <= _MOST_LISTED else (*names[:3], "…", names[-1]))
