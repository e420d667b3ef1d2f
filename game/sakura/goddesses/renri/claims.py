"""What Renri adds to the game, and what both players know of her claims [A 20]."""

from functools import cache

from game.engine.zones import Audience
from game.sakura.rules.declarations import GoddessTrait, GoddessZone
from game.sakura.rules.faces import Face, Goddess
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import TurnRecord

PERJURY, PERJURY_TRAP, RETURN = "perjury", "perjury_trap", "relic_return"

PERJURED = GoddessZone("perjured", Audience.HOLDER, shown="in_use", term="perjured", has_key=False)
STAND_IN = GoddessZone("stand_in", Audience.BOTH, shown="board", term="claim", has_key=False)
"""Where the card waits that is played in the open on behalf of a perjured one."""
SEALED_FACE_DOWN = GoddessZone(
    "sealed_face_down",
    Audience.HOLDER,
    shown="tray",
    term="seal",
    icon="lock",
    log={None: "sealed_face_down"},
    under_seal=True,
)
RELICS = GoddessZone(
    "relics",
    Audience.HOLDER,
    shown="tray",
    term="relic",
    icon="relic",
    always_shown=True,
    log={None: "enshrined"},
    holds=lambda face: face.key == "divine_gift",
    own_stock=True,
    forms=("a1",),
)
# Each holds a card's id while that card is being played, which `counts_as` tells the players.
CLAIM: GoddessTrait[str] = GoddessTrait("claim", "", audience=Audience.NOBODY)
GUISE: GoddessTrait[str] = GoddessTrait("guise", "", audience=Audience.NOBODY)
GUISED: GoddessTrait[int] = GoddessTrait("guised", 0, audience=Audience.NOBODY)
"""The index of the card that wears the guise, since Fog may have copies."""

cards = Script(
    zones=(PERJURED, STAND_IN, SEALED_FACE_DOWN, RELICS),
    traits=(CLAIM, GUISE, GUISED),
    keywords=(PERJURY, PERJURY_TRAP, RETURN),
)

# Her turn records. The amount of each is the claim's place in `claimable`.
CLAIMED = "claimed"
TURNED_UP = "turned up"
DOUBTED = "failed disproof"
"""It is the doubter's."""
RETURNED = "returned"


@cache
def claims_of(pair: tuple[Goddess, ...]) -> tuple[Face, ...]:
    return tuple(face for her in pair for face in her.cards if PERJURY in face.keywords)


def claimable(side: Side) -> tuple[Face, ...]:
    """The cards of her form that have Perjury in print, wherever they are."""
    return claims_of(side.duel.state.goddesses[side.seat])


def note(side: Side, kind: str, claim: Face, by: Side) -> None:
    """Record what `by` has done about a claim of `side`'s."""
    side.duel.state.turn_records += (TurnRecord(by.seat, kind, None, claimable(side).index(claim)),)


def spent(side: Side) -> list[Face]:
    return [claimable(side)[record.amount] for record in side.did(CLAIMED)]


def proved(side: Side) -> list[Face]:
    """Her claims that the opponent has failed to disprove this turn."""
    return [claimable(side)[record.amount] for record in side.foe.did(DOUBTED)]


def is_returning(side: Side) -> bool:
    """Whether the card that is being perjured is on its way back to the relics."""
    return any(claimable(side)[each.amount].id == side.trait(CLAIM) for each in side.did(RETURNED))


def is_turned_up(side: Side) -> bool:
    """Whether the card of the claim in progress lies face up."""
    claims = claimable(side)
    return any(claims[record.amount].id == side.trait(CLAIM) for record in side.did(TURNED_UP))


def readings(side: Side) -> dict[str, int]:
    """Each has a bit for each claim."""
    return {
        "claims_made": sum(1 << record.amount for record in side.did(CLAIMED)),
        "claims_proved": sum(1 << record.amount for record in side.foe.did(DOUBTED)),
    }


cards.readings = readings
