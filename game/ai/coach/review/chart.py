"""The chance at the start of a turn."""

from statistics import fmean

from game.ai.coach.analysis import position_chance
from game.ai.coach.depths import DEPTHS, Outlook
from game.ai.coach.playouts import played_on
from game.ai.coach.review.choices import Turn
from game.ai.registry import trained_judge
from game.ai.worlds import World
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition


def opening_chance(turn: Turn, outlook: Outlook) -> float:
    """That of its first decision. The automa is never asked, so its turn is dealt anew."""
    if turn.opening is not None:
        return position_chance(turn.opening, turn.seat, outlook)
    game, depth, rng = edition(turn.start.game), DEPTHS[outlook.depth], Rng(outlook.seed)
    judge, start, chances = trained_judge(turn.start.game), game.restore(turn.start.snapshot), []
    for _ in range(depth.worlds):
        state = start.copy()
        state.redeal(turn.seat, rng)
        root = Match(game.rules, state, logged=False, halt=lambda _: True)
        world = World(root, state, judge, turn.seat, wary=True, is_at_rest=True)
        chances.append(played_on(world.enter(), turn.seat, depth).chance)
    return fmean(chances)
