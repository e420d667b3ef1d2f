"""The music. All three pieces rest on D, so that any two can be heard across each other."""

from typing import NamedTuple

from assets.tools.sounds.notation import HIRAJOSHI, MINYO, Scale


class Phrase(NamedTuple):
    chords: str
    """One for each bar."""
    figure: str
    """What the bass koto plays in a bar, as numbers of the chord's notes."""
    koto: str = ""
    flute: str = ""
    drums: str = ""
    """Repeated to fill the phrase. `don` is the great drum, `ten` the small one, `ka` its rim."""
    force: float = 1.0


class Piece(NamedTuple):
    tempo: float
    scale: Scale
    chords: dict[str, str]
    phrases: tuple[Phrase, ...]
    level: float
    """Its loudness in decibels."""


def menu() -> Piece:
    """A B A, unhurried. The koto asks and answers, the flute wanders, and they return together."""
    opening = "D5:1 A4:.5 Bb4:.5 A4:1 G4:1"
    ask = f"{opening} | A4:1.5 Bb4:.5 D5:2~ | Eb5:1 D5:.5 Bb4:.5 A4:1 Bb4:.5 G4:.5 | A4:4^"
    answer = f"""{opening} | A4:1.5 Bb4:.5 G4:1 Eb4:1
        | D4:.5 Eb4:.5 G4:.5 A4:.5 G4:1 Eb4:1 | D4:4~"""
    climb = "G5:2 A5:1 Bb5:1 | A5:3 G5:1 | Eb5:1.5 G5:.5 Eb5:1 D5:1 | D5:3 -:1"
    settle = "Bb4:1 D5:1 Eb5:1 G5:1 | A5:2 G5:1 Eb5:1 | D5:1.5 Bb4:.5 A4:1 G4:1 | A4:3 -:1"
    echo = "-:4 | -:2 D5:.5 Bb4:.5 A4:1 | -:4 | -:1 A4:.5 Bb4:.5 D5:.5 Eb5:.5 G5:1"
    cascade = "-:4 | -:4 | -:4 | -:2 A5:.25 G5:.25 Eb5:.25 D5:.25 Bb4:.25 A4:.25 G4:.25 A4:.25"
    descant = "-:2 D5:2 | G5:3 -:1 | G5:2 Eb5:2 | D5:3 -:1"
    still, walking = "0:2 1:1 2:1", "0:1 1:.5 2:.5 3:1 2:1"
    flowing = "0:.5 1:.5 2:.5 3:.5 2:.5 1:.5 2:1"
    bell = "rin:4 | -:4 | -:4 | -:4"
    chords = {"D": "D3 A3 D4 A3", "G": "G2 D3 G3 Bb3", "Eb": "Eb3 G3 Bb3 Eb4", "A": "A2 D3 A3 D4"}
    phrases = (
        Phrase("D G Eb A", still, ask, drums=bell, force=0.9),
        Phrase("D G G D", walking, answer),
        Phrase("G D Eb G", flowing, echo, climb, bell, 0.9),
        Phrase("Eb D G A", flowing, cascade, settle, force=0.9),
        Phrase("D G Eb A", flowing, ask, descant, bell),
        Phrase("D G G D", still, answer, force=0.9),
    )
    return Piece(76, HIRAJOSHI, chords, phrases, -27)


