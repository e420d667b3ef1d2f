"""A position written back as a `start` table."""

from game.engine.edition import Written
from game.engine.starts import copy_names, differing, start_table, written, written_seed
from game.engine.zones import SEAT_NAMES
from game.spirit import positions
from game.spirit.board import BOOSTED, FIELD, MANA
from game.spirit.spirit_game import SpiritGame
from game.spirit.state import SpiritState, Step

_BEGINNINGS = (Step.DEAL, Step.DRAW, Step.MAIN)


def write_start(state: SpiritState, seat: int) -> Written | None:
    if state.step not in _BEGINNINGS or state.result is not None:
        return None
    facts = positions.facts(SpiritGame(state.copy()))
    values = {key: written(fact) for key, fact in facts.items() if not key.endswith(".power")}
    for each, name in enumerate(SEAT_NAMES):
        field = [state.units[card] for card in state.piles(FIELD, each)]
        named = list(zip(copy_names(unit.face.id for unit in field), field, strict=True))
        for mark in positions.MARKS:
            values[f"{name}.{mark}"] = [card for card, unit in named if getattr(unit, mark)]
    values = {key: value for key, value in values.items() if value != []}
    values["seed"] = written_seed(state.rng)
    rebuilt = positions.build(start_table(values, 0))
    changed = differing(facts, positions.facts(SpiritGame(rebuilt)))
    units = state.units.values()
    lost = {
        "power": any(unit.change for unit in units),
        "marks": any(unit.fresh or unit.used or unit.sheltered for unit in units),
        "lasting": bool(state.lasting),
        "boosted": bool(state.piles.both(BOOSTED)),
        "mana_cards": bool(state.piles.both(MANA)),
    }
    unexplained = (key for key in changed if not (key.endswith(".power") and lost["power"]))
    lost["other"] = any(unexplained)
    return Written(start_table(values, seat), tuple(kind for kind in lost if lost[kind]))
