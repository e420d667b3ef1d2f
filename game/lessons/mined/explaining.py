"""Why a training puzzle's solution works. Each claim is read off its proof or a line played out."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from game.engine.decisions import END, Move
from game.engine.words import Phrase, phrase
from game.lessons.level import Level
from game.lessons.mined import duel_points, spirit_points
from game.lessons.mined.beats import Beat, Sentence, played, told
from game.lessons.mined.proof import DEFENDING, REBUILD, Choice, Proof
from game.lessons.mined.texts import is_attack
from game.lessons.notation import LEARNER

_MOST_POINTS = 3
_NEXT, _STOP = phrase("coach.join.next"), phrase("coach.join.stop")


class Explanation(NamedTuple):
    idea: tuple[Sentence, ...]
    line: Sentence
    """The solution, with the opponent's moves."""


def explain(level: Level) -> Explanation:
    """It uses the puzzle's search, and may be shared out by `search.within`."""
    proof = Proof(level)
    beats = played(level, (each.move for each in proof.line))
    if is_attack(proof.theme):
        idea = (*_rebuilding(proof), *_points(proof, beats), *_false_start(proof, beats))
        return Explanation(idea, (phrase("mined.line.win"), *told(beats), _STOP))
    idea = (*_points(proof, beats), *_refutation(proof))
    return Explanation(idea, (phrase("mined.line.survive"), *_as_attack(beats), _STOP))


def _points(proof: Proof, beats: Sequence[Beat]) -> list[Sentence]:
    crucial = [at for at, each in enumerate(proof.line) if each in proof.crucial]
    game = duel_points if proof.level.game == "sakura" else spirit_points
    attacks = is_attack(proof.theme)
    found = game.attack_points(beats) if attacks else game.defence_points(beats, crucial)
    return list(islice(found, _MOST_POINTS))


def _rebuilding(proof: Proof) -> Iterator[Sentence]:
    if proof.theme == "rebuild":
        rebuilds = proof.own[0].move == REBUILD
        yield (phrase("mined.rebuild.yes" if rebuilds else "mined.rebuild.no"),)


def _false_start(proof: Proof, beats: Sequence[Beat]) -> Iterator[Sentence]:
    """The first place at which a card of the solution could be played too soon."""
    for at, choice in enumerate(proof.line):
        if choice in proof.crucial and choice.node.kind == proof.level.edition.main_decision:
            later = (each.move for each in proof.line[at + 1 :] if each.node.seat == LEARNER)
            wrong = choice.wrong
            if early := next((move for move in later if _is_card(move) and move in wrong), None):
                hasty = played(proof.level, [*(each.move for each in proof.line[:at]), early])[-1]
                yield (
                    phrase("mined.order.open"),
                    *beats[at].step.says,
                    phrase("mined.order.before"),
                    *hasty.step.says,
                    phrase("mined.order.close"),
                )
                return


def _refutation(proof: Proof) -> Iterator[Sentence]:
    """Of the wrong answer to the key question that holds out longest."""
    key = proof.own[0]
    at = proof.line.index(key)
    wrong, *rest = max((_lost_line(proof, key, move)[at:] for move in key.wrong), key=len)
    opening = (phrase("mined.wrong.open"), *wrong.step.says)
    if attack := _as_attack(rest):
        yield (*opening, phrase("mined.wrong.forced"), *attack, _STOP)
    else:
        yield (*opening, phrase("mined.wrong.loses"))


def _lost_line(proof: Proof, key: Choice, move: Move) -> list[Beat]:
    before = (each.move for each in proof.line[: proof.line.index(key)])
    return played(proof.level, [*before, move], on=True)


def _as_attack(beats: Sequence[Beat]) -> Sentence:
    """The opponent's cards and basic actions, with the solver's defence in brackets."""
    said = (
        beat
        for beat in beats
        if (beat.step.kind in DEFENDING if beat.seat == LEARNER else beat.step.kind == "main")
        and beat.step.move != END
    )
    pieces: list[Phrase] = []
    for seat, run in groupby(said, lambda beat: beat.seat):
        listed = [piece for beat in run for piece in (_NEXT, *beat.step.says)]
        if seat != LEARNER:
            pieces += listed
        elif pieces:
            pieces += [phrase("mined.line.you"), *listed[1:], phrase("coach.line.replied")]
    return tuple(pieces[1:])


def _is_card(move: Move) -> bool:
    return move.verb in ("play", "attack")
