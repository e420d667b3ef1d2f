"""What assets/cards/threats says each card's text can do. Text with no entry is unbounded."""

from functools import cache
from typing import NamedTuple

import msgspec

from game.engine.reading import convert, located, read_toml, unknown
from game.resources import ASSETS
from game.sakura.catalogue import catalogue
from game.sakura.forecast.amounts import Amount
from game.sakura.rules.faces import Face


class Effect(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fields that `Blow` has too mean the same."""

    condition: Amount = msgspec.field(default=1, name="if")
    hits: tuple[str, ...] | None = None
    """Such as "3-4 2/1" or "* -/1 x3". Any at all replace the attacks that the card prints."""
    plus: str | None = None
    """The greatest bonus to the card's own attack. Its text never lowers that attack."""
    each: str | None = None
    damage: Amount = 0
    strips: Amount = 0
    closer: Amount = 0
    away: Amount = 0
    moves: Amount = 0
    actions: Amount = 0
    draws: Amount = 0
    flare: Amount = 0
    swaps: bool = False
    hastens: bool = False
    unbounded: bool = False
    plays: tuple[str, ...] = ()
    """It plays another of its player's cards that has one of these classes, types or keywords."""
    borrows: tuple[str, ...] = ()
    """The same, of the opponent's cards."""
    from_pool: bool = False
    """Even one that was left out of the deck."""
    from_hand: bool = False
    """That card must be held."""
    pays: bool = False
    """Its cost is still due."""
    copies: int = 1
    """How many cards it plays so."""


Effects = Effect | tuple[Effect, ...]


class Declaration(Effect, frozen=True):
    """Its own fields are what playing the card does."""

    also: Effects = ()
    all_out: Effects = ()
    held: Effects = ()
    """While it lies in play, and also in the turn that it is played."""
    start: Effects = ()
    """Only if it already lies in play as the turn starts."""
    fade: Effects = ()
    provoked: Effects = ()
    """Only if its opponent reacts or challenges."""
    own: Effects = ()
    """What it does for the other side in their turn, while it lies in play."""
    backfire: Effects = ()
    """What it does for the other side when it is played as a reaction."""
    needs: Amount = 1
    """Unless this holds, its player cannot play it in their own turn."""
    cost: Amount | None = None
    """The least that it can come to."""
    usual: bool = False
    """Its `plus`, `damage` and `strips` need no luck, and so count toward the likely figure."""
    calm: Amount = 0
    """While this holds, its text in force cannot spoil a printed attack or a basic action."""
    backs: int = 0
    times: Amount = 1
    returns: bool = False
    """Once used, it can become unused in time to be played."""
    anywhere: bool = False
    """It can be played wherever it lies, even if it was left out of the deck."""
    brings: tuple[str, ...] = ()
    """The keys of her other cards that it can make playable in the same turn."""
    brings_if: Amount = 1


class _File(msgspec.Struct, forbid_unknown_fields=True):
    printed: tuple[str, ...] = ()
    """Cards whose text adds nothing to the attacks that they print."""
    cards: dict[str, Declaration] = {}
    rules: dict[str, Declaration] = {}


class Declared(NamedTuple):
    cards: dict[str, Declaration]
    """By the id of a card or of its second side."""
    rules: dict[str, Declaration]
    """By the name of a goddess's mechanism, or of a lasting effect."""
    ids: dict[tuple[str, str], str]
    """By goddess and key."""


AS_PRINTED = Declaration()
_UNBOUNDED = Effect(unbounded=True)
UNDECLARED = Declaration(
    unbounded=True, start=_UNBOUNDED, own=_UNBOUNDED, backfire=_UNBOUNDED, returns=True
)


@cache
def declared() -> Declared:
    cards = catalogue()
    sides = [side for face in cards.faces.values() for side in (face, face.reverse) if side]
    found = Declared({}, {}, {(side.home, side.key): side.id for side in sides})
    for path in sorted((ASSETS / "cards" / "threats").glob("*.toml")):
        with located(path):
            file = convert(read_toml(path), _File)
            entries = dict.fromkeys(file.printed, AS_PRINTED) | file.cards
            hers = {key: name for (home, key), name in found.ids.items() if home == path.stem}
            brought = (key for entry in entries.values() for key in entry.brings)
            for key in (*entries, *brought):
                if key not in hers:
                    raise unknown("card", key, hers)
            found.cards.update((hers[key], entry) for key, entry in entries.items())
            found.rules.update(file.rules)
    return found


def declaration(face: Face) -> Declaration:
    """A card whose only text is keywords of the core needs no entry."""
    has_text = face.own or face.standing or face.attacks or face.type == "undefined"
    return declared().cards.get(face.id, UNDECLARED if has_text else AS_PRINTED)


def each_of(effects: Effects) -> tuple[Effect, ...]:
    return effects if isinstance(effects, tuple) else (effects,)
