"""Every effect, grouped by how loud it is. Tuned ones keep to the notes of the music's scales."""

from assets.tools.sounds import cast
from assets.tools.sounds.instruments import (
    air,
    chime,
    drum,
    flute,
    fluttering,
    glide,
    koto,
    metal,
    pluck,
    run,
    shards,
    temple_bell,
    wood,
)
from assets.tools.sounds.notation import MINYO, rising
from assets.tools.sounds.signals import Named, in_hall, mix

WINDOW = 0.1
"""An effect's loudness is that of its loudest stretch of this many seconds."""
PETALS = rising(MINYO, "F5", 10)


def faint() -> Named:
    """What happens all the time, and should barely be noticed."""
    yield "hover", wood(86, 0.035)
    yield "tick", wood(91, 0.03)
    yield "type", mix((0, 1, wood(79, 0.03)), (0, 0.5, air(0.02, 3000, 2000, 0.1)))
    yield "lift", air(0.08, 1800, 3600, 0.5)
    yield "phase", run(wood, "D5 A5", 0.05)
    yield "narrate", koto(69, 0.3)
    yield "spend", glide(74, 67, 0.12, 0.5)
    yield "whoosh", air(0.36, 400, 1900, 0.5)


def soft() -> Named:
    """Menus, and cards being handled."""
    yield "click", wood(81, 0.07)
    yield "back", run(wood, "A5 D5", 0.055)
    yield "toggle", run(wood, "G5 C6", 0.035)
    yield "open", mix((0, 0.6, air(0.16, 600, 1800, 0.6)), (0.1, 1, wood(74)))
    yield "close", mix((0, 0.6, air(0.13, 1600, 500, 0.4)), (0.08, 1, wood(67)))
    yield "page", fluttering(air(0.22, 1500, 3800, 0.55), 24)
    yield "undo", mix((0, 1, koto(74, 0.25)[::-1]), (0.24, 0.6, wood(69)))
    yield "card", mix((0, 1, air(0.1, 1400, 3200)), (0.05, 0.5, wood(67, 0.04)))
    yield "draw", air(0.15, 1100, 4200, 0.65, 3)
    yield "place", mix((0, 0.5, air(0.07, 2400, 1200, 0.6)), (0.05, 1, drum(55, 0.1)))
    riffle = ((i * 0.042, 1 - abs(i - 4) / 8, air(0.06, 1500, 2800, 0.15, i)) for i in range(10))
    yield "shuffle", mix(*riffle, (0.45, 0.8, wood(62)))
    yield "step", mix((0, 0.4, air(0.12, 900, 400)), (0.04, 1, wood(53, 0.12)))
    yield "mark", mix((0, 1, drum(57, 0.12)), (0.03, 0.5, chime(86, 0.25)))
    yield "miss", air(0.3, 1900, 450, 0.35)
    yield "play", mix((0, 0.4, air(0.1, 1200, 3000)), (0.04, 1, koto(67, 0.35)))
    yield "mana", mix((0, 0.7, glide(74, 86, 0.09)), (0.07, 1, chime(86, 0.3)))
    yield "resolve", run(lambda note: chime(note, 0.25), "A5 D5", 0.05)
    for step, note in enumerate(PETALS):
        yield f"petal-{step}", chime(note)


