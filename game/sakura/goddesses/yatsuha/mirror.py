"""What Yatsuha adds to the game, and the count of her reflections."""

from game.engine.zones import Audience
from game.sakura.rules.board import AURA, FLARE, LIFE
from game.sakura.rules.declarations import (
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    ScenarioKey,
    Worth,
)
from game.sakura.rules.script import Script
from game.sakura.rules.side import Side
from game.sakura.rules.state import Step

MIRRORED = (AURA, FLARE, LIFE)
PERFECT_FORMS = {
    "astral_claw": "celestial_talon",
    "grim_edict": "maw_of_the_abyss",
    "devil_of_the_mirror": "the_real_monster",
    "phantom_stride": "phantom_confluence",
    "determination": "conviction",
    "pact_of_glass": "covenant_of_glass",
    "flower_harvest": "naughtbloom_harvest",
}
RIPE_AT = 4
"""With so many cards Perfected, Naughtbloom Harvest takes life."""
LOCATIONS = (1, 2, 3, 4)
IDEOLOGY = "her_ideology"
FIRST_CARD = "first card"
"""The turn record of a player's first card of the game."""

_TRAVELLER = ("aa1",)

PERFECTED = GoddessTrait(
    "perfected", 0, choices=tuple(range(len(PERFECT_FORMS) + 1)), trial_worth=2, forms=("a1", "aa1")
)
HAS_PLAYED = GoddessTrait(
    "has_played", False, start=lambda state, _: state.step != Step.DEAL, forms=_TRAVELLER
)
JOURNEY = GoddessTrait("journey", 0, choices=(0, *LOCATIONS), forms=_TRAVELLER)
"""The location that resolves next, or 0 while she is not travelling."""
JOURNEY_LEFT = GoddessTrait("journey_left", 0, choices=(0, *LOCATIONS), forms=_TRAVELLER)
"""How many locations resolve before Homecoming."""
MARKER = GoddessArea(
    "journey_marker",
    icon="journey",
    capacity=1,
    on_board=True,
    start=lambda state, seat: int(state.trait(JOURNEY, seat) > 0),
    forms=_TRAVELLER,
)
MEMORY = GoddessZone(
    "memory",
    Audience.HOLDER,
    shown="board",
    term="memory",
    icon="memory",
    log={None: "remembered"},
    worth=Worth("stores", 0.5, most=6),
    forms=_TRAVELLER,
)

cards = Script(
    zones=(MEMORY,), traits=(PERFECTED, HAS_PLAYED, JOURNEY, JOURNEY_LEFT), areas=(MARKER,)
)


def matches(side: Side) -> dict[str, int]:
    held = side.duel.state.tokens
    return {f"same_{ours.name}": held[ours] == held[theirs] for ours, theirs in MIRRORED}


def reflections(side: Side) -> int:
    return sum(matches(side).values())


cards.readings = matches
cards.twist_counts["reflections"] = reflections
cards.scenario_keys = (ScenarioKey("reflections", reflections, shared=True),)
