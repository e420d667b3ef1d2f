"""How hard a campaign's bouts are for a bot in the player's seat, with the suggested deck."""

import zlib
from collections import Counter
from typing import NamedTuple

from game.ai.bots import new_bot
from game.ai.simulation import AUTOMA
from game.campaigns.story.campaign import Campaign, Encounter
from game.campaigns.story.kits import Bout
from game.engine.match import Match
from game.engine.rng import Rng
from game.lessons.notation import LEARNER, OPPONENT


class Trial(NamedTuple):
    goals: list[bool] | None
    """Which were met, in a game that was won."""
    turns: int
    worst_turn: int
    """The most life that the player lost in one of the opponent's turns."""


def trial(campaign: Campaign, encounter: Encounter, player: str, seed: int, number: int) -> Trial:
    """One game. It is the same whichever other games and encounters are played with it."""
    bout, edition = encounter.task, campaign.kit.edition
    assert isinstance(bout, Bout)
    rng = Rng(zlib.crc32(f"{seed} {encounter.id} {number}".encode()))
    state = campaign.kit.deal(bout, encounter.suggested, rng.seed())
    match = Match(edition.rules, state, logged=False)
    bots = {LEARNER: new_bot(player)}
    if bout.bot != AUTOMA:
        bots[OPPONENT] = new_bot(bout.bot)
    while (decision := match.decision) is not None:
        match.answer(bots[decision.seat](match, rng))
    starts = list(match.turns.values())
    lives = [edition.facts(edition.rules(each.copy()))["a.life"] for each in starts]
    lives.append(edition.facts(match.game)["a.life"])
    lost: Counter[int] = Counter()
    for start, before, after in zip(starts, lives, lives[1:], strict=False):
        assert isinstance(before, int) and isinstance(after, int)
        if start.active == OPPONENT and start is not starts[0]:
            lost[start.turn] = before - max(0, after)
    worst = max(lost.values(), default=0)
    return Trial(campaign.verdict(encounter, match.game), match.game.state.turn, worst)