def plain() -> Named:
    """Changes that a player should look up for."""
    yield "confirm", run(pluck, "A4 D5", 0.07)
    yield "deny", run(lambda note: wood(note, 0.14), "Eb4 D4", 0.1)
    yield "reveal", mix((0, 0.6, air(0.16, 1200, 4000, 0.7)), (0.1, 1, run(chime, "G5 D6", 0.07)))
    yield "mechanism", mix((0, 1, run(wood, "D5 G5 D5", 0.04)), (0.13, 0.8, metal(81, 0.3)))
    yield "coin", mix((0, 1, fluttering(metal(98, 0.4), 18)), (0.26, 0.8, metal(93, 0.25)))
    yield "vigor", mix((0, 1, glide(69, 81, 0.1, 0.6)), (0.08, 0.8, chime(81, 0.3)))
    yield "flinch", fluttering(glide(70, 58, 0.4, 1.4), 15)
    yield "recover", mix((0, 0.4, air(0.35, 700, 2800, 0.6)), (0.1, 1, flute(74, 0.35)))
    yield "focus", mix((0, 0.6, air(0.28, 2400, 400, 0.7)), (0.16, 1, koto(57, 0.5, 2)))
    yield "declare", mix((0, 1, air(0.18, 2200, 5200, 0.8)), (0.14, 0.7, metal(93, 0.35)))
    yield "react", mix((0, 1, wood(91)), (0.06, 1, koto(81, 0.5, 2)))
    yield "buff", run(pluck, "D5 G5 A5", 0.05)
    yield "debuff", run(pluck, "Bb4 A4 Eb4", 0.07)
    yield "heal", in_hall(run(chime, "F5 A5 C6 F6", 0.07), 0.5)
    yield "chain", run(lambda note: metal(note, 0.14), "G6 D6 A6", 0.045)
    yield "disenchant", mix((0, 0.5, air(0.4, 3600, 700)), (0, 1, run(chime, "D6 A5 G5", 0.07)))
    yield "resurge", mix((0, 0.7, chime(74)[::-1]), (0.3, 1, run(chime, "D5 A5 D6", 0.06)))
    yield "rebuild", mix((0, 0.5, air(0.5, 500, 2200, 0.6)), (0, 1, run(pluck, "D3 A3 D4", 0.09)))
    yield "freeze", mix((0, 0.5, air(0.45, 6500, 3000)), (0, 1, run(metal, "D7 A6 Eb6", 0.06)))
    yield "purify", in_hall(mix((0, 1, temple_bell(81, 0.9)), (0.1, 0.5, chime(93))), 0.5)
    crackle = ((0.04 + i * i * 0.008, 0.6, air(0.012, 3800, 2500, 0.1, i)) for i in range(8))
    yield "burn", mix((0, 1, fluttering(air(0.55, 350, 1100, 0.25), 21)), *crackle)
    yield "summon", mix((0, 1, drum(50, 0.3)), (0.02, 0.8, run(pluck, "D4 A4 D5", 0.03)))
    yield "turn-theirs", mix((0, 0.5, wood(74)), (0.13, 1, drum(38)))
    gust = fluttering(air(2.2, 500, 2600, 0.35), 3)
    yield "storm", in_hall(mix((0, 1, gust), (0.2, 0.7, run(chime, [*PETALS, *PETALS[::-2]], 0.1))))


def strong() -> Named:
    """Blows, and rewards."""
    yield (
        "turn",
        mix((0, 0.7, run(wood, "D6 D6", 0.11)), (0.24, 1, drum(45)), (0.24, 0.6, pluck(74))),
    )
    yield "guard", mix((0, 1, metal(74, 0.45)), (0, 0.6, air(0.07, 3000, 1500, 0.05)))
    yield "clash", mix((0, 1, metal(86)), (0.01, 0.8, metal(87)), (0, 0.9, drum(50, 0.2)))
    yield "hit", mix((0, 1, drum(43, 0.36)), (0, 0.9, air(0.18, 2200, 350, 0.03)))
    yield (
        "destroy",
        mix((0, 1, drum(38)), (0, 0.8, air(0.45, 1500, 200, 0.03)), (0, 0.4, shards(9, 0.3, 66))),
    )
    yield "alarm", run(lambda note: temple_bell(note, 0.7), "Eb5 D5 Eb5 D5", 0.17)
    yield "boon", in_hall(mix((0, 1, run(pluck, "G4 C5 D5 G5", 0.06)), (0.24, 0.6, chime(91, 0.7))))
    for at, tune in enumerate(("C5 F5", "F5 A5", "A5 C6 F6")):
        yield f"star-{at}", in_hall(run(lambda note: chime(note, 0.6), tune, 0.06), 0.5)
    yield from weapons()


