"""The shipped sounds, measured as the game's own mixer decodes them."""

import numpy as np
import pygame
import pytest

from assets.tools.sounds.effects import LEVELS, WINDOW
from assets.tools.sounds.notation import marks, note, notes
from assets.tools.sounds.pieces import PIECES
from assets.tools.sounds.signals import RATE, filtered, loudness
from game.client.base import sounds
from game.resources import ASSETS

FOLDER = ASSETS / "sounds"
EFFECTS = sorted(path.stem for path in FOLDER.glob("*.ogg"))


def heard(name):
    sounds.Sounds()
    return pygame.sndarray.array(pygame.mixer.Sound(FOLDER / f"{name}.ogg")) / 32768


def spectrum(signal):
    """Each bin's pitch as a MIDI number, and its power."""
    size = max(len(signal), 4 * RATE)
    power = np.abs(np.fft.rfft(signal.mean(axis=1), size))[1:] ** 2
    return 69 + 12 * np.log2(np.fft.rfftfreq(size, 1 / RATE)[1:] / 440), power


def test_petals_climb_two_octaves_of_the_major_pentatonic_scale():
    spectra = [spectrum(heard(f"petal-{step}")) for step in range(sounds.CHIMES)]
    pitches = [pitches[power.argmax()] for pitches, power in spectra]
    high_f = 77
    steps = (0, 2, 4, 7, 9, 12, 14, 16, 19, 21)
    assert pitches == pytest.approx([high_f + step for step in steps], abs=0.02)


def test_no_effect_clips_or_ends_in_a_click():
    for name in EFFECTS:
        signal = np.abs(heard(name))
        assert 0.03 < signal.max() < 0.55, name
        assert signal[-1].max() < 0.004, name


@pytest.mark.parametrize("name", sounds.PIECES)
def test_a_loop_is_whole_bars_and_has_no_click_at_its_seam(name):
    piece, signal = PIECES[name], heard(f"music/{name}")
    bars = sum(len(phrase.chords.split()) for phrase in piece.phrases)
    assert len(signal) == round(bars * 4 * 60 / piece.tempo * RATE)
    assert np.abs(signal).max() < 0.35
    assert click_at_seam(signal) < 0.001  # 60 dB below full scale.
    assert click_at_seam(signal[: RATE + 77]) > 0.001, "a cut anywhere else is heard"


def click_at_seam(loop):
    """The peak above 12 kHz, where the instruments have nothing, within 1 ms of the join."""
    joined = np.concatenate([loop[-2048:], loop[:2048]]) * np.hanning(4096)[:, None]
    treble = [filtered(side, lambda f: 1.0 * (f > 12000)) for side in joined.T]
    return np.abs(treble)[:, 2004:2092].max()


@pytest.mark.parametrize("name", sounds.PIECES)
def test_a_piece_is_written_in_whole_bars_of_its_five_notes(name):
    piece = PIECES[name]
    written = {each for chord in piece.chords.values() for each in notes(chord)}
    for phrase in piece.phrases:
        for tune in filter(None, (phrase.koto, phrase.flute)):
            assert tune.count("|") + 1 == len(phrase.chords.split())
            written |= {note(mark.name) for mark in marks(tune)}
    assert {each % 12 for each in written} == piece.scale
    assert len(piece.scale) == 5


@pytest.mark.parametrize(
    ("tune", "fault"), [("D4:4 | D4:1 A4:2", "has 3 beats"), ("D4 -:3", "'D4' is not a note")]
)
def test_a_miswritten_bar_is_refused(tune, fault):
    with pytest.raises(ValueError, match=fault):
        list(marks(tune))


@pytest.mark.slow
@pytest.mark.parametrize("name", sounds.PIECES)
def test_a_piece_sounds_in_its_scale_at_its_level(name):
    piece, signal = PIECES[name], heard(f"music/{name}")
    pitches, power = spectrum(signal)
    in_tune = np.isin(np.round(pitches) % 12, list(piece.scale))
    tuned = (pitches > 54) & (pitches < 90)  # Above the great drum, below the high overtones.
    assert power[tuned & in_tune].sum() / power[tuned].sum() > 0.85  # Noise would give 5/12.
    assert loudness(signal) == pytest.approx(piece.level, abs=1)


@pytest.mark.slow
def test_the_files_are_the_scripts_effects_at_their_levels():
    levels = {name: level for group, level in LEVELS for name, _ in group()}
    assert sorted(levels) == EFFECTS
    for name, level in levels.items():
        assert loudness(heard(name), WINDOW) == pytest.approx(level, abs=1.5), name
