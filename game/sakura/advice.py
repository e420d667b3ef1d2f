"""What a move would do and what it would give up, worked out from what the mover knows."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.advice import Adviser
from game.engine.decisions import END, PASS, YES, Decision, Move
from game.engine.events import Event, TraitValue
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.words import Phrase, phrase
from game.engine.zones import SEATS, Audience, Viewer
from game.sakura.catalogue import catalogue
from game.sakura.forecast import survey
from game.sakura.forecast.outlook import Outlook
from game.sakura.rules import basics, card_play, main_phase
from game.sakura.rules.attack_stats import LACERATED
from game.sakura.rules.board import HAND, SPECIALS, USED
from game.sakura.rules.choices import DamageDecision, Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import AttackReached, ResolutionReplaced, TokensMoved
from game.sakura.rules.faces import ALL_OUT, TERMINAL, Face
from game.sakura.rules.hooks import INSTEAD_OF_RESOLVING, OTHER_PLAYS
from game.sakura.rules.turn_state import How


class DamageChoice(NamedTuple):
    seat: int
    aura: int | None
    life: int | None
    lacerated: bool = False


class Preview(NamedTuple):
    """What a move does if nobody reacts, up to the next real choice."""

    flows: tuple[TokensMoved, ...]
    choice: DamageChoice | None
    """Damage whose side the opponent would then choose."""
    fails: bool = False
    """The attack card would be spent, and its attack never made."""
    cases: tuple[tuple[str, "Preview"], ...] = ()
    """In place of all that, where a secret decides: what each of its values brings, by term."""


class Plays(NamedTuple):
    """What playing one card can mean."""

    usual: Move
    all_out: Move | None
    which: Phrase | None
    """The question that tells the two apart."""


class Aims(NamedTuple):
    plays: dict[str, Plays]
    """By id, for the seat's hand and special cards. Empty unless the decision is of plays."""
    no_cover: dict[str, Phrase]
    """For each basic action, what to say when no card can be covered to pay for it."""
    refused: tuple[Move, ...] = ()
    """Other ways to play a card that are worth showing, though they cannot be taken now."""


class DuelAdviser(Adviser):
    def aims(self, match: Match[Duel], viewer: Viewer) -> Aims:
        duel, decision = match.game, match.decision
        assert decision is not None
        seat, piles = decision.seat, duel.state.piles
        zones = (HAND, SPECIALS, USED) if decision.kind in (Kind.MAIN, Kind.REACTION) else ()
        beside, twins = card_play.beside_hand(duel, seat) if zones else ((), ())
        held = [card.face.id for zone in zones for card in piles(zone, seat)]
        plays = {card: _plays(match, card) for card in (*held, *(c.face.id for c in beside))}
        plays |= {twin_name(c.face.id): _of_twin(plays[c.face.id]) for c in twins}
        first = tuple(card.face.id for card in piles(HAND, seat)[:1])
        actions = dict.fromkeys((*basics.FIVE, *basics.known(duel, seat)))
        return Aims(
            plays,
            {name: _no_cover(decision, Move(name, first)) for name in actions},
            tuple(main_phase.refused_plays(duel, seat)) if decision.kind == Kind.MAIN else (),
        )

    def preview(self, match: Match[Duel], move: Move) -> Preview:
        return preview(match, move)

    def outlook(self, match: Match[Duel], seat: int) -> Outlook | None:
        return survey.outlook(match.game, seat)

    def warning(self, match: Match[Duel], move: Move) -> Phrase | None:
        return warning(match, move) or super().warning(match, move)


def preview(match: Match[Duel], move: Move) -> Preview:
    """The move is tried in a redealt world, so the result cannot depend on any secret."""
    assert match.decision is not None
    state, foe = match.game.state, 1 - match.decision.seat
    for trait in state.goddess_traits(foe):
        if trait.terms and state.audience(trait, foe) is Audience.HOLDER:
            cases = tuple(
                (term, _preview(match, move, {trait.keys[foe]: value}))
                for value, term in trait.terms.items()
            )
            if any(case != cases[0][1] for _, case in cases):
                return Preview((), None, cases=cases)
    return _preview(match, move, {})


def _preview(match: Match[Duel], move: Move, secrets: Mapping[str, TraitValue]) -> Preview:
    trial, events = _tried(match, move, secrets)
    stages = (e.stage for e in events if isinstance(e, AttackReached) and not e.attack.generated)
    fails = "out_of_range" in stages
    flows = [event for event in events if isinstance(event, TokensMoved)]
    damage = trial.decision.damage if isinstance(trial.decision, DamageDecision) else None
    if damage is None:
        return Preview(tuple(flows), None, fails)
    choice = DamageChoice(damage.seat, damage.aura, damage.life, LACERATED in damage.keywords)
    return Preview(tuple(flows), choice, fails)


