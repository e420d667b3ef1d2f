"""Holding the threat forecast against sampled duels: `python -m game.devtools.forecasts`."""

import argparse
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from game.ai.bots import greedy_bot
from game.engine.decisions import END, PASS, Decision, Move
from game.engine.events import TurnBegan
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck
from game.sakura.forecast.risks import Forecast, Risk
from game.sakura.forecast.survey import outlook
from game.sakura.rules.board import LIFE
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import TokensMoved
from game.sakura.setup import new_duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import shipped

SETTINGS = ("random", "greedy", "automa", "twists")
_LAST_TURN = 30
_ANSWERS = (Kind.REACTION, Kind.CHALLENGE, Kind.DAMAGE)


class Sample(NamedTuple):
    """One of the opponent's turns, with the forecast from just before it."""

    seed: int
    turn: int
    forecast: Forecast
    risk: Risk
    lost: int
    is_careful: bool
    """The seat played no reaction, and took on aura all that it could."""

    @property
    def ceiling(self) -> int:
        return self.risk.most if self.is_careful else self.risk.worst

    @property
    def is_sound(self) -> bool:
        return self.lost <= self.ceiling or bool(self.forecast.unbounded)


def sampled_duel(setting: str, seed: int) -> Match[Duel]:
    """Seeds in a row give the second seat each form of each goddess, and each twist, in turn."""
    rng, forms = Rng(seed), catalogue().every_form()
    first = forms[seed % len(forms)]
    partner = rng.choice([form for form in forms if form.base != first.base])
    decks = [random_deck(rng), random_deck(rng, (first, partner))]
    state = new_duel(decks, rng.seed(), automa=1 if setting == "automa" else None)
    if setting == "twists":
        twists = list(shipped().values())
        give_twists(state, 1, [twists[seed % len(twists)]])
    return Match(Duel, state)


def samples(setting: str, seed: int, *, peeks: bool = False) -> Iterator[Sample]:
    """In two turns of three the defender is careful, and in the third answers at random.

    A defender who `peeks` knows every card. That makes the ceiling low, and so far easier to break.
    """
    match, rng = sampled_duel(setting, seed), Rng(seed)
    waiting: list[tuple[int, int, int, Forecast, Risk]] = []
    while (asked := match.decision) is not None and match.game.state.turn <= _LAST_TURN:
        state, log = match.game.state, match.log
        assert log is not None
        if asked.seat != state.active and _is_careful(state.turn):
            move = careful_answer(asked)
        elif setting == "greedy" and asked.seat == state.active:
            move = greedy_bot(match, rng)
        else:
            move = _random_answer(asked, rng)
        if move == END and (
            seen := outlook(_peeked(match.game) if peeks else match.game, asked.seat)
        ):
            forecast = Forecast(seen)
            waiting.append(
                (asked.seat, state.turn, len(log), forecast, forecast.at(match.game.distance))
            )
        match.answer(move)
    for seat, turn, since, forecast, risk in waiting:
        if turn < _LAST_TURN:
            lost = min(_life_lost(match, seat, since), forecast.outlook.life)
            yield Sample(seed, turn + 1, forecast, risk, lost, _is_careful(turn + 1))


def _peeked(duel: Duel) -> Duel:
    state = duel.state.copy()
    for card in state.piles.all():
        state.piles.learn(state.active, card)
    return Duel(state)


def _is_careful(turn: int) -> bool:
    return turn // 2 % 3 != 0


def careful_answer(asked: Decision) -> Move:
    if asked.kind in _ANSWERS or PASS in asked.options:
        return asked.default or PASS
    labels = dict(zip(asked.options, asked.labels, strict=False))
    return min(asked.options, key=lambda move: "life" in str(labels.get(move, "")) + str(move))


def _random_answer(asked: Decision, rng: Rng) -> Move:
    """Attacks and advances are favoured, or few turns would do any harm."""
    plays = [move for move in asked.options if move.verb in ("play", "full")]
    attacks = [move for move in plays if catalogue().side(move.cards[0]).type == "attack"]
    steps = [move for move in asked.options if move.verb in ("advance", "focus")]
    return rng.choice(
        rng.choice((attacks, attacks or plays, attacks or steps, ())) or asked.options
    )


def _life_lost(match: Match[Duel], seat: int, since: int) -> int:
    """From the end of the seat's main phase until its next turn begins."""
    assert match.log is not None
    lost = 0
    for event in match.log.after(seat, since - 1):
        if isinstance(event, TurnBegan) and event.seat == seat:
            break
        if isinstance(event, TokensMoved) and event.source == LIFE[seat].key:
            lost += event.amount
    return lost


def summary(setting: str, found: Sequence[Sample]) -> str:
    careful = [each for each in found if each.is_careful]
    figures = {
        "turns": len(found),
        "exceeded": sum(not each.is_sound for each in found),
        "unbounded": f"{mean(bool(each.forecast.unbounded) for each in found):.1%}",
        "lost": f"{mean(each.lost for each in careful):.2f}",
        "likely": f"{mean(each.risk.likely for each in careful):.2f}",
        "heavy": f"{mean(each.risk.heavy for each in careful):.2f}",
        "ceiling": f"{mean(each.risk.most for each in careful):.2f}",
        "likely within 1": f"{mean(abs(e.risk.likely - e.lost) <= 1 for e in careful):.0%}",
        "no more than heavy": f"{mean(e.lost <= e.risk.heavy for e in careful):.0%}",
        "heavy lethal": f"{mean(e.forecast.is_lethal(e.risk.heavy) for e in careful):.0%}",
        "ceiling lethal": f"{mean(e.forecast.is_lethal(e.risk.most) for e in careful):.0%}",
    }
    return f"{setting}: " + ", ".join(f"{name} {figure}" for name, figure in figures.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=len(catalogue().every_form()))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--peek", action="store_true", help="the defender knows every card")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    for setting in SETTINGS:
        found = [each for seed in seeds for each in samples(setting, seed, peeks=options.peek)]
        print(summary(setting, found))


if __name__ == "__main__":
    main()
