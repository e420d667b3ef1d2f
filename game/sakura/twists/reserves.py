"""The life that twists hold in reserve, for whoever must judge a position."""

from game.sakura.rules.state import SPENT_TWISTS, DuelState
from game.sakura.rules.twist_schema import TwistRule


def spare_life(state: DuelState) -> list[int]:
    """By seat: what it would rise again with, on top of the life that it has."""
    spare = [0, 0]
    for rule, holder, *_ in state.lasting:
        if isinstance(rule, TwistRule) and rule.twist.id not in state.trait(SPENT_TWISTS, holder):
            for clause in (clause for clause in rule.twist.rules if clause.on == "losing"):
                life = sum(effect.n or 0 for effect in clause.do if effect.set == "life")
                spare[holder] += life * (clause.who != "foe")
                spare[1 - holder] += life * (clause.who != "you")
    return spare
