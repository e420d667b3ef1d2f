"""The zones and the fixed numbers."""

from game.engine.zones import Audience, Zone

STARTING_LIFE = 20
OPENING_HAND = 6
MAX_ANIMA = 5
MAX_OBJECTS = 3

DECK = Zone("deck", Audience.NOBODY, ordered=True)
HAND = Zone("hand", Audience.HOLDER)
FIELD = Zone("field", Audience.BOTH)
GRAVEYARD = Zone("graveyard", Audience.BOTH)
MANA = Zone("mana", Audience.BOTH)
BOOSTED = Zone("boosted", Audience.BOTH)
"""The card that is mana for this turn only (P6)."""
CASTING = Zone("casting", Audience.BOTH)
"""Spells that are paid for and have not finished resolving."""
VANISHED = Zone("vanished", Audience.BOTH)
SUPPLY = Zone("supply", Audience.BOTH, outside=True)
"""Tokens that do not exist at the moment (R18): of each kind, enough to fill a field."""

TABLE = (DECK, HAND, FIELD, GRAVEYARD, MANA, BOOSTED, CASTING, VANISHED)
PLACES = {place.key: place for zone in (*TABLE, SUPPLY) for place in zone.places}
