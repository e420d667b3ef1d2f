"""The defender's reaction window [9-4, 10-22]."""

from typing import TYPE_CHECKING

from game.engine.decisions import PASS, Decision, Move
from game.engine.words import Phrase, phrase
from game.sakura.rules import card_play, choices
from game.sakura.rules.board import HAND, SPECIALS
from game.sakura.rules.faces import Card
from game.sakura.rules.hooks import MAY_REACT, OTHER_ANSWERS, PAYING, OtherAnswers
from game.sakura.rules.turn_state import Attack, How

if TYPE_CHECKING:
    from game.sakura.rules.duel import Duel


async def open_window(duel: "Duel", seat: int, attack: Attack) -> None:
    """The window opens on public facts alone, so it tells the attacker nothing."""
    if attack.reacting:
        return
    held = duel.state.piles(HAND, seat) + duel.state.piles(SPECIALS, seat)
    twins: tuple[Card, ...] = ()
    if duel.state.beside_hand[seat]:
        beside, twins = card_play.beside_hand(duel, seat)
        held += beside + twins
    playable = [card for card in held if not card_play.reaction_refusal(duel, seat, card, attack)]
    others = other_answers(duel, seat, attack)
    if not (playable or others or _might_hold_one(duel, seat, attack, held)):
        return

    def explain(move: Move) -> Phrase | None:
        if move.verb == "play" and any((card.face.id,) == move.cards for card in held):
            return card_play.reaction_refusal(
                duel, seat, choices.named(held, move.cards[0]), attack
            )
        return phrase("why.reacting")

    cards: dict[Move, Card] = {}
    for card in playable:
        number = card_play.SECOND if card in twins else None
        cards.setdefault(Move("play", (card.face.id,), number), card)
    options = (*cards, PASS)
    prompt = phrase("ask.reaction", card=attack.name)
    labels: tuple[Phrase, ...] = ()
    if others and others.moves:
        prompt = others.prompt or prompt
        plays = {move: phrase("log.card", card=move.cards[0]) for move in options[:-1]}
        named = plays | {move: label for move, (label, _) in others.moves.items()}
        options, labels = (*named, PASS), (*named.values(), phrase("answer.pass.reaction"))
    kind = choices.Kind.REACTION
    move = await duel.ask(
        Decision(seat, kind, options, PASS, prompt, labels, always_asked=True, explain=explain)
    )
    if others and move in others.moves:
        await others.moves[move][1]()
    elif move != PASS:
        await card_play.play_card(duel, seat, cards[move], How.REACTION, attack)


def other_answers(duel: "Duel", seat: int, attack: Attack) -> OtherAnswers | None:
    """None when both players can tell that there is nothing to do in place of a reaction."""
    if attack.reacting or not duel.hears(OTHER_ANSWERS):
        return None
    others = duel.query(OTHER_ANSWERS, OtherAnswers(seat, attack, {}))
    return others if others.moves or others.possible else None


def _might_hold_one(duel: "Duel", seat: int, attack: Attack, held: tuple[Card, ...]) -> bool:
    """Whether, for all the attacker knows, a card hidden elsewhere could be a reaction held."""
    if duel.hears(PAYING):  # Whether an imposed cost can be met is itself a secret.
        return True
    piles = duel.state.piles
    backs = {card.face.back for card in held if not piles.knows(attack.seat, card)}
    return bool(backs) and any(
        card.face.back in backs
        and (card.face.subtype or card.face.own or duel.hears(MAY_REACT))
        and not card_play.reaction_refusal(duel, seat, card, attack)
        for card in duel.context(seat, attack.card).secret_cards()
        if card not in held
    )
