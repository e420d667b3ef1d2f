"""The big moments that cross the whole window: the versus splash and a special's cut-in."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.base import theme
from game.client.ui.effects import Effects
from game.client.ui.widgets import label
from game.scene import (
    CENTRE,
    EASE_IN,
    LINEAR,
    WIDTH,
    Baked,
    Colour,
    Glow,
    Node,
    Panel,
    Svg,
    Text,
    TextStyle,
    Tween,
    Veil,
    sequence,
    together,
    tween,
    wait,
)

BAND_HEIGHT = 280
_IN, _OUT = 0.18, 0.16
_VERSUS_SECONDS, _CUT_IN_SECONDS = 1.55, 0.85
_Z = 70


class BannerSide(NamedTuple):
    """Who or what a band presents. Its pictures are laid out about the middle of its height."""

    title: str
    note: str
    colour: Colour
    portrait: Node
    emblem: Node | None = None


def cut_in(effects: Effects, banner: BannerSide, facing: int) -> Tween:
    """The tween lasts until the band starts to leave."""
    effects.sound("cut-in")
    _present(effects, banner, facing, 270, _CUT_IN_SECONDS)
    return wait(_IN + _CUT_IN_SECONDS)


def versus(effects: Effects, mine: BannerSide, theirs: BannerSide) -> Tween:
    effects.sound("versus")
    whole = _IN + _VERSUS_SECONDS
    if effects.unseen:
        return wait(whole)
    veil = Veil((8, 6, 18, 190), z=_Z - 1, name="versus")
    veil.inert = True
    effects.show(veil, wait(whole), tween(veil, {"alpha": 0.0}, _OUT, _in_steps), on=effects.parent)
    _present(effects, mine, 1, 190, _VERSUS_SECONDS)
    _present(effects, theirs, -1, 610, _VERSUS_SECONDS)

    middle = (WIDTH / 2, 540)
    seal = Node(x=middle[0], y=middle[1], z=_Z + 1, alpha=0, scale=1 if effects.calm else 1.3)
    seal.inert = True
    style = TextStyle(150, theme.PAPER, "serif", outline=theme.NIGHT, outline_width=5)
    ring = Svg(theme.art("effects/enso"), 290, 290, tint=theme.VERMILION, anchor=CENTRE)
    for part in (ring, Text(effects.app.fonts, "VS", style, anchor=CENTRE)):
        seal.add(part).fleeting = True
    effects.show(
        seal,
        wait(0.3),
        tween(seal, {"scale": 1.0, "alpha": 1.0}, 0.13, EASE_IN),
        together(effects.shake(seal, 12), wait(whole - 0.43)),
        tween(seal, {"alpha": 0.0}, _OUT),
        on=effects.parent,
    )
    return wait(whole)


def _in_steps(progress: float) -> float:
    """Each new shade of a veil repaints the whole window."""
    return round(progress * 4) / 4


def _present(effects: Effects, banner: BannerSide, facing: int, top: float, seconds: float) -> None:
    """A band comes in from behind its subject. With reduced motion it stands still."""
    if effects.unseen:
        return
    app, window = effects.app, effects.app.stage.window
    band = Node(y=top, z=_Z, name="band")
    band.inert = True

    def along(x: float) -> float:
        return WIDTH / 2 + facing * (x - WIDTH / 2)

    def ground() -> Iterator[Node]:
        dark, lit = (theme.mix(banner.colour, theme.NIGHT, share) for share in (0.88, 0.3))
        yield Panel(window.width, BAND_HEIGHT, dark, fill_to=lit)
        glow = theme.mix(banner.colour, theme.WHITE, 0.55)
        light = Glow.radial(560, glow, x=along(500) - window.x, y=BAND_HEIGHT * 0.6)
        light.rows = (-light.y, BAND_HEIGHT - light.y)
        yield light
        for y in (0, BAND_HEIGHT - 5):
            yield Panel(window.width, 5, theme.GOLD, y=y)

    key = ("band", banner.colour, facing)
    band.add(Baked(window.width, BAND_HEIGHT, key, ground, opaque=True, x=window.x))
    pale = theme.with_alpha(theme.mix(banner.colour, theme.WHITE, 0.6), 110)
    streaks = band.add(Svg(theme.art("effects/streaks"), 864, 270, tint=pale, anchor=CENTRE))
    streaks.position = (along(1490), BAND_HEIGHT / 2)
    portrait = band.add(Node(x=along(430), y=BAND_HEIGHT / 2))
    portrait.add(banner.portrait)
    words = band.add(Node(x=along(1150 if banner.emblem else 1260), y=BAND_HEIGHT / 2))
    gold, title = theme.BRIGHT_GOLD, banner.title
    words.add(label(app, banner.note, 0, -70, 34, gold, family="bold", align="centre", width=700))
    size = 84 if len(title) < 18 else 60
    words.add(
        label(app, title, 0, 16, size, theme.WHITE, family="serif", align="centre", width=740)
    )
    if banner.emblem is not None:
        words.add(banner.emblem).x = facing * 520

    if effects.calm:
        effects.show(band, wait(_IN + seconds), on=effects.parent)
        return
    band.x, whole = -facing * window.width, _IN + seconds + _OUT
    passage = sequence(
        tween(band, {"x": 0.0}, _IN),
        wait(seconds),
        tween(band, {"x": facing * window.width}, _OUT, EASE_IN),
    )
    drift = together(
        tween(portrait, {"x": portrait.x + facing * 110}, whole),
        tween(words, {"x": words.x - facing * 40}, whole, LINEAR),
        tween(streaks, {"x": along(430)}, whole, LINEAR),
    )
    effects.show(band, together(passage, drift), on=effects.parent)
