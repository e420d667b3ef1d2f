"""The words of the scenario notation that belong to no goddess, and that none may take."""

from game.sakura.rules.basics import FIVE
from game.sakura.rules.board import AREAS, OUTSIDE, ZONES

BARE_VERBS = (
    *FIVE,
    *("end", "aura", "life", "flare", "pass", "rebuild", "yes", "standard", "full-power"),
)
CARD_VERBS = ("play", "full", "choose")
NUMBER_VERBS = ("charge", "option", "take")

KEYS = frozenset(
    (
        *(area.name for area in (*AREAS, OUTSIDE)),
        *(zone.name for zone in ZONES),
        *("a", "b", "active", "phase", "turn", "seed", "winner", "mulligan"),
        *("current_distance", "turn_start_distance", "goddesses", "vigor", "flinch"),
        *("tokens", "marked", "borrowed", "adopted", "twists", "spent_twists"),
        *("automa", "queue", "carried", "weak", "strong", "stranded", "replaced"),
        *("movement", "specials_drawn", "fate", "variants"),
    )
)
"""Less the seat that any of them is under."""
