"""Yatsuha's Reflections, her Perfect cards, and the map of her journey."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.games.sakura.duel import layout, viewers
from game.client.games.sakura.duel.announcing import herald, remark
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.client.games.sakura.duel.mechanism import Mechanism
from game.client.ui.screen import Dialog
from game.client.ui.widgets import Button, glyph, label, paragraph
from game.engine.decisions import Move
from game.engine.zones import SEAT_NAMES
from game.glossary import glossary
from game.sakura.catalogue import catalogue
from game.sakura.goddesses.yatsuha.mirror import IDEOLOGY, LOCATIONS
from game.sakura.rules.events import Announced
from game.sakura.rules.views import View
from game.scene import (
    CENTRE,
    EASE_IN_OUT,
    Circle,
    Glow,
    Node,
    Panel,
    Point,
    Svg,
    Tween,
    tween,
    wait,
)

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

_PANES = {"aura": theme.BLUE, "flare": theme.AMBER, "life": theme.PINK}

_SET_OUT = "ask.set_out"
_MAP = (860, 360)
_STOPS = dict(zip(LOCATIONS, ((150, 112), (710, 112), (710, 268), (150, 268)), strict=True))
"""Where the picture of the map has each location."""
_HOME = (430, 196)
_STOP_ICONS = dict(zip(LOCATIONS, ("vigor", "kind-enhancement", "undo", "cards"), strict=True))
_SMALL_MAP, _SMALL_MAP_AT = 0.2, (6, 50)
_PASSING_MAP, _LARGE_MAP = 0.72, 1.25


def _is_home(view: View, seat: int) -> bool:
    waiting = view.piles[f"{SEAT_NAMES[seat]}.set_aside"]
    return all(catalogue().faces[card.face].key != IDEOLOGY for card in waiting if card.face)


def _matching(known: Mechanism) -> list[str]:
    return [area for area in _PANES if known.number(f"same_{area}")]


def _next_stop(known: Mechanism) -> Point:
    """Once every location is behind her, that is home."""
    return _STOPS.get(known.number("journey"), _HOME) if known.number("journey_left") else _HOME


def _visited(known: Mechanism) -> list[int]:
    here, left = known.number("journey"), known.number("journey_left")
    if not here:
        return list(LOCATIONS) if known.value("is_home") else []
    return [stop for stop in LOCATIONS if (stop - here) % len(LOCATIONS) >= left]


def _map(visited: list[int], scale: float, at: Point = (0, 0)) -> Node:
    sheet = Svg(theme.art("effects/journey"), _MAP[0] * scale, _MAP[1] * scale, x=at[0], y=at[1])
    size = max(13, 40 * scale)
    for stop, (x, y) in _STOPS.items():
        icon, tint = ("check", theme.JADE) if stop in visited else (_STOP_ICONS[stop], theme.WHITE)
        if size > 40 * scale:  # The picture's own disc is too small to hold it.
            sheet.add(Circle(size * 0.75, theme.SOLID_LACQUER, x=x * scale, y=y * scale))
        sheet.add(glyph(icon, size, x * scale, y * scale, tint))
    return sheet


def _marker(at: Point, scale: float) -> Node:
    marker = Node(x=at[0] * scale, y=at[1] * scale)
    marker.add(Glow.radial(70 * scale, theme.with_alpha(theme.PINK, 200)))
    marker.add(Circle(38 * scale, border=(200, 50, 110), border_width=5 * scale))
    marker.add(glyph("petal", 50 * scale, 0, -52 * scale, (222, 70, 128)))
    return marker


def _mirrors(chip: Chip) -> Iterator[Node]:
    app, known, term = chip.app, chip.known, chip.words.term
    same, perfected = _matching(known), known.value("perfected")
    travels = known.value("journey") is not None
    top = -3 if travels else 0
    yield label(app, term("reflections"), 12, top + 15, 17, theme.MUTED, width=104)
    for at, (area, colour) in enumerate(_PANES.items()):
        yield glyph("mirror", 25, 24 + at * 27, top + 39, colour if area in same else theme.UNLIT)
    ink = theme.WHITE if same else theme.MUTED
    if perfected is None:
        yield label(app, str(len(same)), 150, 28, 38, ink, family="bold", align="centre")
    else:
        yield label(app, str(len(same)), 104, top + 38, 25, ink, family="bold", align="centre")
        yield glyph("perfect", 28, 140, top + 28, chip.colour if perfected else theme.UNLIT)
        ink = theme.WHITE if perfected else theme.MUTED
        yield label(app, str(perfected), 167, top + 28, 23, ink, family="bold", align="centre")
    if travels:
        sheet = _map(_visited(known), _SMALL_MAP, _SMALL_MAP_AT)
        sheet.alpha = 1 if known.number("journey") else 0.45
        yield sheet
        if known.number("journey"):
            x, y = _on_chip(known)
            yield Circle(13, theme.SOLID_LACQUER, border=theme.PINK, border_width=3, x=x, y=y)
        elif remembered := _remembered(known):
            yield Panel(78, 40, theme.SOLID_LACQUER, radius=11, border=theme.GOLD, x=53, y=68)
            yield glyph("memory", 26, 75, 88, theme.GOLD)
            yield label(app, str(remembered), 109, 88, 24, family="bold", align="centre")


def _remembered(known: Mechanism) -> int:
    cards = known.value("memory")
    return len(cards) if isinstance(cards, tuple) else 0


def _on_chip(known: Mechanism) -> Point:
    x, y = _next_stop(known)
    return _SMALL_MAP_AT[0] + x * _SMALL_MAP, _SMALL_MAP_AT[1] + y * _SMALL_MAP


def _journey_dialog(table: "DuelTable", known: Mechanism) -> Dialog:
    if _remembered(known):
        return viewers.pile_dialog(table, f"{SEAT_NAMES[known.seat]}.memory")
    app, words = table.app, table.words
    dialog = Dialog(app, 1760, 812, words.term("journey"))
    dialog.name = "journey"
    dialog.add_close_button()
    panel, here, left = dialog.panel, known.number("journey"), known.number("journey_left")
    sheet = panel.add(_map(_visited(known), _LARGE_MAP, (342, 112)))
    if here:
        sheet.add(_marker(_next_stop(known), _LARGE_MAP))
    for stop, (across, down) in _STOPS.items():
        x, y = 34 if across < _HOME[0] else 1440, 150 if down < _HOME[1] else 380
        ink = theme.BRIGHT_GOLD if left and stop == here else theme.PAPER
        name = f"{stop}  {words(f'rack.journey.place_{stop}')}"
        panel.add(label(app, name, x, y, 28, ink, family="serif", width=290))
        gives = words.rich(f"rack.journey.gives_{stop}")
        panel.add(paragraph(app, gives, x, y + 26, 290, 23, height=150))
    stage = "under_way" if left else "nearly_home"
    stage = stage if here else "over" if known.value("is_home") else "ahead"
    status = words.rich(f"rack.journey.{stage}", n=left)
    decision = table.controls.decision
    asked = decision.prompt if decision and decision.seat == known.seat else None
    if asked and asked.key == _SET_OUT:
        status = words.say(asked)
        _offer_starts(table, dialog, sheet)
    panel.add(label(app, status, 880, 600, 27, align="centre", width=1600))
    panel.add(glyph("memory", 44, 62, 672, theme.BRIGHT_GOLD))
    name = words.term("homecoming")
    panel.add(label(app, name, 98, 672, 28, theme.BRIGHT_GOLD, family="serif", width=600))
    panel.add(
        paragraph(
            app, words.markup(glossary("sakura")["homecoming"].text), 40, 706, 1680, 23, height=92
        )
    )
    return dialog


def _offer_starts(table: "DuelTable", dialog: Dialog, sheet: Node) -> None:
    for stop, (x, y) in _STOPS.items():
        move = Move("option", number=stop)
        go = dialog.closing(partial(table.controls.attempt, move, table.prompt))
        text = table.words("rack.journey.start_here")
        button = Button(table.app, text, go, 230, 48, look="primary", size=23, key=str(stop))
        button.position = (x * _LARGE_MAP - 115, y * _LARGE_MAP + (-96 if y < _HOME[1] else 48))
        button.name, button.enabled = str(move), table.controls.is_open(move)
        dialog.keys[ord(str(stop))] = sheet.add(button).press
        dialog.first = dialog.first or (button if button.enabled else None)


def _pass_along(table: "DuelTable", start: Point, end: Point, title: str, seat: int) -> Tween:
    """The map unfolds over the bridge while her marker walks to its next stop."""
    known = next((each for each in table.racks[seat].mechanisms if each.look is look), None)
    sheet = _map(_visited(known) if known else [], _PASSING_MAP)
    sheet.anchor, sheet.position, sheet.alpha = CENTRE, (layout.MIDDLE, 440), 0.0
    sheet.add(
        label(table.app, title, sheet.width / 2, 30, 28, theme.WHITE, align="centre", outline=True)
    )
    marker = sheet.add(_marker(end if table.effects.calm else start, _PASSING_MAP))
    walk = tween(marker, {"x": end[0] * _PASSING_MAP, "y": end[1] * _PASSING_MAP}, 0.5, EASE_IN_OUT)
    table.effects.sound("step")
    table.effects.show(
        sheet,
        tween(sheet, {"alpha": 1.0}, 0.15),
        walk,
        wait(0.5),
        tween(sheet, {"alpha": 0.0}, 0.2),
    )
    return wait(1.2)


def _travel(table: "DuelTable", event: Announced) -> Tween:
    stop, before = (int(str(event.says.values[name])) for name in ("n", "before"))
    title = table.words(f"rack.journey.place_{stop}")
    return _pass_along(table, _STOPS.get(before, _HOME), _STOPS[stop], title, event.seat)


def _come_home(table: "DuelTable", event: Announced) -> Tween:
    before = _STOPS[int(str(event.says.values["before"]))]
    return _pass_along(table, before, _HOME, table.words.term("homecoming"), event.seat)


_MIRRORS = ReadOut(("reflections",), _mirrors)

look = Look(
    reads=(*(f"same_{area}" for area in _PANES), "perfected", "journey", "journey_left", "memory"),
    derives={"is_home": _is_home},
    read_out=_MIRRORS,
    read_outs={
        "yatsuha-a1": _MIRRORS._replace(terms=("reflections", "perfect")),
        "yatsuha-aa1": ReadOut(
            ("reflections", "journey"),
            _mirrors,
            127,
            _journey_dialog,
            token_at=_on_chip,
            answers=(_SET_OUT,),
        ),
    },
    announcements={
        "phantom": partial(remark, sound="step"),
        "copied_attack": herald,
        "perfect": partial(remark, sound="perfect", particle="shard"),
        "journey": _travel,
        "homecoming": _come_home,
    },
)
