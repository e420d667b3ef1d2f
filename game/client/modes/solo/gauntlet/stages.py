"""A run's stages in a row, and what is known of each one's opponent."""

from game.campaigns.gauntlet.runs import Foe, Phase, Run
from game.client.base import theme
from game.client.base.words import Rich
from game.client.games.sakura.duel.twists import TwistNote, notes_dialog
from game.client.games.sakura.goddess_labels import pair_name
from game.client.games.sakura.portraits import portrait
from game.client.ui.context import Context
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, focus_links, glyph, label, paragraph
from game.scene import WIDTH, Circle, Node, Panel, Span, pulse

_GATE = (236, 146)
_PITCH = 267
_TRAIL_TOP = 130


def trail(app: DialogHost, run: Run) -> Node:
    """Every stage's opponents in a row: those beaten, the one at hand, and those to come."""
    row, count = Node(), len(run.foes)
    left = (WIDTH - _PITCH * (count - 1) - _GATE[0]) / 2
    for at, foe in enumerate(run.foes):
        x = left + at * _PITCH
        if at:
            colour = theme.GOLD if at <= run.wins else theme.UNLIT
            row.add(glyph("arrow-right", 24, x - (_PITCH - _GATE[0]) / 2, _TRAIL_TOP + 58, colour))
        row.add(_gate(app, run, at, foe)).position = (x, _TRAIL_TOP)
    return row


def _gate(app: DialogHost, run: Run, at: int, foe: Foe) -> Node:
    words, (width, height) = app.words, _GATE
    here, fought = at == run.wins and run.phase is not Phase.OVER, at < len(run.duels)

    def show() -> None:
        pair = paragraph(app, pair_name(app, foe.pair), 0, 0, 900, 28, theme.GOLD, flows=True)
        notes = [pair, variants_note(app, foe, 900), *twist_notes(app, foe, 900)]
        app.open(notes_dialog(app, words.of(foe.stage.title), notes))

    gate = Button(app, "", show, width, height, look="quiet", name=f"stage {at + 1}")
    gate.selected = here
    for side, goddess in enumerate(foe.pair):
        picture = gate.add(portrait(app, goddess, 108, 98, facing=-1))
        picture.position = (8 + side * 112, 8)
    if not here:
        shade = theme.with_alpha(theme.NIGHT, 170 if fought else 80)
        gate.add(Panel(220, 98, shade, radius=12, x=8, y=8))
    title, colour = words.of(foe.stage.title), theme.BRIGHT_GOLD if here else theme.PAPER
    gate.add(label(app, title, width / 2, 125, 21, colour, align="centre", width=width - 16))
    if fought:
        icon, ink = ("check", theme.JADE) if run.duels[at].won else ("close", theme.EMBER)
        seal = gate.add(Circle(30, theme.NIGHT, border=ink, border_width=3, x=width / 2, y=57))
        seal.add(glyph(icon, 36, 30, 30, ink))
        if at == len(run.duels) - 1 and run.phase is not Phase.DUEL:
            app.stage.animator.play(pulse(seal, 1.5, 0.7))
    return gate


def variants_note(app: Context, foe: Foe, width: float, size: float = 23) -> Node:
    words, terms = app.words, [variant.replace("-", "_") for variant in foe.stage.variants]
    named = [part for term in terms for part in (" · ", *words.link(term))][1:]
    line = [*words.rich("gauntlet.variants"), *(named or words.rich("gauntlet.no_variants"))]
    variants = paragraph(app, line, 0, 0, width, size, flows=True)
    focus_links(variants)
    return variants


def twist_notes(app: Context, foe: Foe, width: float, size: float = 23) -> list[Node]:
    """A stage's twists speak to the player, so a heading parts them from what is the automa's."""
    if not foe.twists:
        return []
    heading: Rich = [
        Span(app.words("gauntlet.twists"), theme.GOLD, "bold"),
        Span(f"  {app.words('gauntlet.twists_view')}", theme.MUTED),
    ]
    notes = [TwistNote(app, twist, width, size) for twist in foe.twists]
    return [paragraph(app, heading, 0, 0, width, size, flows=True), *notes]
