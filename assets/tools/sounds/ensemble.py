"""Plays a piece into a stereo loop."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from assets.tools.sounds.instruments import drum, flute, koto, temple_bell, wood
from assets.tools.sounds.notation import BEATS, Mark, Scale, marks, note, notes
from assets.tools.sounds.pieces import Phrase, Piece
from assets.tools.sounds.signals import Signal, echoes, peaked, samples

_UPBEAT = 0.012
"""The loop begins this long before its first note, which then masks the codec's edge."""
_LOOSENESS = 0.004
_TREMOLO_BEATS = 0.25


class Stroke(NamedTuple):
    beat: float
    sound: Signal
    level: float
    pan: float


def perform(piece: Piece) -> Signal:
    """Whatever still rings at the end is laid over the beginning, so the loop has no seam."""
    pace, rng = 60 / piece.tempo, np.random.default_rng(0)
    lengths = [len(phrase.chords.split()) * BEATS for phrase in piece.phrases]
    loop = np.zeros((2, samples(sum(lengths) * pace)))
    for number, phrase in enumerate(piece.phrases):
        for beat, sound, level, pan in _strokes(piece, phrase, pace):
            start = _UPBEAT + (sum(lengths[:number]) + beat) * pace + rng.uniform(0, _LOOSENESS)
            stress = 1.0 if beat % 2 == 0 else 0.88 if beat % 1 == 0 else 0.76
            played = peaked(sound, level * stress * phrase.force * rng.uniform(0.92, 1))
            where = (samples(start) + np.arange(len(sound))) % loop.shape[1]
            angle = (pan + 1) * np.pi / 4
            loop[:, where] += np.outer((np.cos(angle), np.sin(angle)), played)
    middle = loop.mean(axis=0)
    return np.stack([loop[side] + 0.36 * echoes(middle, 1.9, side) for side in (0, 1)], axis=1)


def _strokes(piece: Piece, phrase: Phrase, pace: float) -> Iterator[Stroke]:
    chords = phrase.chords.split()
    for bar, chord in enumerate(chords):
        strings = notes(piece.chords[chord])
        for mark in marks(phrase.figure):
            sound = koto(strings[int(mark.name)], min(2.4, (mark.beats + 1) * pace))
            yield Stroke(bar * BEATS + mark.start, sound, 0.5, -0.4)
    for mark in marks(phrase.koto) if phrase.koto else ():
        yield from _plucks(mark, piece.scale, pace)
    for mark in marks(phrase.flute) if phrase.flute else ():
        yield Stroke(mark.start, flute(note(mark.name), mark.beats * pace + 0.08), 0.2, -0.1)
    if phrase.drums:
        kit = {
            "don": (drum(38, 0.55), 0.55, 0.0),
            "ten": (drum(62, 0.13), 0.24, 0.35),
            "ka": (wood(86, 0.05), 0.13, -0.5),
            "rin": (temple_bell(86, 4), 0.1, 0.5),
        }
        for bar in range(0, len(chords), phrase.drums.count("|") + 1):
            for mark in marks(phrase.drums):
                yield Stroke(bar * BEATS + mark.start, *kit[mark.name])


def _plucks(mark: Mark, scale: Scale, pace: float) -> Iterator[Stroke]:
    pitch = note(mark.name)
    if mark.ornament == "*":
        strokes = round(mark.beats / _TREMOLO_BEATS)
        for at in range(strokes):
            level = 0.55 + 0.25 * at / strokes if at else 1
            yield Stroke(mark.start + at * _TREMOLO_BEATS, koto(pitch, 0.4), level, 0.25)
        return
    below = next(gap for gap in count(1) if (pitch - gap) % 12 in scale)
    ring = min(3.0, mark.beats * pace + 0.7)
    sound = koto(pitch, ring, below if mark.ornament == "^" else 0, mark.ornament == "~")
    yield Stroke(mark.start, sound, 1, 0.25)
