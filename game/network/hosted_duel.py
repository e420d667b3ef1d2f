"""One duel on the host's computer, and what each seat is told of it."""

from collections.abc import Sequence
from typing import Any

from game.engine.advice import OpenDecision
from game.engine.dealer import Conditions, Lineup
from game.engine.decisions import Move
from game.engine.match import Match
from game.games import edition
from game.network.dialects import DIALECTS
from game.network.messages import Advice
from game.storage.network_games import DuelLog

_NO_MOVE = Move("")


def replayed(game: str, lineups: Sequence[Lineup], log: DuelLog) -> Match[Any]:
    """The match after as many of the log's moves as are legal."""
    rules = edition(game)
    decks = [rules.dealer.unpack(lineup) for lineup in lineups]
    match = Match(rules.rules, rules.dealer.lay_out(decks, log.seed, Conditions(log.first)))
    if match.replay(log.moves) == len(log.moves) and log.forfeit and match.decision is not None:
        match.forfeit(*log.forfeit)
    return match


def advice_for(
    match: Match[Any], seat: int, view: object, *, forecast: bool
) -> Advice[Any, Any, Any] | None:
    """None unless the seat is asked. It depends only on what the seat knows."""
    asked, adviser = match.decision, edition(match.rules.name).adviser
    if asked is None or asked.seat != seat:
        return None
    # A pick can have thousands of answers, and a table asks about none of them.
    legal = asked.options if asked.pick is None else ()
    other_reason = adviser.why_not(match, _NO_MOVE)
    assert other_reason is not None
    dialect, shown = DIALECTS[match.rules.name], OpenDecision.of(asked)
    aims, last_move = adviser.aims(match, seat), match.last_move(seat)
    reasons = ((each, adviser.why_not(match, each)) for each in dialect.attempts(view, aims, shown))
    return Advice(
        decision=shown,
        aims=aims,
        reasons={move: why for move, why in reasons if why and why != other_reason},
        other_reason=other_reason,
        warnings={move: said for move in legal if (said := adviser.warning(match, move))},
        previews={move: dialect.plain(adviser.preview(match, move)) for move in legal},
        outlook=adviser.outlook(match, seat) if forecast else None,
        is_mid_turn=match.is_mid_turn(seat),
        can_undo=bool(last_move),
        can_cancel=match.is_part_of(last_move),
    )
