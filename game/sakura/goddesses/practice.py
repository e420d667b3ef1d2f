"""Our own teaching cards, for keywords that no real card shows. Never legal in a deck."""

from game.sakura.rules.attack_stats import Change, LiveStats
from game.sakura.rules.board import DUST
from game.sakura.rules.card_context import MY_AURA, Play
from game.sakura.rules.hooks import ATTACK
from game.sakura.rules.script import Script

cards = Script()


@cards.forced("heavy_swing", ATTACK)
def heavy_swing(play: Play, attack: LiveStats) -> None:
    if play.all_out:
        attack.add(1, 1)


@cards.on_play("close_guard")
async def close_guard(play: Play) -> None:
    await play.move(DUST, MY_AURA, 2)


@cards.on_play("long_reach")
async def long_reach(play: Play) -> None:
    await play.boost_next_attack(Change(extend_near=1, extend_far=1))


@cards.on_play("crowd_in")
async def crowd_in(play: Play) -> None:
    await play.change_reacted(Change(shrink_far=1))


@cards.on_play("fend_off")
async def fend_off(play: Play) -> None:
    await play.change_reacted(Change(shrink_near=1))


@cards.used("steady_stance", ATTACK)
def steady_stance(play: Play, live: LiveStats) -> None:
    if live.attack.seat == play.seat:
        live.add(1, 0)
