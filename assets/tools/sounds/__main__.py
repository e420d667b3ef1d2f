"""Write every sound as Ogg Vorbis, and print what was measured in each file."""

import argparse
from pathlib import Path

import numpy as np
import soundfile

from assets.tools.sounds import cast
from assets.tools.sounds.effects import LEVELS, STRONG, WINDOW
from assets.tools.sounds.ensemble import perform
from assets.tools.sounds.pieces import PIECES
from assets.tools.sounds.signals import RATE, Named, Signal, at_level, faded, loudness

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
_EFFECT_CEILING, _MUSIC_CEILING = 0.55, 0.35
"""Together they leave room for the codec's overshoot."""
_SILENCE = 0.0005


def write(name: str, signal: Signal, window: float | None) -> None:
    path = FOLDER / f"{name}.ogg"
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, signal.ndim, compression_level=0.7) as file:
        for start in range(0, len(signal), RATE):  # libsndfile puts a whole write on the stack.
            file.write(signal[start : start + RATE])
    heard = soundfile.read(path)[0]
    print(
        f"{name:16}{len(heard) / RATE:6.2f} s{loudness(heard, window):7.1f} dB"
        f"  peak {np.abs(heard).max():.2f}{path.stat().st_size / 1000:6.0f} kB"
    )


def write_effects(effects: Named, level: float) -> None:
    for name, signal in effects:
        effect = at_level(signal, level, WINDOW, _EFFECT_CEILING)
        end = np.flatnonzero(np.abs(effect) > _SILENCE)[-1]
        write(name, faded(effect[:end], fall=0.005), WINDOW)


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the files of assets/sounds.")
    parser.add_argument("goddess", nargs="*", help="make only the sounds of these goddesses")
    named = parser.parse_args().goddess
    if unknown := [her for her in named if her not in cast.NAMES]:
        parser.error(f"assets/tools/sounds/cast has no module for {', '.join(unknown)}")
    for her in named:
        write_effects(cast.sounds_of(her), STRONG)
    if named:
        return
    for group, level in LEVELS:
        write_effects(group(), level)
    for name, piece in PIECES.items():
        write(f"music/{name}", at_level(perform(piece), piece.level, None, _MUSIC_CEILING), None)


if __name__ == "__main__":
    main()
