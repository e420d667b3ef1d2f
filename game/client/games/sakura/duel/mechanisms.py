"""One small read-out for each goddess's mechanism, drawn from her traits and readings."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from pygame import FRect

from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.context import Context
from game.client.ui.readout import Readout
from game.client.ui.widgets import glyph, label
from game.engine.events import TraitValue
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, Colour, Node, Panel

SIZE = (184, 56)

_THUNDER = (255, 226, 92)
_WIND = (126, 226, 178)
_STEAM_TOKENS = 5


class Chip(Readout):
    """`known` holds what the viewer knows: a secret trait is missing from it."""

    focusable = True

    polls = True  # What it knows changes in place.

    def __init__(self, app: Context, words: Words, goddess: Goddess, name: str) -> None:
        super().__init__(app, words, FRect((0, 0), SIZE), goddess.id)
        self.name, self.anchor = name, CENTRE
        self.colour = theme.from_hex(goddess.colour)
        self.mechanism = MECHANISMS[goddess.base]
        self.known: dict[str, TraitValue] = {}

    def take(self, values: Mapping[str, TraitValue | None]) -> bool:
        """Note any of its own values among these. Says whether one has changed."""
        before = self.values()
        for name in self.mechanism.reads:
            if (value := values.get(name, self.known.get(name))) is None:
                self.known.pop(name, None)
            else:
                self.known[name] = value
        return self.values() != before

    def values(self) -> tuple[object, ...]:
        return tuple(self.known.get(name) for name in self.mechanism.reads)

    def number(self, name: str) -> int:
        value = self.known.get(name, 0)
        return value if isinstance(value, int) else 0

    def draw(self) -> Iterator[Node]:
        fill = theme.mix(self.colour, theme.NIGHT, 0.84)
        yield Panel(*SIZE, fill, radius=14, border=theme.with_alpha(self.colour, 190))
        yield from self.mechanism.paint(self)

    def titled(self, icon: str, title: str, value: str, lit: bool = True) -> Iterator[Node]:
        """An icon, and a value under its title."""
        yield glyph(icon, 40, 30, 28, self.colour if lit else theme.UNLIT)
        yield label(self.app, title, 58, 15, 17, theme.MUTED, width=120)
        ink = theme.WHITE if lit else theme.MUTED
        yield label(self.app, value, 58, 37, 23, ink, family="bold", width=116)


def _traps(chip: Chip) -> Iterator[Node]:
    count = chip.known.get("traps")
    value = (
        chip.words("rack.secret")
        if count is None
        else chip.words("rack.traps", n=chip.number("traps"))
    )
    yield from chip.titled("trap", chip.words.term("trap"), value, count != 0)


def _umbrella(chip: Chip) -> Iterator[Node]:
    side = chip.known.get("umbrella", "closed")
    term = chip.words.term
    yield from chip.titled(f"umbrella-{side}", term("umbrella"), term(f"umbrella_{side}"))


def _plan(chip: Chip) -> Iterator[Node]:
    plan = chip.known.get("plan")
    value = chip.words.term(str(plan)) if plan else chip.words("rack.secret")
    yield from chip.titled(f"plan-{plan or 'hidden'}", chip.words.term("plan"), value)


def _centrifuge(chip: Chip) -> Iterator[Node]:
    ready = bool(chip.number("centrifuge"))
    run_up = f"{chip.number('run_up'):+} / +{chip.number('run_up_needed')}"
    value = chip.words("rack.ready") if ready else run_up
    yield from chip.titled("swirl", chip.words.term("centrifuge"), value, ready)


def _pouch(chip: Chip) -> Iterator[Node]:
    given = chip.number("poison_held")
    value = chip.words("rack.poisoned", n=given)
    yield from chip.titled("poison", chip.words.term("poison"), value, given > 0)


def _gears(chip: Chip) -> Iterator[Node]:
    for at, (term, colour) in enumerate(theme.GEAR_COLOURS.items()):
        x, count = 22 + at * 35, chip.number(term)
        yield glyph(term.replace("_", "-"), 30, x, 19, colour if count else theme.UNLIT)
        ink = theme.WHITE if count else theme.MUTED
        yield label(chip.app, str(count), x, 44, 20, ink, family="bold", align="centre")


def _steam(chip: Chip) -> Iterator[Node]:
    machine, burned, term = chip.number("machine"), chip.number("burned"), chip.words.term
    text = f"{term('machine')} {machine} · {term('burned')} {burned}"
    yield label(chip.app, text, 92, 13, 17, theme.MUTED, align="centre", width=172)
    for at in range(_STEAM_TOKENS):
        away = machine <= at < _STEAM_TOKENS - burned  # It lies on the distance as a marker.
        tint = theme.WHITE if at < machine else (255, 255, 255, 26) if away else (150, 70, 56)
        yield glyph("steam", 30, 26 + at * 33, 38, tint)


def _gauges(chip: Chip) -> Iterator[Node]:
    colours: dict[str, Colour] = {"wind": _WIND, "thunder": _THUNDER}
    for at, (name, colour) in enumerate(colours.items()):
        y, value = 16 + at * 25, chip.number(name)
        yield glyph(name, 24, 20, y, colour)
        yield Panel(104, 10, theme.UNLIT, radius=5, x=38, y=y - 5)
        if value:
            yield Panel(4 + 5 * value, 10, colour, radius=5, x=38, y=y - 5)
        yield label(chip.app, str(value), 174, y, 21, colour, family="bold", align="right")


def _ashen(chip: Chip) -> Iterator[Node]:
    ashen = bool(chip.number("ashen"))
    value = f"{chip.words.term('dust')} {chip.number('dust')}/{chip.number('ashen_dust')}"
    yield from chip.titled("ashen", chip.words.term("ashen"), value, ashen)


def _bloom(chip: Chip) -> Iterator[Node]:
    value = chip.words("rack.fives", n=chip.number("zones_of_five"))
    yield from chip.titled("bloom", chip.words.term("bloom"), value)


class Mechanism(NamedTuple):
    terms: tuple[str, ...]
    """The glossary terms that explain it."""
    reads: tuple[str, ...]
    paint: Callable[[Chip], Iterator[Node]]


MECHANISMS = {
    "oboro": Mechanism(("trap",), ("traps",), _traps),
    "yukihi": Mechanism(("umbrella",), ("umbrella",), _umbrella),
    "shinra": Mechanism(("plan",), ("plan",), _plan),
    "hagane": Mechanism(("centrifuge",), ("centrifuge", "run_up", "run_up_needed"), _centrifuge),
    "chikage": Mechanism(("poison",), ("poison_held",), _pouch),
    "kururu": Mechanism(("mechanism",), tuple(theme.GEAR_COLOURS), _gears),
    "thallya": Mechanism(("steam", "maneuver"), ("machine", "burned"), _steam),
    "raira": Mechanism(("electrified", "discharge"), ("wind", "thunder"), _gauges),
    "utsuro": Mechanism(("ashen",), ("ashen", "dust", "ashen_dust"), _ashen),
    "honoka": Mechanism(("bloom",), ("zones_of_five",), _bloom),
}
