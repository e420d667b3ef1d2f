"""What a move would do and what it would give up, worked out from what the mover knows."""

from typing import NamedTuple

from game.engine.decisions import END, PASS, Move
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.engine.zones import SEATS
from game.sakura.catalogue import catalogue
from game.sakura.rules.choices import DamageDecision, Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import TokensMoved
from game.sakura.rules.faces import ALL_OUT, TERMINAL, Face
from game.sakura.rules.hooks import Damage


class Preview(NamedTuple):
    """What a move does if nobody reacts, up to the next real choice."""

    flows: tuple[TokensMoved, ...]
    choice: Damage | None
    """Damage whose side the opponent would then choose."""


def preview(match: Match[Duel], move: Move) -> Preview:
    """The move is tried in a redealt world, so the result cannot depend on any secret."""
    assert match.decision is not None
    seat = match.decision.seat
    trial = match.fork(logged=True)
    state = trial.game.state
    state.redeal(seat, Rng(0))
    state.seats = tuple(rules.passive for rules in state.seats)
    assert trial.log is not None
    since = len(trial.log)
    trial.halt = lambda _: True
    trial.answer(move)
    while trial.decision is not None and trial.decision.kind == Kind.REACTION:
        trial.answer(PASS)
    flows = [event for event in trial.log.seen_by(seat, since) if isinstance(event, TokensMoved)]
    open_choice = trial.decision.damage if isinstance(trial.decision, DamageDecision) else None
    return Preview(tuple(flows), open_choice)


def _as_it_is(match: Match[Duel], name: str) -> Face:
    """What the deciding seat's card of this name now is, should it be a copy."""
    duel, seat = match.game, match.decision and match.decision.seat
    piles = duel.state.piles
    own = (c for c in piles.all() if c.face.id == name and piles.place(c).seat == seat)
    return next(map(duel.face, own), catalogue().faces[name])


def usual_play(match: Match[Duel], card: str) -> Move:
    """What is meant by playing a card with nothing more said."""
    in_main = match.decision is not None and match.decision.kind == Kind.MAIN
    needs_full = in_main and _as_it_is(match, card).subtype == "full_power"
    return Move("full" if needs_full else "play", (card,))


def all_out_play(match: Match[Duel], card: str) -> Move | None:
    """The other way to play a card, where the full-power action would make a difference."""
    move = Move("full", (card,))
    if match.decision is None or move not in match.decision.options:
        return None
    face = _as_it_is(match, card)
    twisted = face.subtype != "full_power" and _a_twist_rewards_full_power(match.game, face)
    return move if twisted or ALL_OUT in face.keywords else None


def two_ways(match: Match[Duel], card: str) -> Phrase:
    """The question for a card that has an `all_out_play`."""
    printed = ALL_OUT in _as_it_is(match, card).keywords
    return phrase("ask.all_out" if printed else "ask.twisted_full_power", card=card)


def _a_twist_rewards_full_power(duel: Duel, face: Face) -> bool:
    held = (rule.twist for seat in SEATS for rule in duel.state.twists(seat))
    return any(
        rule.condition.how == "full_power" and (face.type == "attack" or rule.on == "played")
        for twist in held
        for rule in twist.rules
        if rule.condition
    )


def warning(match: Match[Duel], move: Move) -> Phrase | None:
    """What a main-phase move would give up for the rest of the turn, if that is easily missed."""
    decision = match.decision
    if decision is None or decision.kind != Kind.MAIN or move == END or move.verb == "full":
        return None
    others = [
        each for each in decision.options if each != END and not {*each.cards} & {*move.cards}
    ]
    if move.verb == "play" and TERMINAL in _as_it_is(match, move.cards[0]).keywords and others:
        return phrase("warn.terminal", card=move.cards[0])
    for other in others:
        if other.verb == "full" and _as_it_is(match, other.cards[0]).subtype == "full_power":
            return phrase("warn.full_power", card=other.cards[0])
    return None
