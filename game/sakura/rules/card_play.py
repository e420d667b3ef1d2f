"""Playing a card: whether it may be played, and what then happens [9-2]."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from game.engine.words import Phrase, phrase
from game.sakura.rules import attack_stats, attacks, choices, enhancements, tokens, triggers
from game.sakura.rules.board import DUST, FLARE, IN_USE
from game.sakura.rules.events import CardPlayed, ResolutionReplaced
from game.sakura.rules.faces import NORMAL, SPECIAL, TERMINAL, Card, Face
from game.sakura.rules.hooks import (
    BEFORE_LEAVING,
    BEFORE_RESOLVING,
    CARD_PLAYED,
    CARD_RESOLVED,
    COST,
    INSTEAD_OF_RESOLVING,
    IS_TERMINAL,
    MAY,
    MAY_REACT,
    ON_PLAY,
    OTHER_COSTS,
    PAY_COST,
    PAYING,
    Amount,
    Flow,
    Grant,
    Permit,
    Resolving,
)
from game.sakura.rules.turn_state import PLAIN, PLAYED, Attack, How, PlayOptions, TurnRecord

if TYPE_CHECKING:
    from game.sakura.rules.card_context import Play
    from game.sakura.rules.duel import Duel

SECOND = 2
AFTER_TERMINAL = phrase("why.terminal")
_NOT_A_REACTION = phrase("why.not_reaction")
_UNDEFINED = phrase("why.undefined")
_BARRED = {NORMAL: attack_stats.NO_NORMAL_REACTIONS, SPECIAL: attack_stats.NO_SPECIAL_REACTIONS}


def cost(duel: "Duel", seat: int, card: Card, how: How = How.NORMAL) -> int:
    face = duel.face(card)
    if face.cost is None or not duel.state.seats[seat].pays_costs:
        return 0
    if COST not in face.own and not duel.hears(COST):
        return face.cost
    return duel.amount(COST, Amount(seat, face.cost, card), duel.context(seat, card, how))


def attack_of(
    duel: "Duel", seat: int, card: Card, how: How, options: PlayOptions = PLAIN
) -> Attack | None:
    """The attack that playing the card would make, if it is an attack card."""
    attack = _attack(seat, card, duel.face(card), how, options)
    if attack and duel.challenged is not None and duel.challenged.instance is card:
        attack.came_from = duel.challenged.came_from
    return attack


def _attack(seat: int, card: Card, face: Face, how: How, options: PlayOptions) -> Attack | None:
    if face.stats is None:
        return None
    return Attack(seat, card, face, options.stats or face.stats, how, options.changes)


def refusal(
    duel: "Duel",
    seat: int,
    card: Card,
    how: How,
    against: Attack | None = None,
    options: PlayOptions = PLAIN,
) -> Phrase | None:
    """Why a card cannot be played, timing aside."""
    if duel.state.terminal[seat] and duel.is_spent(seat):
        return AFTER_TERMINAL
    face = duel.face(card)
    if face.type == "undefined":
        return _UNDEFINED
    if MAY in face.own or duel.hears(MAY):
        permit = Permit("play", seat, card, how, against, options=options)
        if banned := duel.query(MAY, permit, duel.context(seat, card, how, against)).refusal:
            return banned
    if face.cost is not None and not options.free:
        price, flare = cost(duel, seat, card, how), duel.state.tokens[FLARE[seat]]
        if price > flare:
            return _too_dear(price, flare)
    if face.distance_limit is not None and duel.distance not in face.distance_limit:
        limit = attack_stats.range_text(face.distance_limit)
        return phrase("why.distance_limit", range=limit, distance=duel.distance)
    attack = _attack(seat, card, face, how, options)
    return attacks.refusal(duel, attack) if attack else None


@cache
def _too_dear(price: int, flare: int) -> Phrase:
    return phrase("why.cost", cost=price, flare=flare)


def playable(duel: "Duel", seat: int, cards: Iterable[Card], how: How) -> list[Card]:
    """Those that `refusal` would let through. Most need no more than their printed numbers."""
    state, heard = duel.state, duel.listeners
    if state.terminal[seat] or not state.seats[seat].pays_costs:
        return [card for card in cards if not refusal(duel, seat, card, how)]
    flare, distance, found = state.tokens[FLARE[seat]], duel.distance, []
    bans, repriced = MAY in heard, COST in heard
    for card in cards:
        face = duel.face(card) if card.face.changeable else card.face
        if face.cost and face.cost > flare and not repriced and COST not in face.own:
            continue
        if bans or not face.is_plain or (repriced and face.cost is not None):
            if not refusal(duel, seat, card, how):
                found.append(card)
        elif face.stats is None:
            found.append(card)
        elif attacks.may_be_modified(duel, face):
            if not attacks.refusal(duel, Attack(seat, card, face, face.stats, how)):
                found.append(card)
        elif distance in face.stats.range:
            found.append(card)
    return found


def beside_hand(duel: "Duel", seat: int) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Those cards, and apart from them any with a twin in the hand, which a move calls `SECOND`."""
    cards, in_hand = duel.beside_hand(seat), [card.face for card in duel.hand(seat)]
    twins = tuple([card for card in cards if card.face in in_hand])
    return tuple([card for card in cards if card not in twins]), twins


