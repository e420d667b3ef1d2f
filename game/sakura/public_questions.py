"""Which of the duel's decisions need no hidden card, and so no curtain."""

from game.engine.advice import OpenDecision
from game.engine.decisions import Decision
from game.engine.match import Match
from game.engine.public_questions import PublicQuestion, after_declining
from game.engine.words import phrase
from game.engine.zones import ONLOOKER, Audience
from game.sakura.rules.board import ENHANCEMENTS, IN_USE, USED
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import DamageDealt
from game.sakura.rules.state import DuelState

_OF_THE_TABLE = (
    *(Kind.DAMAGE, Kind.TAKE, Kind.CHARGE),
    *(Kind.REBUILD, Kind.ACTION, Kind.BASIC, Kind.CHALLENGE),
)
_OF_A_CARD = (Kind.OPTION, Kind.CONFIRM, Kind.ORDER)


def public_question(match: Match[Duel]) -> PublicQuestion | None:
    decision, state = match.decision, match.game.state
    if decision is None or decision.prompt is None:
        return None
    seat = decision.seat
    if decision.kind == Kind.REACTION:
        return _defence(match, seat)
    if _is_public(state, decision):
        return PublicQuestion(seat, decision.prompt, OpenDecision.of(decision))
    return None


def _defence(match: Match[Duel], seat: int) -> PublicQuestion:
    """Not reacting, together with the side that then takes the damage."""
    prompt = phrase("ask.reaction", card=match.game.state.attacks[-1].name)
    trial = after_declining(match)
    assert trial.log is not None
    dealt = next((e for e in trial.log.seen_by(ONLOOKER) if isinstance(e, DamageDealt)), None)
    then, toll = trial.decision, None
    if dealt is None and then is not None and (then.seat, then.kind) == (seat, Kind.DAMAGE):
        return PublicQuestion(seat, prompt, OpenDecision.of(then), Kind.REACTION)
    if (
        dealt
        and (dealt.seat, dealt.harm) == (seat, "attack")
        and bool(dealt.aura) != bool(dealt.life)
    ):
        side = "aura" if dealt.aura else "life"
        toll = phrase(f"answer.{side}", aura=dealt.aura or 0, life=dealt.life or 0)
    return PublicQuestion(seat, prompt, None, Kind.REACTION, toll)


def _is_public(state: DuelState, decision: Decision) -> bool:
    """One that is always asked has answers that hidden cards decide. In doubt, it is private."""
    if decision.always_asked:
        return False
    if decision.pick is not None:
        face_up = {place.key for place in state.piles.by_place if not place.hidden_from}
        return bool(decision.pick.places) and face_up.issuperset(decision.pick.places)
    if decision.kind in _OF_A_CARD:
        named = _named(decision)
        return bool(named) and named <= _open_sources(state, decision.seat)
    return decision.kind in _OF_THE_TABLE


def _named(decision: Decision) -> set[str]:
    said = (*filter(None, [decision.prompt]), *decision.labels)
    blanks = (blank for each in said for blank in each.values.items())
    named = {str(value) for name, value in blanks if name.startswith("card")}
    return named.union(*(move.cards for move in decision.options))


def _open_sources(state: DuelState, seat: int) -> set[str]:
    """The cards in play whose questions to a seat are public.

    Its own are not if it has a secret mechanism, since the answer may be the secret.
    """
    audiences = [
        *(trait.audience for trait in state.goddess_traits(seat)),
        *(zone.audience for zone in state.goddess_zones(seat)),
    ]
    seats = (1 - seat,) if Audience.HOLDER in audiences else (seat, 1 - seat)
    in_play = (state.piles(zone, each) for zone in (IN_USE, ENHANCEMENTS, USED) for each in seats)
    return {card.face.id for pile in in_play for card in pile}
