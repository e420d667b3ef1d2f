"""Strings, flute, drums, bells and air. A note is a MIDI number: 62 is the D above middle C."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from assets.tools.sounds.notation import notes
from assets.tools.sounds.signals import Signal, band, faded, mix, noise, peaked, phase, times

_HIGHEST = 12000

Mode = tuple[float, float, float]
"""A partial's frequency ratio, level and rate of decay."""


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def struck(frequency: float, seconds: float, modes: Sequence[Mode]) -> Signal:
    at = times(seconds)
    signal = np.zeros(len(at))
    for ratio, level, decay in modes:
        if ratio * frequency < _HIGHEST:
            ringing = np.sin(2 * np.pi * frequency * ratio * at)
            signal += level * np.exp(-5 * decay * at / seconds) * ringing
    return faded(signal, fall=seconds / 5)


def chime(note: float, seconds: float = 0.45) -> Signal:
    modes = ((1, 1, 1), (2, 0.18, 1.8), (3, 0.06, 3), (4.2, 0.06, 6))
    return struck(hertz(note), seconds, modes)


def metal(note: float, seconds: float = 0.5) -> Signal:
    """A free bar, such as a blade."""
    modes = ((1, 1, 1), (1.007, 0.7, 1), (1.52, 0.4, 1.5), (2.76, 0.5, 2), (5.4, 0.2, 3.5))
    return struck(hertz(note), seconds, modes)


def temple_bell(note: float, seconds: float = 2.4) -> Signal:
    """Its partials come in close pairs, which beat."""
    modes = ((1, 1, 0.8), (2, 0.7, 1), (3, 0.5, 1.3), (4.2, 0.35, 2), (5.4, 0.25, 3), (8.2, 0.1, 6))
    pairs = [(ratio * 1.012, level / 2, decay) for ratio, level, decay in modes]
    return struck(hertz(note), seconds, (*modes, *pairs))


def wood(note: float, seconds: float = 0.08) -> Signal:
    return struck(hertz(note), seconds, ((1, 1, 1.2), (1.58, 0.4, 2), (2.6, 0.25, 3.5)))


@cache
def koto(note: float, seconds: float = 1.2, pressed: int = 0, shaken: bool = False) -> Signal:
    """A stiff string, picked near its bridge, over a hollow body.

    The left hand may press the note up from `pressed` semitones below (oshide), or shake it (yuri).
    """
    at = times(seconds)
    bend = 0.12 * np.exp(-at * 30)  # A string is sharp while the pluck still stretches it.
    bend -= pressed * (1 - np.sin(np.pi / 2 * np.clip((at - 0.1) / 0.14, 0, 1)) ** 2)
    if shaken:
        bend += 0.22 * np.clip((at - 0.3) / 0.4, 0, 1) * np.sin(2 * np.pi * 5.2 * at)
    frequency = hertz(note)
    angle, string = phase(frequency * 2 ** (bend / 12)), np.zeros(len(at))
    for n in range(1, min(24, int(_HIGHEST / frequency)) + 1):
        body = 1 + sum(np.exp(-8 * np.log2(n * frequency / peak) ** 2) for peak in (420, 1150))
        level = np.sin(n * np.pi * 0.13) / n**1.3 * body
        decay = 1.1 + n * frequency / 520
        dying = 0.6 * np.exp(-at * decay * 3.5) + 0.4 * np.exp(-at * decay * 0.8)
        string += level * dying * np.sin(n * (1 + 0.00004 * n * n) * angle)
    pick = air(0.025, 3200, 1800, 0.05, round(note))
    signal = mix((0, 1, string), (0, 0.16, pick), (0, 0.12, wood(54, 0.05)))
    return faded(signal, fall=min(0.25, seconds / 3))


def flute(note: float, seconds: float) -> Signal:
    """A bamboo flute: it scoops up to the note on a puff of breath, and wavers late."""
    at = times(seconds)
    waver = np.clip((at - 0.35) / 0.6, 0, 1) * np.sin(2 * np.pi * 5 * at)
    angle = phase(hertz(note) * 2 ** ((0.16 * waver - 0.7 * np.exp(-at * 22)) / 12))
    tone = sum(level * np.sin(n * angle) for n, level in enumerate((1, 0.22, 0.2, 0.05, 0.03), 1))
    wind = noise(seconds, round(note))
    breath = peaked(band(wind, hertz(note), 0.25)) + 0.5 * peaked(band(wind, 2600, 1.5))
    swell = (0.75 + 0.25 * np.sin(np.pi * at / seconds)) * (1 + 0.1 * waver)
    return faded((tone + breath * (0.2 + 0.5 * np.exp(-at * 12))) * swell, 0.06, 0.12)


@cache
def drum(note: float, seconds: float = 0.5) -> Signal:
    """A skin whose pitch drops as it settles. The stick's slap carries on small speakers."""
    at = times(seconds)
    angle = phase(hertz(note) * (1 + 0.7 * np.exp(-at * 45)))
    overtones = sum(np.sin(ratio * angle) / ratio for ratio in (1.59, 2.14, 2.92, 4.06))
    skin = (np.sin(angle) + overtones * np.exp(-at * 13)) * np.exp(-5 * at / seconds)
    return mix((0, 1, faded(skin)), (0, 0.35, air(0.05, 1500, 500, 0.04)))


def air(seconds: float, start: float, end: float, crest: float = 0.3, seed: int = 0) -> Signal:
    """Noise in a band that sweeps between two frequencies, loudest at `crest` of its length."""
    share = times(seconds) / seconds
    swell = np.where(share < crest, (share / crest) ** 1.5, ((1 - share) / (1 - crest)) ** 2.5)
    source, signal = noise(seconds, seed), np.zeros(len(share))
    for stop in np.linspace(0, 1, 9):
        layer = band(source, start * (end / start) ** stop, 0.9)
        signal += layer / layer.std() * np.clip(1 - 8 * np.abs(share - stop), 0, 1)
    return faded(signal * swell, fall=0.004)


def glide(start: float, end: float, seconds: float, edge: float = 0.0) -> Signal:
    """A tone that slides between two notes as it dies. `edge` makes it buzz."""
    share = times(seconds) / seconds
    angle = phase(hertz(start) * 2 ** ((end - start) * share / 12))
    return faded(np.sin(angle + edge * np.sin(angle)) * (1 - share) ** 1.5, 0.004, 0.01)


def fluttering(signal: Signal, rate: float) -> Signal:
    return signal * (0.55 + 0.45 * np.cos(phase(np.full(len(signal), rate))))


def shards(count: int, seconds: float, lowest: float, seed: int = 0) -> Signal:
    """Pieces of something brittle, falling ever more thinly."""
    draws = np.random.default_rng(seed).random((count, 2))
    return mix(*((seconds * x * x, 1 - 0.8 * x, metal(lowest + 16 * y, 0.16)) for x, y in draws))


def run(voice: Callable[[float], Signal], tune: str | Sequence[int], gap: float) -> Signal:
    played = notes(tune) if isinstance(tune, str) else tune
    return mix(*((at * gap, 1, voice(note)) for at, note in enumerate(played)))


def pluck(note: float) -> Signal:
    return koto(note, 0.55)