def is_reaction(duel: "Duel", seat: int, card: Card) -> bool:
    face = duel.face(card)
    if face.subtype == "reaction":
        return True
    if MAY_REACT not in face.own and not duel.hears(MAY_REACT):
        return False
    return duel.query(MAY_REACT, Grant(seat, card), duel.context(seat, card)).granted


def reaction_refusal(duel: "Duel", seat: int, card: Card, attack: Attack) -> Phrase | None:
    if not is_reaction(duel, seat, card):
        return _NOT_A_REACTION
    if attack.reacting:
        return phrase("why.reaction_to_reaction")
    keywords = attacks.values(duel, attack).keywords
    of_type = attack_stats.NO_REACTIONS_OF_TYPE.get(duel.face(card).type)
    for barred in (attack_stats.NO_REACTIONS, _BARRED.get(card.face.back), of_type):
        if barred is not None and barred in keywords:
            return phrase("why.no_reactions", term=barred)
    return refusal(duel, seat, card, How.REACTION, attack)


async def play_card(
    duel: "Duel",
    seat: int,
    card: Card,
    how: How,
    against: Attack | None = None,
    options: PlayOptions = PLAIN,
) -> None:
    """Play a card that `refusal` has let through."""
    state = duel.state
    play = duel.context(seat, card, how, against)
    face = play.fixed = play.card
    play.options = options
    price = 0 if options.free else cost(duel, seat, card, how)
    purse = state.seats[seat].purse(duel, seat, card)
    if duel.log is not None and options.challenge is None:
        _tell_played(play, how)
    play.came_from = duel.move_card(card, IN_USE.places[seat]).zone
    if price or OTHER_COSTS in face.own or PAYING in duel.listeners:
        await pay(play, price)
    if options.challenge is not None:
        outer, duel.challenged = duel.challenged, play
        try:
            stands = await options.challenge(play)
        finally:
            duel.challenged = outer
        if not stands:
            await duel.settle()
            return
        options = play.options  # What came of the challenge may bear on the attack.
        _tell_played(play, how)
    copied = None if face is card.face or face.is_side_of(card.face) else face
    state.turn_records += (TurnRecord(seat, PLAYED, card, purse, copied),)
    if against is not None:
        against.reacted = True
    duel.announce(CARD_PLAYED, play)
    await duel.settle()
    if INSTEAD_OF_RESOLVING in duel.listeners and await _is_replaced(play):
        return

    attack = _attack(seat, card, face, how, options)
    if attack:
        attack.reacting = against is not None
        attack.came_from = play.came_from
    if BEFORE_RESOLVING in duel.listeners and await _is_foiled(play, attack):
        pass
    elif attack:
        await attacks.resolve(play, attack)
    elif face.type == "enhancement":
        await enhancements.deploy(play)
    else:
        await play.resolve_text(ON_PLAY)

    if state.piles.place(card).zone is IN_USE:
        await leave_use(play)
    if is_terminal(duel, seat, card, face):
        state.terminal[seat] = True
    duel.announce(CARD_RESOLVED, play)
    triggers.release(duel, play.delayed)
    await duel.settle()


def _tell_played(play: "Play", how: How) -> None:
    printed, now = play.instance.face.id, play.card.id
    play.duel.emit(CardPlayed(play.seat, printed, how, None if now == printed else now))


async def _is_replaced(play: "Play") -> bool:
    """A card whose resolution is replaced has no text, no Terminal and no aftermath [10-30]."""
    duel = play.duel
    offers = [] if duel.is_trial else triggers.due(duel, INSTEAD_OF_RESOLVING, play)
    if not offers:
        return False
    offer = offers[await choices.next_effect(duel, [each.play.name for each in offers])]
    duel.emit(ResolutionReplaced(play.seat, play.card.id.partition(".")[0], offer.play.name))
    await offer.listener.run(offer.play, play)
    if play.zone is IN_USE:
        await leave_use(play)
    await duel.settle()
    return True


async def _is_foiled(play: "Play", attack: Attack | None) -> bool:
    resolving = Resolving(play, attack)
    if not play.duel.is_trial:
        play.duel.announce(BEFORE_RESOLVING, resolving)
        await play.duel.settle()
    return resolving.foiled


async def pay(play: "Play", price: int) -> None:
    """A card's cost in flare, its additional costs, and those that other text imposes [9-3]."""
    duel, seat, text = play.duel, play.seat, play.card.own
    if price and PAY_COST in text:
        for listener in text[PAY_COST]:
            await listener.run(play, price)
    elif price:
        await tokens.move(duel, Flow(FLARE[seat], DUST, price, "cost", seat, card=play.instance))
    if not play.options.no_other_costs:
        await play.resolve_text(OTHER_COSTS)
    for imposed in triggers.due(duel, PAYING, play):
        await imposed.listener.run(imposed.play, play)


async def leave_use(play: "Play") -> None:
    """Put a played card away, unless its own text takes it elsewhere. No state check runs."""
    if BEFORE_LEAVING in play.card.own:
        await play.resolve_text(BEFORE_LEAVING)
        if play.zone is not IN_USE:
            return
    if play.options.leaves is None:
        play.duel.put_away(play.instance)
    else:
        await play.options.leaves(play)


def is_terminal(duel: "Duel", seat: int, card: Card, face: Face) -> bool:
    if IS_TERMINAL in face.own and TERMINAL not in face.keywords:
        return duel.query(IS_TERMINAL, Grant(seat, card), duel.context(seat, card)).granted
    return TERMINAL in face.keywords