def duel() -> Piece:
    """A festival dance: drums, the theme, a flute song, a run for the koto, the theme in full."""
    motto = "D5:.75 D5:.25 C5:.5 A4:.5 C5:1 D5:1"
    ask = f"""{motto} | F5:.5 D5:.5 C5:.5 A4:.5 G4:1 A4:1
        | C5:.75 C5:.25 A4:.5 G4:.5 F4:.5 G4:.5 A4:.5 C5:.5 | A4:4^"""
    answer = f"""{motto} | F5:.5 G5:.5 A5:1 G5:.5 F5:.5 D5:1
        | C5:.5 D5:.5 C5:.5 A4:.5 G4:.5 A4:.5 F4:.5 C4:.5 | D4:4~"""
    song = "A5:3 G5:.5 F5:.5 | G5:2 D5:2 | F5:1.5 G5:.5 A5:1 C6:1 | G5:3 -:1"
    refrain = "A5:1.5 C6:.5 D6:2 | C6:1 A5:1 G5:2 | F5:1 G5:.5 F5:.5 D5:1 C5:1 | D5:3 -:1"
    reply = "-:4 | -:4 | -:4 | -:1 G4:.75 G4:.25 A4:.5 C5:.5 D5:1"
    run = """D4:.25 F4:.25 G4:.5 A4:.5 G4:.5 F4:.25 G4:.25 A4:.5 D4:1
        | F4:.25 G4:.25 A4:.5 C5:.5 A4:.5 G4:.25 A4:.25 C5:.5 F4:1
        | G4:.25 A4:.25 C5:.5 D5:.5 C5:.5 A4:.25 C5:.25 D5:.5 G4:1
        | A4:.25 C5:.25 D5:.25 F5:.25 G5:.5 F5:.5 A5:2*"""
    over_ask = "A5:4 | A5:2 C6:2 | G5:4 | A5:3 -:1"
    over_answer = "A5:2 F5:2 | C6:2 A5:2 | G5:3 F5:1 | D5:3 -:1"
    lead_in = "-:4 | -:4 | -:4 | -:2 F4:.5 G4:.5 A4:.5 C5:.5"
    trot, wide = "0:.75 0:.25 2:.5 1:.5 0:.5 1:.5 3:.5 1:.5", "0:1 1:.5 2:.5 3:1 1:1"
    step = "don:1 ka:.5 ka:.5 ten:1 ka:.5 don:.5"
    beat = f"{step} | {step} | {step} | don:1 ka:1 ten:.5 ten:.25 ten:.25 don:.5 don:.5"
    calm, roll = "don:2 ka:1 ka:1 | -:1 ka:1 ten:1 ka:1", "don:.5 ten:.25 ten:.25 ka:.5 ten:.5"
    chords = {
        "D": "D3 A3 D4 F4",
        "F": "F2 C3 F3 A3",
        "G": "G2 D3 G3 C4",
        "A": "A2 D3 A3 C4",
        "C": "C3 G3 C4 D4",
    }
    phrases = (
        Phrase("D D C A", trot, lead_in, drums=beat, force=0.9),
        Phrase("D F C A", trot, ask, drums=beat),
        Phrase("D F C D", trot, answer, drums=beat),
        Phrase("F G F C", wide, reply, song, calm, 0.9),
        Phrase("D C G D", wide, "", refrain, calm, 0.9),
        Phrase("D F G A", "0:1.5 0:.5 1:1 2:1", run, drums=f"{roll} {roll}"),
        Phrase("D F C A", trot, ask, over_ask, beat),
        Phrase("D F C D", trot, answer, over_answer, beat),
        Phrase("D G C D", wide, "A4:4~ | G4:2 D4:2 | G4:4^ | D4:4~", drums=calm, force=0.85),
    )
    return Piece(112, MINYO, chords, phrases, -28)


def danger() -> Piece:
    """A heartbeat under the duel's motto, darkened by the half step from D to E flat."""
    motto = "D5:.75 D5:.25 Bb4:.5 A4:.5 Bb4:1 D5:1"
    ask = f"{motto} | Eb5:2* D5:2* | {motto} | A4:4*"
    answer = f"{motto} | G5:2* Eb5:2* | D5:.5 Eb5:.5 D5:.5 Bb4:.5 A4:.5 G4:.5 Eb4:1 | D4:4*"
    cry = "A5:3 Bb5:1 | A5:2 G5:1 Eb5:1 | G5:3 A5:.5 G5:.5 | Eb5:3 -:1"
    peak = "D6:3 Bb5:1 | A5:1.5 Bb5:.5 G5:2 | Eb5:1 G5:1 A5:1 Eb5:1 | D5:3 -:1"
    fall = "-:4 | -:4 | -:4 | -:2 D6:.25 Bb5:.25 A5:.25 G5:.25 Eb5:.25 D5:.25 Bb4:.25 A4:.25"
    pulse = "0:.5 0:.5 2:.5 0:.5 3:.5 2:.5 0:.5 1:.5"
    heart = "don:.5 don:1.5 don:.5 don:1.5"
    racing = "don:.5 don:.5 ten:.5 ka:.25 ka:.25 don:.5 don:.5 ten:.5 ten:.5"
    chords = {"D": "D3 A3 D4 Eb4", "Eb": "Eb3 Bb3 Eb4 D4", "G": "G2 D3 G3 A3", "A": "A2 D3 A3 Bb3"}
    phrases = (
        Phrase("D D D Eb", pulse, "D5:4~ | -:4 | A4:4^ | -:2 Bb4:1 A4:1", drums=heart, force=0.9),
        Phrase("D Eb D A", pulse, ask, drums=heart),
        Phrase("D Eb G D", pulse, answer, drums=racing),
        Phrase("D D G Eb", pulse, "", cry, racing, 0.9),
        Phrase("G G Eb D", pulse, fall, peak, racing),
        Phrase("D Eb G D", pulse, answer, drums=heart),
    )
    return Piece(132, HIRAJOSHI, chords, phrases, -26.5)


PIECES = {"menu": menu(), "duel": duel(), "danger": danger()}