def _tried(
    match: Match[Duel], move: Move, secrets: Mapping[str, TraitValue] | None = None
) -> tuple[Match[Duel], list[Event]]:
    assert match.decision is not None
    seat = match.decision.seat
    trial = match.fork(logged=True)
    state = trial.game.state
    state.redeal(seat, Rng(0))
    state.traits.update(secrets or {})
    state.seats = tuple(rules.passive for rules in state.seats)
    assert trial.log is not None
    since = len(trial.log)
    trial.halt = lambda _: True
    trial.answer(move)
    while trial.decision is not None and trial.decision.kind in (Kind.REACTION, Kind.CHALLENGE):
        trial.answer(PASS)
    return trial, trial.log.seen_by(seat, since)


def _plays(match: Match[Duel], card: str) -> Plays:
    all_out = all_out_play(match, card)
    return Plays(usual_play(match, card), all_out, _two_ways(match, card) if all_out else None)


def twin_name(card: str) -> str:
    """What `Aims.plays` calls a card beside the hand that has a twin in it."""
    return f"{card}#{card_play.SECOND}"


def _of_twin(plays: Plays) -> Plays:
    usual, all_out, which = plays
    second = card_play.SECOND
    return Plays(usual._replace(number=second), all_out and all_out._replace(number=second), which)


def _no_cover(decision: Decision, cover: Move) -> Phrase:
    if decision.kind == Kind.BASIC:
        return phrase("why.free_action")
    if decision.kind != Kind.MAIN:
        return phrase("why.answer_first")
    return decision.why_not(cover) or phrase("why.no_card_to_cover")


def _as_it_is(match: Match[Duel], name: str) -> Face:
    """What the deciding seat's card of this name now is, should it be a copy."""
    duel, seat = match.game, match.decision and match.decision.seat
    piles = duel.state.piles
    own = (c for c in piles.all() if c.face.id == name and piles.place(c).seat == seat)
    return next(map(duel.face, own), catalogue().faces[name])


def usual_play(match: Match[Duel], card: str) -> Move:
    """What is meant by playing a card with nothing more said."""
    in_main = match.decision is not None and match.decision.kind == Kind.MAIN
    declared = match.game.state.action is How.FULL_POWER
    needs_full = in_main and (declared or _as_it_is(match, card).subtype == "full_power")
    return Move("full" if needs_full else "play", (card,))


def all_out_play(match: Match[Duel], card: str) -> Move | None:
    """The other way to play a card, where the full-power action would make a difference."""
    move = Move("full", (card,))
    if match.decision is None or move not in match.decision.options:
        return None
    if match.game.state.action is How.FULL_POWER:  # It was declared, so there is no other way.
        return None
    face = _as_it_is(match, card)
    twisted = face.subtype != "full_power" and _a_twist_rewards_full_power(match.game, face)
    return move if twisted or ALL_OUT in face.keywords or OTHER_PLAYS in face.own else None


def _two_ways(match: Match[Duel], card: str) -> Phrase:
    """The question for a card that has an `all_out_play`."""
    if OTHER_PLAYS in _as_it_is(match, card).own:
        return phrase("ask.either_action", card=card)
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


def _may_hide_a_loss(decision: Decision, move: Move) -> bool:
    """Plain damage says on its button what it takes, and a reaction is not why a player loses."""
    if isinstance(decision, DamageDecision) and decision.damage is not None:
        return LACERATED in decision.damage.keywords
    plays = decision.kind == Kind.MAIN and move.verb in ("play", "full")
    return plays or decision.kind == Kind.OPTION or (decision.kind == Kind.CONFIRM and move == YES)


def warning(match: Match[Duel], move: Move) -> Phrase | None:
    """What a move would give up, the duel or the rest of the turn, if that is easily missed."""
    decision = match.decision
    if decision is not None and _may_hide_a_loss(decision, move):
        result = _tried(match, move)[0].game.state.result
        if result is not None and result.winner == 1 - decision.seat:
            return phrase("warn.loses")
    if move.verb in ("play", "full") and match.game.hears(INSTEAD_OF_RESOLVING):
        for event in _tried(match, move)[1]:
            if isinstance(event, ResolutionReplaced):
                return phrase("warn.replaced", card=event.card, card_by=event.by)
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
