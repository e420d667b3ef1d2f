"""Spoiling a stored game with one blunder, which is picked by rule and by no search's opinion."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from game.ai.bots import new_bot
from game.ai.coach.review.choices import Turn, passage_of, turns_of
from game.ai.coach.review.signs import Faced, Passage
from game.ai.registry import profile
from game.devtools.strength.prover import Prover, TooLong
from game.devtools.strength.records import Record
from game.engine.decisions import END, PASS, Move
from game.engine.match import Match
from game.engine.retracing import PlayedGame
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES
from game.games import edition
from game.sakura.rules.damage import TO_AURA, TO_LIFE
from game.sakura.rules.seats import REBUILD
from game.spirit.choices import Question
from game.spirit.events import Battled

_OPEN_GAME = 3
"""While the lives differ by no more than this, a game counts as undecided."""
_HEAVY = 2
_PROOF_MOVES = 5_000
_EARLY_TURNS = 8


class Blunder(NamedTuple):
    kind: str
    at: int
    """The place in the history of the answer that it replaces."""
    turn: int
    move: Move


class _Spot(NamedTuple):
    turn: Turn
    passage: Passage
    faced: Faced
    match: Match[Any]
    opens_main: bool
    life: int
    life_taken: int
    """By the seat, in the whole turn as it was played."""


def _deck(spot: _Spot) -> int:
    return len(spot.faced.view.piles[f"{SEAT_NAMES[spot.turn.seat]}.deck"])


def _missed_win(spot: _Spot) -> Move | None:
    """Ends the turn in which the game was won, if that win is proved to be forced."""
    if not (spot.opens_main and spot.turn.is_won) or spot.match.position.answers:
        return None
    try:
        is_sure = Prover(spot.match, _PROOF_MOVES).is_sure_win(spot.match, Rng(0))
    except TooLong:
        return None
    return END if is_sure and spot.faced.move != END else None


def _thrown_turn(spot: _Spot) -> Move | None:
    """Ends at once a turn that took 2 life or more."""
    return END if spot.opens_main and spot.life_taken >= _HEAVY and spot.faced.move != END else None


def _needless_rebuild(spot: _Spot) -> Move | None:
    """Rebuilds with 2 cards or more left to draw."""
    is_declined = (spot.faced.kind, spot.faced.move) == ("rebuild", PASS)
    return REBUILD if is_declined and _deck(spot) >= _HEAVY and spot.life > 1 else None


def _empty_deck(spot: _Spot) -> Move | None:
    """Draws from an empty deck in place of a rebuild."""
    return PASS if spot.faced.move == REBUILD and not _deck(spot) and spot.life > _HEAVY else None


def _wrong_side(spot: _Spot) -> Move | None:
    """Takes on life an attack of 2 life or more, whose aura damage is no greater."""
    faced = spot.faced
    if faced.move != TO_AURA or spot.turn.is_own or not faced.view.attacks:
        return None
    attack = faced.view.attacks[-1]
    return TO_LIFE if max(_HEAVY, attack.aura or 0) <= (attack.life or 0) < spot.life else None


def _dropped_guard(spot: _Spot) -> Move | None:
    """Within distance 4, spends the whole turn on turning 3 aura or more into flare."""
    view = spot.faced.view
    aura = view.areas[f"{SEAT_NAMES[spot.turn.seat]}.aura"]
    ways = [move for move in spot.faced.options if move.verb == "focus"]
    is_near = view.distance <= 2 * _HEAVY and min(aura, len(ways)) > _HEAVY
    return ways[0] if spot.opens_main and is_near and spot.faced.move.verb != "focus" else None


def _skipped_mana(spot: _Spot) -> Move | None:
    """Places no mana in one of the first 8 turns."""
    return PASS if spot.faced.move.verb == "mana" and spot.turn.number <= _EARLY_TURNS else None


def _idle_turn(spot: _Spot) -> Move | None:
    """Ends at once a turn in which two cards or more were played."""
    plays = sum(each.move.verb == "play" for each in spot.passage.faced if each.kind == "main")
    return END if spot.opens_main and plays >= _HEAVY else None


def _no_block(spot: _Spot) -> Move | None:
    """Lets through an attack on the player that a stronger anima had blocked."""
    faced, view = spot.faced, spot.faced.view
    if faced.move.verb != "block" or view.attack.target is not None:
        return None
    powers = next((each.powers for each in faced.events if isinstance(each, Battled)), None)
    return PASS if powers and _HEAVY <= powers[0] < min(powers[1], spot.life) else None


def _doomed_attack(spot: _Spot) -> Move | None:
    """Sends an anima at one of greater power."""
    asked, power = spot.match.decision, spot.match.game.power
    assert isinstance(asked, Question)
    for move, cards in asked.about.items():
        if move.verb == "attack" and cards[1:] and power(cards[0]) < power(cards[1]):
            return None if any(each.move == move for each in spot.passage.faced) else move
    return None


KINDS: Mapping[str, Mapping[str, Callable[[_Spot], Move | None]]] = {
    "sakura": {
        "missed-win": _missed_win,
        "thrown-turn": _thrown_turn,
        "needless-rebuild": _needless_rebuild,
        "empty-deck": _empty_deck,
        "wrong-side": _wrong_side,
        "dropped-guard": _dropped_guard,
    },
    "spirit": {
        "missed-win": _missed_win,
        "thrown-turn": _thrown_turn,
        "skipped-mana": _skipped_mana,
        "idle-turn": _idle_turn,
        "no-block": _no_block,
        "doomed-attack": _doomed_attack,
    },
}


def pick_blunder(played: PlayedGame, seat: int, number: int) -> Blunder | None:
    """The kinds take turns by a game's `number`. One that has no place in it yields to the next."""
    kinds, spots = list(KINDS[played.game].items()), list(_spots(played, seat))
    for ahead in range(len(kinds)):
        kind, rule = kinds[(number + ahead) % len(kinds)]
        found = [
            Blunder(kind, at, spot.turn.number, move)
            for at, spot, is_open in spots
            if (is_open or rule is _missed_win) and (move := rule(spot)) is not None
        ]
        if found:
            return Rng(number).choice(found)
    return None


