"""What a game's table must do for the screen that runs a match on it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from game.client.base.words import Rich, Words
from game.client.cards.layer import SpriteLayer
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite
from game.client.table.caption import Caption
from game.client.table.card_notes import CardNotes
from game.client.table.port import SeatPort
from game.client.table.prompt import Prompt
from game.client.table.room import Room
from game.client.table.splashes import BannerSide
from game.client.table.turn_dial import TurnDial
from game.client.ui.effects import Effects
from game.client.ui.names import shown_names
from game.client.ui.screen import DialogHost
from game.engine.advice import OpenDecision
from game.engine.decisions import Move
from game.engine.events import Event
from game.engine.zones import SEAT_NAMES
from game.lessons.vocabulary import Target
from game.scene import HEIGHT, WIDTH, Node, Point, Tween

if TYPE_CHECKING:
    from game.client.table.controls import Controls

NOTES = FRect(24, 172, 448, 336)
"""Every table leaves this free for the latest log lines, or for a lesson's coach."""

LOG = FRect(NOTES.topleft, (NOTES.width, NOTES.height - 70))
"""The part of it that the log takes."""

_LOW_LIFE = 3

SHARED_KEYS = (
    ("E", "keys.end"),
    ("Space Q W … Y", "keys.answer"),
    ("← ↑ → ↓ Enter", "keys.focus"),
    ("I", "keys.zoom"),
    ("L", "keys.log"),
    ("U Ctrl+Z", "keys.undo"),
    ("Esc", "keys.pause"),
    ("F11 Alt+Enter", "keys.full_screen"),
)


class Commands(NamedTuple):
    """What the controls on a table can ask of its screen."""

    submit: Callable[[Move], None]
    undo: Callable[[], None]
    open_log: Callable[[], None]
    pause: Callable[[], None]


class Table(Node):
    """Shows a match from one seat. Events animate it, and the view has the last word."""

    is_frame = True
    scenery: str
    remark_top: float
    """Where a lesson's remarks go."""
    overlay_area = FRect(12, 12, WIDTH - 24, HEIGHT - 24)
    """Overlays stay inside it."""
    nooks: Sequence[FRect] = ()
    """Where it is usually bare, and small cards can be written out."""
    busy_places: Sequence[FRect] = ()
    """Where figures and tokens move, which would hide a card's note."""
    notes = NOTES
    """Where the log is, with the hint under it."""
    hand_box: FRect
    """Where the seat's own hand is held."""
    keys: Sequence[tuple[str, str]]
    """Its keys, each with the locale key of what it does."""
    cards: SpriteLayer
    heaps: dict[str, PileBox]
    dial: TurnDial
    caption: Caption
    prompt: Prompt
    controls: "Controls"

    def __init__(self, app: DialogHost, port: SeatPort, words: Words, names: Sequence[str]) -> None:
        super().__init__(WIDTH, HEIGHT)
        self.app, self.port, self.seat = app, port, port.seat
        self.side = 0 if port.setup.keeps_sides else port.seat
        """The seat that has the left side, or the near one."""
        self.words = replace(words, seats=shown_names(words, port.setup.typed_names, names))
        self.effects = self.add(Effects(app))
        self.room = Room(self, self.needed, self.overlay_area)
        self.card_notes = self.add(CardNotes(self, self.nooks))
        self.room.spared = self.card_notes.boxes
        self.opening = False
        """It shows a game in which nothing has happened yet."""

    @property
    def log_box(self) -> FRect:
        return FRect(self.notes.topleft, LOG.size)

    def clock_spot(self, seat: int) -> Point:
        raise NotImplementedError

    def answer_text(self, decision: OpenDecision, move: Move) -> Rich:
        """The words on the button for an answer to a public question."""
        return self.words.say(decision.labels[decision.options.index(move)])

    def note_opening(self, view: Any) -> None:
        hands = (view.piles[f"{name}.hand"] for name in SEAT_NAMES)
        self.opening = view.phase == "setup" and not any(hands)

    def needed(self) -> Iterator[Node]:
        """The cards, numbers and buttons that decisions are made by. No help may rest on them."""
        yield from (each for each in self.cards.sprites() if each.face_up and not each.inert)
        yield from dict.fromkeys(self.heaps.values())
        yield from self.prompt.needed()
        yield from (self.dial, self.controls.end_button, *self.controls.tools.values())

    def bears_on_decision(self, sprite: CardSprite) -> bool:
        """A card that the seat holds does only while it can be used."""
        is_held = sprite.seat == self.seat and sprite.zone in ("hand", "specials")
        return self.cards.bears_on_play(sprite) and (not is_held or sprite in self.controls.usable)

    def small_read_outs(self, least: float) -> Iterator[tuple[Node, Rich, bool]]:
        """Each with a number under some size, in words, and whether it is the viewer's."""
        return iter(())

    def sync(self, view: Any) -> None:
        """Make everything on the table agree with a view."""
        raise NotImplementedError

    def animate(self, event: Event) -> Tween | None:
        """Apply an event. The next one waits until the tween is done."""
        raise NotImplementedError

    def narrator(self) -> Callable[[Event], Rich | None]:
        """Gives each event's line in the log, when told the events in order from the first."""
        raise NotImplementedError

    def banners(self) -> tuple[BannerSide, BannerSide]:
        """The viewer and the opponent, for the versus splash."""
        raise NotImplementedError

    def ending(self) -> Rich | None:
        """Why the game was lost, where the table alone would not say."""
        return None

    def set_music(self, lives: Sequence[int], over: bool) -> None:
        self.app.sounds.music(None if over else "danger" if min(lives) <= _LOW_LIFE else "duel")

    def set_turn(self, turn: int, active: int) -> None:
        raise NotImplementedError

    def locate_part(self, part: str) -> FRect | None:
        """Where a part that a lesson names is, unless it is one that every table has."""
        raise NotImplementedError

    def locate(self, target: Target) -> list[FRect]:
        if target.card is not None:
            return self.cards.boxes_of(target.card, target.part)
        if target.name == "prompt" and not self.prompt.visible:
            return []
        if (box := self.locate_part(target.name)) is not None:
            return [box]
        shared = {
            "turn": self.dial,
            "prompt": self.prompt,
            "end": self.controls.end_button,
            "log": self.controls.tools["log"],
            **self.heaps,
        }
        return [shared[target.name].frame_bounds()]
