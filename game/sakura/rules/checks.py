"""State checks: the end of the duel, triggers and empty enhancements [5-5].

There is no stack. Whatever is due interrupts the current effect, finishes, and hands back.
"""

from typing import TYPE_CHECKING

from game.engine.hooks import Listener, Trigger
from game.engine.words import Phrase, phrase
from game.sakura.rules import choices, endings, enhancements, triggers
from game.sakura.rules.board import ENHANCEMENTS
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import CARD_MOVED, DISENCHANT, DISENCHANTED, DISTANCE_CHANGED
from game.sakura.rules.triggers import Due, due

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


async def settle(duel: "Duel") -> None:
    tokens = duel.state.tokens
    # Effects waiting here are not seen by the checks that run inside one of them.
    waiting: list[Due] = []
    while True:
        if duel.may_be_decided:
            await endings.check(duel)
        if DISTANCE_CHANGED in duel.listeners:
            duel.watch_distance()
        if duel.pending:
            waiting += duel.pending
            duel.pending.clear()
        for card in duel.state.piles.both(ENHANCEMENTS):
            if not tokens.get(card) and card not in duel.expiring:
                waiting.append(_expiry(duel, card))
        if not waiting:
            return
        await _resolve(duel, waiting.pop(await _pick(duel, waiting) if waiting[1:] else 0))


async def phase_effects(
    duel: "Duel", trigger: Trigger[int], seat: int, *, along_with: Trigger[int] | None = None
) -> None:
    """List what applies now and has not resolved, resolve one, and list again [8-1-2]."""
    if not (along_with or duel.hears(trigger)):
        return
    done: list[object] = []
    while waiting := due(duel, trigger, seat) + (due(duel, along_with, seat) if along_with else []):
        if done and not (waiting := [each for each in waiting if _mark(each) not in done]):
            return
        chosen = waiting[await _pick(duel, waiting) if waiting[1:] else 0]
        done.append(_mark(chosen))
        await _resolve(duel, chosen)
        await duel.settle()


def _expiry(duel: "Duel", card: Card) -> Due:
    duel.expiring.append(card)
    quiet = DISENCHANT not in duel.face(card).own and not duel.hears(DISENCHANTED)
    listener = Listener(DISENCHANT, enhancements.disenchant, quiet=quiet)
    return Due(listener, duel.context(duel.state.piles.place(card).seat, card), None)


async def _pick(duel: "Duel", waiting: list[Due]) -> int:
    for at, each in enumerate(waiting):
        if each.listener.instant:
            return at
    routine = all(each.listener.quiet for each in waiting) and not duel.hears(CARD_MOVED)
    names = [each.play.name for each in waiting]
    clear = len(set(names)) == len(names) and all(each.play.has_card for each in waiting)
    labels = () if clear else tuple(map(_label, waiting))
    return await choices.next_effect(duel, names, routine=routine, labels=labels)


def _label(effect: Due) -> Phrase:
    """For when the names alone would not tell some effects apart."""
    key = "option.order_fading" if effect.listener.hook is DISENCHANT else "option.order"
    key = key if effect.play.has_card else "option.order_mechanism"
    return phrase(key, card=effect.play.name, who=effect.play.seat)


async def _resolve(duel: "Duel", effect: Due) -> None:
    duel.watch_for_loop()
    if duel.log is None:
        await effect.listener.run(effect.play, effect.event)
        return
    outer, duel.triggered = duel.triggered, triggers.trace(duel, effect)
    await effect.listener.run(effect.play, effect.event)
    duel.triggered = outer


def _mark(effect: Due) -> object:
    return effect.play.mark(effect.listener)