def spoilt(record: Record, blunder: Blunder, bot: str) -> Match[Any]:
    """The game up to the blunder, the blunder, and the rest as `bot` plays it for both seats."""
    match = record.fixture.match(logged=True)
    for at, (decision, _) in enumerate(record.replay(match)):
        if at == blunder.at:
            seat = decision.seat
            break
    match.answer(blunder.move)
    bots, rng = [new_bot(bot), new_bot(bot)], Rng(record.fixture.seed)
    while (asked := match.decision) is not None:
        in_turn = (asked.seat, asked.kind, match.game.state.turn) == (seat, "main", blunder.turn)
        if in_turn and blunder.kind == "dropped-guard":
            match.answer(next((m for m in asked.options if m.verb == blunder.move.verb), END))
        else:
            match.answer(bots[asked.seat](match, rng))
    return match


def _spots(played: PlayedGame, seat: int) -> Iterator[tuple[int, _Spot, bool]]:
    """Each with its place in the history, and whether the game was still open."""
    game, deeds = edition(played.game), profile(played.game).chronicle.deeds
    for turn in turns_of(played, seat):
        matches = [choice.moment.match(logged=True) for choice in turn.choices]
        passage, taken = passage_of(turn, matches), deeds(turn.events, seat).life_taken
        first = next((each for each in passage.faced if each.kind == game.main_decision), None)
        for choice, faced, match in zip(turn.choices, passage.faced, matches, strict=True):
            facts: dict[str, Any] = game.facts(match.game)
            own, other = (facts[f"{SEAT_NAMES[each]}.life"] for each in (seat, 1 - seat))
            spot = _Spot(turn, passage, faced, match, faced is first, own, taken)
            yield choice.at, spot, abs(own - other) <= _OPEN_GAME
