"""Sampled sound: making, shaping, mixing and measuring it."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

RATE = 44100

Signal = NDArray[np.float64]
"""One channel, or two as columns."""
Named = Iterator[tuple[str, Signal]]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds)) / RATE


def noise(seconds: float, seed: int = 0) -> Signal:
    return np.random.default_rng(seed).standard_normal(samples(seconds))


def phase(frequencies: Signal) -> Signal:
    """The angle of an oscillator whose frequency is given for each sample."""
    return 2 * np.pi * np.cumsum(frequencies) / RATE


def faded(signal: Signal, rise: float = 0.001, fall: float = 0.03) -> Signal:
    """Bring both ends to silence, so that neither clicks."""
    at = np.arange(len(signal)) / RATE
    return signal * np.minimum(1, np.minimum(at / rise, at[::-1] / fall))


def peaked(signal: Signal, peak: float = 1.0) -> Signal:
    return signal * (peak / float(np.abs(signal).max()))


def filtered(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    """Apply a gain for each frequency. The signal is taken to be a loop."""
    frequencies = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(signal) * gain(frequencies), len(signal))


def band(signal: Signal, centre: float, octaves: float = 1.0) -> Signal:
    return filtered(signal, lambda f: np.exp(-2 * (np.log2(f / centre) / octaves) ** 2))


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add signals, each given as (start in seconds, peak, signal)."""
    total = np.zeros(max(samples(start) + len(signal) for start, _, signal in parts))
    for start, peak, signal in parts:
        total[samples(start) : samples(start) + len(signal)] += peaked(signal, peak)
    return total


def echoes(signal: Signal, seconds: float, seed: int = 0) -> Signal:
    """A hall's answer to a loop: what rings past the end comes in at the beginning."""
    at = times(seconds)
    dark, bright = band(noise(seconds, seed), 700, 3), band(noise(seconds, seed + 9), 3500, 2)
    hall = (dark + bright * 0.4 * np.exp(-6 * at / seconds)) * np.exp(-6.9 * at / seconds)
    hall *= np.clip((at - 0.015) / 0.02, 0, 1)
    hall /= np.sqrt(np.sum(hall**2))
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(hall, len(signal)), len(signal))


def in_hall(signal: Signal, seconds: float = 0.7, share: float = 0.3) -> Signal:
    dry = np.pad(signal, (0, samples(seconds)))
    return dry + share * echoes(dry, seconds)


def loudness(signal: Signal, window: float | None = None) -> float:
    """In decibels, weighted for the ear much as ITU-R BS.1770 does, the channels averaged.

    It is that of the loudest `window` seconds, or else of the whole.
    """

    def ear(f: Signal) -> Signal:
        return f**2 / (f**2 + 38**2) * np.sqrt((1 + 2.5 * (f / 1700) ** 4) / (1 + (f / 1700) ** 4))

    channels = signal.reshape(len(signal), -1).T
    power = np.mean([filtered(channel, ear) ** 2 for channel in channels], axis=0)
    if window is None:
        return float(10 * np.log10(power.mean()))
    size = samples(window)
    energy = np.cumsum(np.pad(power, size))
    return float(10 * np.log10((energy[size:] - energy[:-size]).max() / size))


def at_level(signal: Signal, decibels: float, window: float | None, ceiling: float) -> Signal:
    """As loud as asked, but for rare peaks, which are rounded off below the ceiling."""
    gain = 10 ** ((decibels - loudness(signal, window)) / 20)
    return ceiling * np.tanh(signal * gain / ceiling)
