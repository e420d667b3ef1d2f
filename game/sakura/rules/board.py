"""Where tokens and cards can be."""

from game.engine.zones import SEAT_NAMES, SEATS, Audience, Zone

DISTANCE_CAP = 10
AURA_CAP = 5
VIGOR_CAP = 2
MASTERY_RANGE = 2
HAND_LIMIT = 2
DRAWS_PER_TURN = 2
OPENING_HAND = 3
START_LIFE = 10
START_AURA = 3


class Area:
    """A place on the board for tokens. `name` is its glossary term."""

    __slots__ = ("key", "name", "seat")

    def __init__(self, name: str, seat: int | None = None) -> None:
        self.name = name
        self.seat = seat
        self.key = name if seat is None else f"{SEAT_NAMES[seat]}.{name}"


DISTANCE = Area("distance")
DUST = Area("dust")
LIFE = tuple(Area("life", seat) for seat in SEATS)
AURA = tuple(Area("aura", seat) for seat in SEATS)
FLARE = tuple(Area("flare", seat) for seat in SEATS)
AREAS = (DISTANCE, DUST, *LIFE, *AURA, *FLARE)
OUTSIDE = Area("outside")
"""The endless supply. Its count starts at 0 and falls as tokens enter the game."""

DECK = Zone("deck", Audience.NOBODY, ordered=True)
HAND = Zone("hand", Audience.HOLDER)
DISCARD = Zone("discard", Audience.BOTH)
COVERED = Zone("covered", Audience.HOLDER)
ENHANCEMENTS = Zone("enhancements", Audience.BOTH)
SPECIALS = Zone("specials", Audience.HOLDER)
USED = Zone("used", Audience.BOTH)
IN_USE = Zone("in_use", Audience.BOTH)
UNPICKED = Zone("unpicked", Audience.HOLDER, outside=True)
SET_ASIDE = Zone("set_aside", Audience.BOTH)
SEALED = Zone("sealed", Audience.BOTH)
"""A sealed card lies in its owner's pile, whoever holds the card that it is under."""
REMOVED = Zone("removed", Audience.BOTH)
ZONES = (
    *(DECK, HAND, DISCARD, COVERED, ENHANCEMENTS, SPECIALS, USED, IN_USE),
    *(UNPICKED, SET_ASIDE, SEALED, REMOVED),
)
FACE_UP = (IN_USE, DISCARD, ENHANCEMENTS, USED)
"""Where a seat's played cards lie. A card keeps its marks while it stays among these."""
