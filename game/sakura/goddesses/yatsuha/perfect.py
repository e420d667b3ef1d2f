"""The exchange of a card for its Perfect form, and the cards of her first Another form."""

from collections.abc import Sequence

from game.engine.decisions import Move
from game.engine.words import phrase
from game.sakura.goddesses.yatsuha.mirror import (
    PERFECT_FORMS,
    PERFECTED,
    RIPE_AT,
    cards,
    reflections,
)
from game.sakura.goddesses.yatsuha.original import OWN_SWAP, one_or_both, seem_elsewhere
from game.sakura.rules import attacks
from game.sakura.rules.board import DISCARD, OUTSIDE, SET_ASIDE, USED
from game.sakura.rules.card_context import (
    MY_AURA,
    MY_FLARE,
    MY_LIFE,
    THEIR_AURA,
    THEIR_FLARE,
    THEIR_LIFE,
    Play,
)
from game.sakura.rules.choices import Habit
from game.sakura.rules.faces import NORMAL, SPECIAL, Card
from game.sakura.rules.hooks import BEFORE_REBUILD
from game.sakura.rules.script import own_turn
from game.sakura.rules.side import Side


def perfect_form(side: Side, card: Card) -> Card | None:
    """The set-aside card that this one can be exchanged for. A copy has none [10-25]."""
    key = PERFECT_FORMS.get(card.face.key) if card.face.home == "yatsuha" else None
    return side.find(SET_ASIDE, key) if key else None


async def reveal_and_perfect(play: Play, card: Card) -> Card:
    """Returns the card that then lies in its place."""
    duel = play.duel
    place = duel.state.piles.place(card)
    if place.hidden_from:
        duel.show(place, [card])
    if (new := perfect_form(play, card)) is None:
        return card
    play.tell("perfect", "perfects", card=card.face.id, card_new=new.face.id)
    duel.move_card(card, SET_ASIDE.places[play.seat])
    duel.move_card(new, place)
    play.set_trait(PERFECTED, min(play.trait(PERFECTED) + 1, len(PERFECT_FORMS)))
    await duel.settle()
    return new


def lowest_id(among: Sequence[Card]) -> Habit | None:
    names = sorted(card.face.id for card in among)
    return Habit.always("perfects", Move("choose", (names[0],))) if names else None


def is_secret(play: Play, card: Card) -> bool:
    return not play.duel.state.piles.knows(play.foe.seat, card)


def might_be_imperfect(play: Play, held: Sequence[Card]) -> bool:
    """Whether, for all that the opponent knows, one of these hidden cards could be Perfected."""
    return any(is_secret(play, card) and card.face.back == NORMAL for card in held) and any(
        perfect_form(play, card) for card in play.secret_cards()
    )


async def may_perfect(play: Play) -> bool:
    """A card of the hand or the discard. Says whether one was exchanged."""
    among = [card for card in play.hand + play.pile(DISCARD) if perfect_form(play, card)]
    secret = might_be_imperfect(play, play.hand)
    picked = await play.pick(
        among, play.ask("perfect"), most=1, least=0, secret=secret, habit=lowest_id(among)
    )
    for card in picked:
        await reveal_and_perfect(play, card)
    return bool(picked)


@cards.on_play("naughtbloom")
async def naughtbloom(play: Play) -> None:
    if await may_perfect(play):
        await play.flinch()


@cards.trigger("naughtbloom", USED, BEFORE_REBUILD, own_turn)
async def bloom_again(play: Play, _: int) -> None:
    await naughtbloom(play)


@cards.after_attack("celestial_talon")
async def celestial_talon(play: Play) -> None:
    await play.move(THEIR_FLARE, MY_AURA, 1)


@cards.after_attack("the_real_monster")
async def the_real_monster(play: Play) -> None:
    if play.chose_life:
        await play.move(THEIR_LIFE, MY_LIFE, 1)


@cards.on_play("phantom_confluence")
async def phantom_confluence(play: Play) -> None:
    await seem_elsewhere(play)
    await play.attack(play.card.attack)


@cards.on_play("conviction")
async def conviction(play: Play) -> None:
    lines = await one_or_both(play, OWN_SWAP, phrase("option.cancel_weak"))
    if 1 in lines:
        await play.move_either_way(MY_AURA, MY_FLARE, 1)
    if 2 in lines and play.against is not None:
        aura = attacks.values(play.duel, play.against).aura
        if aura is not None and aura <= reflections(play) + 1:
            await play.cancel_reacted(unless=SPECIAL)


@cards.on_play("covenant_of_glass")
async def covenant_of_glass(play: Play) -> None:
    lines = (phrase("option.either_way.their_aura"), phrase("option.either_way.their_flare"))
    ends = ((THEIR_AURA, MY_FLARE), (THEIR_FLARE, MY_AURA))
    await play.move_either_way(*ends[await play.choose(*lines) - 1], 1)


@cards.on_disenchant("naughtbloom_harvest")
async def naughtbloom_harvest(play: Play) -> None:
    if play.trait(PERFECTED) < RIPE_AT:
        await may_perfect(play)
    else:
        await play.return_under_deck()
        await play.move(THEIR_LIFE, OUTSIDE, 2)