def weapons() -> Named:
    """A plain cut and a plain shot, then each goddess's own weapon."""
    cut, bang = air(0.24, 700, 4200, 0.45), air(0.32, 2600, 260, 0.012)
    yield "slash", mix((0, 1, cut), (0.1, 0.15, metal(98, 0.3)))
    yield "shot", mix((0, 1, bang), (0, 0.8, drum(45, 0.2)))
    for her in cast.NAMES:
        yield from cast.sounds_of(her)


def grand() -> Named:
    """The moments that a game is remembered by."""
    rush, boom = air(0.3, 300, 3200, 0.85), drum(38, 0.8)
    shimmer, crack = run(chime, "D5 A5 D6 G6 A6", 0.055), air(0.3, 3200, 300, 0.02)
    sweep = run(pluck, rising(MINYO, "D4", 11), 0.028)
    yield (
        "shatter",
        in_hall(mix((0, 0.8, air(0.12, 6000, 2500, 0.03)), (0, 1, shards(28, 0.5, 88))), 0.4),
    )
    yield (
        "heavy-hit",
        in_hall(mix((0, 1, drum(36, 0.6)), (0, 1, crack), (0.07, 0.6, drum(43))), 0.4),
    )
    yield "special", in_hall(mix((0, 0.45, rush), (0.26, 1, boom), (0.26, 0.6, shimmer)))
    yield (
        "cut-in",
        in_hall(mix((0, 0.7, sweep), (0, 0.4, rush), (0.3, 1, boom), (0.3, 0.5, metal(86, 0.9)))),
    )
    yield (
        "transform",
        in_hall(
            mix(
                (0, 0.6, glide(86, 50, 0.35, 2)[::-1]),
                (0.3, 1, temple_bell(62, 1.1)),
                (0.3, 0.6, shimmer),
            )
        ),
    )
    yield (
        "final-blow",
        in_hall(
            mix(
                (0, 1, crack),
                (0, 1, drum(33, 1.3)),
                (0.02, 0.5, metal(86, 1.5)),
                (0.1, 0.4, air(1.3, 1800, 150, 0.1)),
            ),
            1.2,
            0.45,
        ),
    )
    yield "gong", in_hall(mix((0, 1, temple_bell(50)), (0, 0.4, drum(38))))
    claps = ((at, 0.7, wood(91)) for at in (0, 0.17, 0.29, 0.37))
    yield (
        "versus",
        in_hall(mix(*claps, (0.46, 1, boom), (0.46, 0.7, run(koto, "D3 A3 D4 A4", 0.015)))),
    )
    chord = run(lambda note: koto(note, 1.8), "F3 C4 F4 A4 C5 F5", 0.022)
    call = run(pluck, "F4 G4 A4 C5 D5 C5", 0.12)
    yield (
        "win",
        in_hall(
            mix(
                (0, 0.8, call), (0.78, 1, chord), (0.78, 0.6, drum(41)), (0.8, 0.35, flute(89, 1.3))
            )
        ),
    )
    fall, last = run(koto, "Bb4 A4 G4 Eb4", 0.26), run(lambda note: koto(note, 1.8), "D3 D4", 0.04)
    yield "lose", in_hall(mix((0, 0.8, fall), (1.12, 1, last)))
    yield (
        "draw-game",
        in_hall(mix((0, 0.8, run(koto, "A4 D5 G4", 0.2)), (0.66, 1, run(koto, "D4 G4 A4", 0.03)))),
    )
    opening = run(pluck, rising(MINYO, "F4", 10), 0.04)
    yield (
        "unlock",
        in_hall(
            mix(
                (0, 0.6, run(wood, "D5 A5", 0.07)),
                (0.16, 0.8, opening),
                (0.58, 1, chord),
                (0.58, 0.5, run(chime, "F6 A6 C7", 0.09)),
            )
        ),
    )


STRONG = -18
LEVELS = ((faint, -33), (soft, -26), (plain, -22), (strong, STRONG), (grand, -15))
"""Each group, and its loudness in decibels."""
