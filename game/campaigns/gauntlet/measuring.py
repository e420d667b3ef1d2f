"""How hard each stage is for a bot that picks its deck and its boons at random."""

from msgspec.structs import replace

from game.ai.bots import new_bot
from game.campaigns.gauntlet.reading import Gauntlet
from game.campaigns.gauntlet.runs import PLAYER, Fought, Phase, Run, new_run
from game.campaigns.gauntlet.seeds import random_seed, rng_for
from game.engine.match import Match
from game.sakura.rules.board import LIFE
from game.sakura.rules.duel import Duel


def trial_run(gauntlet: Gauntlet, player: str, seed: int, number: int) -> list[Fought]:
    """Every stage is played: a loss goes on as a win with 1 life would."""
    rng = rng_for(str(seed), f"trial {number}")
    run, fought = new_run(gauntlet, random_seed(rng)), []
    run = run.with_deck(rng.choice(run.decks_on_offer).deck)
    while run.phase is not Phase.OVER:
        if run.phase is Phase.BOON:
            run = run.with_boon(rng.choice(run.boons_on_offer))
        match, bot = Match(Duel, run.deal(), logged=False), new_bot(player)
        thoughts = rng_for(run.seed, f"bot {run.wins}")
        while (state := match.game.state).result is None:
            match.answer(bot(match, thoughts))
        duel = run.after(state.result, state.tokens[LIFE[PLAYER]], state.turn).duels[-1]
        fought.append(duel)
        survived = duel if duel.won else Fought(True, 1, duel.turns)
        run = Run(gauntlet, replace(run.choices, duels=(*run.duels, survived)))
    return fought
