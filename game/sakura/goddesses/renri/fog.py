"""Fog of Deception, which is played as a card that the opponent may have picked [10-39]."""

from collections.abc import Iterator
from functools import partial

from game.engine.decisions import PASS, YES, Move
from game.engine.words import phrase
from game.sakura.goddesses.renri.claims import GUISE, GUISED, cards
from game.sakura.rules import card_play, choices
from game.sakura.rules.board import COVERED, DISCARD
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import NORMAL, Card
from game.sakura.rules.hooks import IDENTITY, OTHER_PLAYS, Identity, OtherPlays
from game.sakura.rules.side import Side
from game.sakura.rules.turn import PhaseEnded
from game.sakura.rules.turn_state import How, PlayOptions

FOG = "fog_of_deception"

_VERBS = {How.NORMAL: "play", How.FULL_POWER: "full"}


def _their_pool(side: Side) -> list[Card]:
    """A banned card is not laid out, and could not have been picked."""
    state, foe = side.duel.state, side.foe.seat
    brought = {card.face: card for card in state.piles.all() if card.owner == foe}
    return [brought[face] for her in state.goddesses[foe] for face in her.pool if face in brought]


@cards.forced(FOG, IDENTITY)
def as_named(owner: Play, identity: Identity) -> None:
    if (name := owner.trait(GUISE)) and identity.card.index == owner.trait(GUISED):
        named = next(Identity(c, c.face) for c in _their_pool(owner) if c.face.id == name)
        for listener in named.face.own.get(IDENTITY, ()):  # Her own umbrella says which side is up.
            listener.run(owner, named)
        identity.face = named.face


def _nameable(play: Play, how: How) -> Iterator[str]:
    """Each name is tried in a copy of the duel."""
    trial = Duel(play.duel.state.copy())
    trial.state.traits[GUISED.keys[play.seat]] = play.instance.index
    for face in (card.face for card in _their_pool(play)):
        if face.back == NORMAL and face.type != "enhancement" and play.is_foreign(face):
            trial.state.traits[GUISE.keys[play.seat]] = face.id
            fits = how is How.FULL_POWER or trial.face(play.instance).subtype != "full_power"
            if fits and not card_play.refusal(trial, play.seat, play.instance, how):
                yield face.id


@cards.forced(FOG, OTHER_PLAYS)
def fog_of_deception(play: Play, plays: OtherPlays) -> None:
    for how, verb in _VERBS.items():
        if play.duel.state.action in (None, how):
            move = Move(verb, (play.name,))
            if any(_nameable(play, how)):
                plays.moves[move] = partial(_declare, play)
            elif plays.refused is not None and not play.duel.is_spent(play.seat):
                plays.refused[move] = phrase("why.nothing_to_name")


async def _declare(play: Play, how: How) -> None:
    names = list(_nameable(play, how))
    name = await choices.card_name(play.duel, play.seat, names, play.ask("name_theirs"))
    play.set_trait(GUISED, play.instance.index)
    play.set_trait(GUISE, name)
    play.tell("guise", "declares_guise", card=play.name, card_as=play.card.id)
    options = PlayOptions(becomes_it=True, challenge=partial(_stands, name), leaves=_lift)
    try:
        await card_play.play_card(play.duel, play.seat, play.instance, how, None, options)
    except PhaseEnded:
        _unmask(play)
        raise
    _unmask(play)


def _unmask(play: Play) -> None:
    play.set_trait(GUISE, "")
    play.set_trait(GUISED, GUISED.default)


async def _lift(play: Play) -> None:
    play.duel.put_away(play.instance)
    _unmask(play)


async def _stands(name: str, play: Play) -> bool:
    """The opponent is asked whether or not they have the card, which is their secret."""
    duel, foe = play.duel, play.foe
    within_reach = (*foe.pile(DISCARD), *foe.hand, *foe.pile(COVERED))
    card = next((c for c in within_reach if c.face.id == name), None)
    labels = {YES: phrase("option.show_it", card=name)} if card else {}
    labels[PASS] = phrase("option.let_it_pass")
    prompt = phrase("ask.show_named" if card else "ask.cannot_show", card=play.name, card_as=name)
    habit = Habit.always("shows_named", YES) if card else None
    if not await choices.challenge(duel, foe.seat, prompt, labels, habit) or card is None:
        return True
    duel.show(duel.state.piles.place(card), [card])
    play.tell("guise", "fog_dispelled", card=play.name)
    _unmask(play)
    duel.move_card(play.instance, duel.home(play.instance, DISCARD))
    return False
