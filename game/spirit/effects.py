"""Playing cards and activating effects, the Emergency Casts that answer them, and triggers."""

from typing import TYPE_CHECKING

from game.engine.decisions import PASS, Move
from game.engine.hooks import Trigger
from game.engine.words import Phrase, phrase
from game.spirit import choices, field, picks, players
from game.spirit.board import CASTING, DECK, FIELD, GRAVEYARD, HAND
from game.spirit.events import CardPlayed
from game.spirit.faces import Ability, Card, Condition
from game.spirit.play import Play

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


def blank(play: Play, ability: Ability) -> Phrase | None:
    """Why an effect's requirements are not met (P9, R9)."""
    if ability.needs and (reason := ability.needs(play)):
        return reason
    if ability.picks and not picks.candidates(play, ability.picks):
        return phrase("spirit.why.no_target", card=play.face.id)
    return None


def unaffordable(game: "SpiritGame", seat: int, cost: int) -> Phrase | None:
    mana = game.state.mana[seat]
    return phrase("spirit.why.mana", cost=cost, mana=mana) if cost > mana else None


def play_refusal(game: "SpiritGame", card: Card) -> Phrase | None:
    face = card.face
    if reason := unaffordable(game, card.owner, face.cost or 0):
        return reason
    if face.type == "spell":
        return blank(Play(game, card, face), face.abilities["cast"])
    return field.no_room(game, card.owner, anima=face.is_anima)


async def play_card(game: "SpiritGame", card: Card, *, emergency: bool = False) -> None:
    seat, face = card.owner, card.face
    players.pay(game, seat, face.cost or 0)
    game.state.piles.learn(1 - seat, card)
    game.emit_about(CardPlayed, card, emergency)
    if face.type == "spell":
        game.move_card(card, CASTING.places[seat])
        await activate(Play(game, card, face), face.abilities["cast"])
        game.move_card(card, GRAVEYARD.places[seat])
    else:
        field.enter(game, card)
    field.check_power(game, seat)


async def activate(play: Play, ability: Ability) -> None:
    """Make the pick, let the opponent answer, then apply every clause (R8, P11)."""
    if ability.picks and play.picked is None:
        play.picked = await picks.pick(play, ability.picks)
    play.begin()
    chosen = play.picked if ability.picks and ability.picks.zone is FIELD else None
    if chosen and chosen.owner != play.seat and chosen.face.is_anima:
        prompt = phrase(
            "spirit.ask.emergency_chosen", card=play.face.id, card_target=play.game.face(chosen).id
        )
        await open_window(play.game, chosen.owner, ("chosen",), prompt, play.card)
    await ability.run(play)
    play.end()


async def open_window(
    game: "SpiritGame", seat: int, met: tuple[Condition, ...], prompt: Phrase, source: Card
) -> None:
    """One Emergency Cast for one event (P13). The cast is an event of its own (P14).

    The window opens whenever any card in the game could be cast in it, held or not.
    """
    hand = game.state.piles(HAND, seat)
    if not hand or all(
        _emergency_refusal(game, Card(-1, face, seat), met) for face in game.cards.emergencies
    ):
        return

    def explain(move: Move) -> Phrase | None:
        if move.verb != "play" or len(move.cards) != 1:
            return None
        card = choices.named(game.state.piles(HAND, seat), move.cards[0])
        return _emergency_refusal(game, card, met) if card else not_in_hand(move)

    ready = [c for c in hand if c.face.emergency and not _emergency_refusal(game, c, met)]
    about = choices.by_id("play", ready)
    kind = choices.Kind.EMERGENCY
    asked = choices.question(seat, kind, about, prompt, explain, secret=True, source=source)
    if (move := await game.ask(asked)) != PASS:
        await play_card(game, about[move][0], emergency=True)


def not_in_hand(move: Move) -> Phrase:
    return phrase("spirit.why.not_in_hand", card=choices.parts(move.cards[0])[1])


def _emergency_refusal(game: "SpiritGame", card: Card, met: tuple[Condition, ...]) -> Phrase | None:
    face = card.face
    if not face.emergency:
        return phrase("spirit.why.not_emergency", card=face.id)
    if face.emergency.isdisjoint(met):
        return phrase("spirit.why.wrong_emergency", card=face.id)
    return play_refusal(game, card)


def release_delayed(game: "SpiritGame", hook: Trigger[None], seats: tuple[int, ...]) -> None:
    """The delayed effects that were waiting for this moment join the triggers, seat by seat."""
    lasting = game.state.lasting
    due = [each for s in seats for each in lasting if each.seat == s and each.until == hook.name]
    if due:
        game.set_lasting(each for each in lasting if each not in due)
    for each in due:
        assert each.card is not None
        game.pending.append(Play(game, each.card, game.cards.faces[each.rule.name], "delayed"))


async def settle(game: "SpiritGame") -> None:
    """Resolve the waiting triggers in the order they arose (R11)."""
    while game.pending:
        play = game.pending.pop(0)
        ability = play.face.abilities[play.timing]
        if play.timing == "delayed" or await _accepted(play, ability):
            await activate(play, ability)
            field.check_power(game, play.seat)


async def _accepted(play: Play, ability: Ability) -> bool:
    """A trigger is optional (P10). Making its pick accepts it."""
    if ability.picks and ability.picks.zone is DECK:
        # Whether the deck holds a card to pick is a secret, so the question is always put.
        if ability.needs and ability.needs(play):
            return False
    elif blank(play, ability):
        return False
    if ability.picks:
        play.picked = await picks.pick(play, ability.picks, optional=True)
        return play.picked is not None
    prompt = phrase(f"spirit.ask.{play.timing}", card=play.face.id)
    return await choices.confirm(play.game, play.card, prompt)
