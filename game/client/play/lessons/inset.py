"""The real builder, picker or reveal, made a little smaller so that the coach hides none of it."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.client.base import theme
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.versus import VersusScreen
from game.client.ui.screen import Host, Screen
from game.lessons.staged.scenes import Building, Ids, Picking, Scene
from game.lessons.vocabulary import Target
from game.sakura.formats import Reveal
from game.scene import HEIGHT, WIDTH, Circle, Node, Panel

_LEFT, _RIGHT, _TRIM = 428, WIDTH - 14, 20
_SCALE = (_RIGHT - _LEFT) / (WIDTH - 2 * _TRIM)
BOX = FRect(_LEFT, HEIGHT * (1 - _SCALE) / 2, _RIGHT - _LEFT, HEIGHT * _SCALE)


class _Reveal(VersusScreen):
    """Its one way on is the coach's, since no builder comes next."""

    def __init__(
        self, app: Host, names: list[str], reveal: Reveal, back: Callable[[], object]
    ) -> None:
        super().__init__(app, names, reveal, lambda: None)
        self.way_back = back

    def build(self) -> None:
        super().build()
        moon = Circle(140, theme.PAPER, fill_to=(226, 160, 170), x=WIDTH / 2, y=352, z=-1)
        self.add(moon)  # The scenery's own is hidden behind the inset.
        if onward := self.find("next"):
            onward.remove()


class Inset(Panel):
    def __init__(
        self, app: Host, confirm: Callable[[], object], back: Callable[[], object]
    ) -> None:
        super().__init__(*BOX.size, theme.SHADE, radius=18, border=theme.GOLD_LINE, name="inset")
        self.position, self.clips = BOX.topleft, True
        self._app, self._confirm, self._back = app, confirm, back
        self._showing: tuple[Scene, bool] | None = None
        self.screen = Screen(app)

    @property
    def held(self) -> Ids | None:
        """The cards or goddesses that the learner has taken."""
        if isinstance(self.screen, BuilderScreen):
            return tuple(face.id for face in self.screen.deck.cards)
        if isinstance(self.screen, GoddessPicker):
            return tuple(goddess.id for goddess in self.screen.picked)
        return None

    def show(self, scene: Scene, reveal: bool) -> None:
        """A screen that already shows this is left alone, and keeps the focus."""
        showing, held = (replace(scene, held=()), reveal), self.held
        if showing == self._showing and (held is None or set(held) == set(scene.held)):
            return
        self._showing = showing
        self.clear()
        if isinstance(scene, Building):
            self.screen = self._builder(scene)
        else:
            self.screen = self._versus(scene) if reveal else self._picker(scene)
        self.screen.x, self.screen.scale = -_TRIM * _SCALE, _SCALE
        self.add(self.screen).build()

    def locate(self, target: Target) -> list[FRect]:
        found: list[Node | None] = [self.screen.find(target.card or target.name)]
        if target.name == "others":
            found = [node for node in self.screen.walk() if node.name.startswith("other ")]
        elif target.name == "notes" and (advice := self.screen.find("advice")):
            found = [advice.parent]
        boxes = [node.bounds() for node in found if node]
        return [boxes[0].unionall(boxes).inflate(4, 4)] if boxes else []

    def _builder(self, scene: Building) -> Screen:
        return BuilderScreen(
            self._app,
            title=self._app.words("setup.build"),
            pair=scene.pair,
            rival=scene.rival,
            start=scene.cards,
            done=lambda _: self._confirm(),
            back=self._back,
            in_lesson=True,
        )

    def _picker(self, scene: Picking) -> Screen:
        words, choice = self._app.words, scene.turn.choice
        assert choice is not None
        notes = "series" if choice.subject is None else "lesson"
        picker = GoddessPicker(
            self._app,
            title=words(f"format.{scene.format}.name"),
            note=words.rich(f"{notes}.note.{choice.step}", n=choice.size),
            count=choice.size,
            done=lambda _: self._confirm(),
            back=self._back,
            among=choice.among,
            others=[(self._name(scene, player), forms) for player, forms in choice.shown],
        )
        picker.picked = list(scene.picked)
        return picker

    def _versus(self, scene: Picking) -> Screen:
        reveal = scene.turn.reveal
        assert reveal is not None
        names = [self._name(scene, player) for player in reveal.table]
        return _Reveal(self._app, names, reveal, self._back)

    def _name(self, scene: Picking, player: int) -> str:
        ally = "lesson.teammate" if player else "seat.you"
        return self._app.words(ally if scene.is_ally(player) else "seat.opponent")
