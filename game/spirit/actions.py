"""The turn player's free actions (P5): which are legal, why others are not, and taking one."""

from typing import TYPE_CHECKING

from game.engine.decisions import END, Move
from game.engine.words import Phrase, phrase
from game.spirit import attacks, choices, effects, field, players
from game.spirit.board import BOOSTED, FIELD, GRAVEYARD, HAND
from game.spirit.faces import Card
from game.spirit.play import Play

if TYPE_CHECKING:
    from game.spirit.spirit_game import SpiritGame


async def take_action(game: "SpiritGame") -> bool:
    """Do one thing, with all that it sets off, and say whether the turn goes on."""
    seat = game.state.active
    about = _legal(game, seat)
    move = await game.ask(
        choices.Question(
            seat,
            choices.Kind.MAIN,
            (*about, END),
            prompt=phrase("spirit.ask.main"),
            always_asked=True,
            explain=lambda move: _refusal(game, seat, move) or phrase("spirit.why.answer_main"),
            about=about,
        )
    )
    if move == END:
        return False
    cards = about[move]
    if move.verb == "play":
        await effects.play_card(game, cards[0])
    elif move.verb == "attack":
        await attacks.attack(game, *cards)
    elif move.verb == "use":
        await _use(game, cards[0])
    else:
        _boost(game, cards[0])
    await effects.settle(game)
    return True


def _legal(game: "SpiritGame", seat: int) -> dict[Move, tuple[Card, ...]]:
    state = game.state
    hand, mana = state.piles(HAND, seat), state.mana[seat]
    affordable = [card for card in hand if (card.face.cost or 0) <= mana]
    about = choices.by_id("play", [c for c in affordable if not effects.play_refusal(game, c)])
    mine = choices.field_names(game, seat)
    if attackers := [card for card in mine if not attacks.attacker_refusal(game, card)]:
        theirs = choices.field_names(game, 1 - seat)
        targets = [card for card in theirs if not attacks.target_refusal(game, seat, card)]
        for card in attackers:
            about[Move("attack", (mine[card],))] = (card,)
            for target in targets:
                about[Move("attack", (mine[card], theirs[target]))] = (card, target)
    for card, name in mine.items():
        if state.units[card].face.use_cost is not None and not _use_refusal(game, card):
            about[Move("use", (name,))] = (card,)
    if fallen := [c for c in state.piles(GRAVEYARD, seat) if c.face.use_zone is GRAVEYARD]:
        about |= choices.by_id("use", [card for card in fallen if not _use_refusal(game, card)])
    if state.boost[seat]:
        about |= choices.by_id("boost", hand)
    return about


def _use_refusal(game: "SpiritGame", card: Card) -> Phrase | None:
    face, unit = game.face(card), game.state.units.get(card)
    if face.use_cost is None:
        why = "no_use"
    elif game.state.piles.place(card).zone is not face.use_zone:
        why = f"use_from_{face.use_zone.name}"
    elif unit and not unit.has_text:
        why = "purified"
    elif unit and unit.used:
        why = "already_used"
    else:
        return effects.unaffordable(game, card.owner, face.use_cost) or effects.blank(
            Play(game, card, face, "use"), face.abilities["use"]
        )
    return phrase(f"spirit.why.{why}", card=face.id)


async def _use(game: "SpiritGame", card: Card) -> None:
    face = game.face(card)
    players.pay(game, card.owner, face.use_cost or 0)
    if face.use_zone is FIELD:
        game.mark(card, used=True)
    await effects.activate(Play(game, card, face, "use"), face.abilities["use"])
    field.check_power(game, card.owner)


def _boost(game: "SpiritGame", card: Card) -> None:
    game.state.boost[card.owner] = False
    game.state.boost_unspent = True
    game.move_card(card, BOOSTED.places[card.owner])
    players.change_mana(game, card.owner, active=1)


def _refusal(game: "SpiritGame", seat: int, move: Move) -> Phrase | None:
    state = game.state
    if move.verb == "mana":
        return phrase("spirit.why.mana_at_start")
    if move.verb == "boost" and not state.boost[seat]:
        return phrase("spirit.why.boost_first" if seat == state.first else "spirit.why.boost_used")
    if not move.cards:
        return None
    name = move.cards[0]
    if move.verb in ("play", "boost"):
        card = choices.named(state.piles(HAND, seat), name)
        return effects.play_refusal(game, card) if card else effects.not_in_hand(move)
    if move.verb not in ("attack", "use"):
        return None
    card = choices.on_field(game, seat, name)
    if move.verb == "use":
        fallen = choices.named(state.piles(GRAVEYARD, seat), name)
        if fallen and (card is None or card.owner != seat or fallen.face.use_zone is GRAVEYARD):
            card = fallen
    if card is None or card.owner != seat:
        return attacks.not_yours(move)
    if move.verb == "use":
        return _use_refusal(game, card)
    if (reason := attacks.attacker_refusal(game, card)) or len(move.cards) == 1:
        return reason
    if target := choices.on_field(game, 1 - seat, move.cards[1]):
        return attacks.target_refusal(game, seat, target)
    return phrase("spirit.why.not_on_field", card=choices.parts(move.cards[1])[1])
