"""What a twist's `do` does. Every effect goes through the verbs that cards use."""

from game.sakura.rules import handling
from game.sakura.rules.attack_stats import parse_stats
from game.sakura.rules.basics import FIVE, refusal
from game.sakura.rules.board import AURA, DISCARD, DISTANCE, DUST, FLARE, LIFE, OUTSIDE, Area
from game.sakura.rules.card_context import Play
from game.sakura.rules.twist_schema import Effect
from game.sakura.twists.mechanisms import acts

_SHARED = {"distance": DISTANCE, "dust": DUST, "outside": OUTSIDE}
_OWN = {"life": LIFE, "aura": AURA, "flare": FLARE}


async def resolve(play: Play, effect: Effect) -> None:
    """`play` is the twist, acting for the fighter whom its rule is about."""
    if effect.other:
        play = Play(play.duel, 1 - play.seat, play.source)
    if effect.move and effect.to:
        ends = _area(effect.move, play.seat), _area(effect.to, play.seat)
        await play.put(*ends, 1 if effect.n is None else effect.n)
    elif effect.set:
        area = _area(effect.set, play.seat)
        lacking = (effect.n or 0) - play.duel.state.tokens[area]
        await play.put(*((OUTSIDE, area) if lacking > 0 else (area, OUTSIDE)), abs(lacking))
    elif effect.draw:
        await play.draw(effect.draw)
    elif effect.vigor:
        await (play.gain_vigor if effect.vigor > 0 else play.lose_vigor)(abs(effect.vigor))
    elif effect.damage:
        stats = parse_stats("0", effect.damage, ())
        await play.take_damage(stats.aura, stats.life)
    elif effect.basic:
        if not refusal(play.duel, play.seat, FIVE[effect.basic]):
            await play.take_basic(FIVE[effect.basic])
    elif effect.basics:
        await play.basic_actions(up_to=effect.basics)
    elif effect.cover:
        await play.cover(effect.cover)
    elif effect.recall:
        prompt = play.ask("recall", n=effect.recall)
        for card in await play.pick(play.pile(DISCARD), prompt, most=effect.recall):
            await handling.to_hand(play.duel, card)
    elif effect.regain:
        await play.regain_specials(most=effect.regain)
    elif effect.flinch:
        await play.flinch()
    elif effect.rebuild:
        await play.rebuild()
    elif effect.reveal:
        await play.reveal_hand()
    elif effect.act:
        await acts()[effect.act](play)
    elif effect.win:
        await play.win()
    else:
        await play.lose()


def _area(name: str, seat: int) -> Area:
    whose, _, pool = name.rpartition(".")
    return _SHARED.get(pool) or _OWN[pool][seat ^ bool(whose)]
