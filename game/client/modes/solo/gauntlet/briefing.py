"""The page before a duel: the two sides face each other."""

from collections.abc import Callable, Sequence

from game.campaigns.gauntlet.runs import Foe, Run
from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel.arena import figures_for
from game.client.games.sakura.duel.twists import TwistNote, stack_notes
from game.client.games.sakura.goddess_labels import pair_name, style_note
from game.client.modes.solo.gauntlet.holdings import life_row
from game.client.modes.solo.gauntlet.stages import twist_notes, variants_note
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.decks.deck import Deck
from game.sakura.rules.faces import Goddess
from game.scene import WIDTH, Node, Panel

_PANEL = (580, 744)
_TOP = 300
_BOONS_OVER_THE_DECK = 2
_FACE = 104
_ROOM = _PANEL[0] - 48
_TALLEST_TWISTS, _GAP = 340, 12


def briefing_page(
    app: DialogHost, run: Run, fight: Callable[[], object], rebuild: Callable[[], object]
) -> Node:
    page, words, foe, middle = Node(), app.words, run.foes[run.wins], WIDTH / 2
    begun = run.choices.match is not None
    for facing, her in zip((1, -1), figures_for([run.deck.goddesses, foe.pair]), strict=True):
        page.add(Figure(her.art, middle - facing * 190, facing=facing, size=0.8))

    mine = page.add(_side(app, 0, words("seat.you"), run.deck.goddesses))
    mine.add(life_row(app, run.life, 24, 130))
    held: list[Node] = [TwistNote(app, boon, _ROOM - 10, 20) for boon in run.boons]
    none = paragraph(app, words("gauntlet.no_boons"), 0, 0, _ROOM - 10, 22, theme.MUTED, flows=True)
    deck = [_cards(app, run.deck, 5 if held else 4)] if len(held) <= _BOONS_OVER_THE_DECK else []
    mine.add(stack_notes([*(held or [none]), *deck], _ROOM + 12, 548, 24, 176))

    height: float = _PANEL[1]
    if foe.twists:
        height -= page.add(_twists(app, foe)).height + _GAP
    theirs = page.add(_side(app, 1, words("seat.automa"), foe.pair, height))
    styles = [style_note(app, her, _ROOM - 10, _FACE) for her in foe.pair]
    column = [variants_note(app, foe, _ROOM - 10, 22), *styles]
    theirs.add(stack_notes(column, _ROOM + 12, height - 128, 24, 108))

    plate = page.add(lacquer(620, 310, middle - 310, 734))
    number = words("gauntlet.stage", n=run.wins + 1, of=len(run.foes))
    plate.add(label(app, number, 310, 36, 23, theme.GOLD, align="centre", width=560))
    title = words.of(foe.stage.title)
    plate.add(label(app, title, 310, 82, 44, family="serif", align="centre", width=570))
    text = words("gauntlet.resume_duel" if begun else "setup.start")
    start = Button(app, text, fight, 460, 88, look="primary", size=34, x=80, y=126, name="fight")
    plate.add(start)
    if begun:
        note = words("gauntlet.duel_saved")
        plate.add(label(app, note, 310, 258, 23, theme.MUTED, align="centre", width=570))
    else:
        text = words("gauntlet.rebuild")
        plate.add(Button(app, text, rebuild, 460, 60, icon="cards", x=80, y=228, name="rebuild"))
    return page


def _twists(app: Context, foe: Foe) -> Panel:
    """Not in the automa's panel, where "your opponent" would be read as the player."""
    notes = twist_notes(app, foe, _ROOM - 10, 20)
    height = min(_TALLEST_TWISTS, sum(note.height + 18 for note in notes) + 16)
    panel = lacquer(_PANEL[0], height, WIDTH - 40 - _PANEL[0], _TOP + _PANEL[1] - height)
    panel.name = "stage twists"
    panel.add(stack_notes(notes, _ROOM + 12, height - 24, 24, 14))
    return panel


def _side(
    app: Context, seat: int, who: str, pair: Sequence[Goddess], height: float = _PANEL[1]
) -> Panel:
    panel = lacquer(_PANEL[0], height, WIDTH - 40 - _PANEL[0] if seat else 40, _TOP)
    panel.add(label(app, who, 24, 30, 22, theme.SEAT_COLOURS[seat], family="bold", width=_ROOM))
    lines = [label(app, pair_name(app, pair), 24, 70, 34, family="serif", width=_ROOM)]
    if lines[0].overflows:
        lines = [
            label(app, app.words.of(her.name), 24, 58 + 29 * at, 25, family="serif", width=_ROOM)
            for at, her in enumerate(pair)
        ]
    for line in lines:
        panel.add(line)
    return panel


def _cards(app: DialogHost, deck: Deck, columns: int) -> Node:
    across = min(116.0, (_ROOM - 4) / columns)
    down = across * 1.39
    grid = Node(_ROOM, -(-len(deck.cards) // columns) * down)
    for at, face in enumerate(deck.cards):
        row, column = divmod(at, columns)
        left = (_ROOM - 4 - min(columns, len(deck.cards) - row * columns) * across) / 2
        picture = grid.add(zoomable(CardPicture(app, face.id, scale=across / 256)))
        picture.position = (left + (column + 0.5) * across, (row + 0.5) * down)
    return grid
