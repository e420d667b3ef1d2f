"""Synthesise the game's sounds as WAV files beside this script."""

import math
import struct
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

RATE = 22050
PENTATONIC = (0, 2, 4, 7, 9)

Signal = list[float]


def pitch(semitones: float) -> float:
    """The frequency of a note, counted from the D above middle C."""
    return 293.66 * 2 ** (semitones / 12)


def times(seconds: float) -> Iterator[float]:
    return (i / RATE for i in range(round(seconds * RATE)))


def faded(signal: Signal, rise: float = 0.002, fall: float = 0.03) -> Signal:
    """Bring both ends to silence, so that neither clicks."""
    last = len(signal) - 1
    return [
        value * min(1, i / (rise * RATE), (last - i) / (fall * RATE))
        for i, value in enumerate(signal)
    ]


def scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [value * gain for value in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add signals, each given as (start in seconds, peak, signal)."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in parts)
    for start, peak, signal in parts:
        for i, value in enumerate(scaled(signal, peak), round(start * RATE)):
            total[i] += value
    return total


def struck(frequency: float, seconds: float, modes: Sequence[tuple[float, float, float]]) -> Signal:
    """Decaying partials, each given as (frequency ratio, level, rate of decay)."""
    audible = [mode for mode in modes if mode[0] * frequency < RATE * 0.45]
    signal = [
        sum(
            level * math.exp(-5 * decay * t / seconds) * math.sin(math.tau * frequency * ratio * t)
            for ratio, level, decay in audible
        )
        for t in times(seconds)
    ]
    return faded(signal, fall=seconds / 5)


def chime(note: float, seconds: float = 0.34) -> Signal:
    return struck(pitch(note), seconds, ((1, 1, 1), (2, 0.2, 1.8), (2.76, 0.1, 3), (5.4, 0.03, 6)))


def woodblock(frequency: float, seconds: float = 0.08) -> Signal:
    return struck(frequency, seconds, ((1, 1, 1.2), (1.58, 0.4, 2), (2.6, 0.2, 3.5)))


def koto(note: float, seconds: float = 0.7) -> Signal:
    """A slightly stiff string, plucked near its bridge."""
    modes = [
        (n * (1 + 0.0003 * n * n), math.sin(n * math.pi * 0.14) / n**1.25, 0.6 + 0.32 * n)
        for n in range(1, 13)
    ]
    return struck(pitch(note), seconds, modes)


def drum(frequency: float, seconds: float) -> Signal:
    """A skin whose pitch drops as it settles."""
    signal, phase = [], 0.0
    for t in times(seconds):
        phase += math.tau * frequency * (1 + 0.8 * math.exp(-t * 45)) / RATE
        overtones = 0.5 * math.sin(1.59 * phase) + 0.35 * math.sin(2.3 * phase)
        signal.append(
            (math.sin(phase) + overtones * math.exp(-t * 16)) * math.exp(-5 * t / seconds)
        )
    return faded(signal)


def air(seconds: float, start: float, end: float, crest: float = 0.3, seed: int = 0) -> Signal:
    """Noise in a band that sweeps between two frequencies, loudest at `crest` of its length."""
    rng, signal = Random(seed), []
    low = band = smooth = 0.0
    for t in times(seconds):
        share = t / seconds
        tuning = 2 * math.sin(math.pi * start * (end / start) ** share / RATE)
        low += tuning * band
        band += tuning * (rng.uniform(-1, 1) - low - 0.6 * band)
        smooth += 0.6 * (band - smooth)
        swell = (share / crest) ** 1.5 if share < crest else ((1 - share) / (1 - crest)) ** 2.5
        signal.append(smooth * swell)
    return faded(signal, fall=0.005)


def phrase(notes: Sequence[tuple[float, float]], ring: float) -> Signal:
    """Koto notes given as (start, note); the last rings for `ring` seconds."""
    *lead, (start, last) = notes
    return mix(*((at, 0.8, koto(note)) for at, note in lead), (start, 1, koto(last, ring)))


def sounds() -> Iterator[tuple[str, float, Signal]]:
    """Each sound's name, peak level and signal."""
    yield "click", 0.25, woodblock(pitch(19), 0.06)
    yield "deny", 0.3, mix((0, 1, woodblock(pitch(0), 0.12)), (0.09, 1, woodblock(pitch(-4), 0.16)))
    yield "card", 0.28, mix((0, 1, air(0.1, 1400, 3200)), (0.05, 0.4, woodblock(420, 0.04)))
    riffle = ((i * 0.042, 1 - abs(i - 4) / 8, air(0.06, 1500, 2800, 0.15, i)) for i in range(10))
    yield "shuffle", 0.26, mix(*riffle, (0.45, 0.6, woodblock(300)))
    for i, note in enumerate(PENTATONIC):
        yield f"petal-{i}", 0.22, chime(12 + note)
    yield "step", 0.32, mix((0, 0.4, air(0.12, 900, 400)), (0.04, 1, woodblock(170, 0.12)))
    yield "slash", 0.45, mix((0, 1, air(0.24, 700, 3400, 0.45)), (0.1, 0.16, chime(36, 0.3)))
    yield "shot", 0.52, mix((0, 1, air(0.3, 2400, 260, 0.015)), (0, 0.8, drum(110, 0.2)))
    glass = struck(pitch(14), 0.45, ((1, 1, 1), (1.5, 0.6, 1.2), (2.42, 0.4, 2), (3.9, 0.2, 3)))
    yield "guard", 0.4, mix((0, 1, glass), (0, 0.5, air(0.07, 3000, 1500, 0.05)))
    yield "hit", 0.6, mix((0, 1, drum(92, 0.36)), (0, 0.7, air(0.16, 1800, 350, 0.03)))
    yield "miss", 0.24, air(0.3, 1700, 450, 0.35)
    shimmer = ((0.28 + i * 0.055, 0.36, chime(n, 0.6)) for i, n in enumerate((12, 19, 24, 26, 31)))
    yield (
        "special",
        0.52,
        mix((0, 0.45, air(0.36, 300, 2800, 0.8)), (0.28, 1, drum(73, 0.6)), *shimmer),
    )
    yield "turn", 0.45, mix((0, 0.4, woodblock(pitch(19))), (0.12, 1, drum(98, 0.5)))
    rising = phrase(((0, 0), (0.12, 4), (0.24, 7), (0.36, 9), (0.56, 7), (0.7, 12)), 1.3)
    yield "win", 0.5, mix((0, 1, rising), (0.7, 0.4, drum(73, 0.6)), (0.73, 0.35, koto(19, 1.2)))
    yield "lose", 0.4, phrase(((0, 8), (0.24, 7), (0.5, 1), (0.8, 0), (0.84, -12)), 1.2)
    yield "star", 0.34, mix((0, 0.7, chime(19)), (0.07, 0.8, chime(24)), (0.14, 1, chime(28, 0.55)))


def main() -> None:
    for name, peak, signal in sounds():
        samples = [round(value * 32767) for value in scaled(signal, peak)]
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    main()
