"""One form of a goddess, large: her figure, her style, her cards and her reach."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.base import theme
from game.client.cards.reading import Reader
from game.client.games.sakura.decks.card_rows import card_sheet
from game.client.games.sakura.decks.ruler import Ruler
from game.client.ui.figures import Figure
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, Glow, Node, Svg, tween

_FEET = (300, 452)


class Showcase(Node):
    def __init__(
        self, app: DialogHost, x: float, y: float, turn_to: Callable[[Goddess], None]
    ) -> None:
        """`turn_to` is told when the tab of another of her forms is pressed."""
        super().__init__(1840, 548, x=x, y=y, name="showcase")
        self._app, self._turn_to = app, turn_to
        self.form: Goddess | None = None

    def show(self, form: Goddess, forms: Sequence[Goddess]) -> None:
        if form is self.form:
            return
        enters = self.form is None or self.form.base != form.base
        self.form = form
        self.clear()
        self._add_figure(form, enters)
        self._add_cards(form, forms)

    def cheer(self, picked: bool) -> None:
        self._figure.strike_pose("win" if picked else "idle")

    def _add_figure(self, form: Goddess, enters: bool) -> None:
        app, colour = self._app, theme.from_hex(form.colour)
        self.add(Glow.radial(330, theme.with_alpha(colour, 120), x=320, y=240))
        ring = Svg(theme.art("effects/enso"), 460, 460, tint=colour, anchor=CENTRE, alpha=0.4)
        self.add(ring).position = (320, 226)
        crest = app.words.emblem(form.crest)
        self.add(label(app, crest, 0, 76, 150, colour, family="serif")).alpha = 0.5
        self._figure = self.add(Figure(form.art, _FEET[0], facing=1, size=1.3))
        self._figure.y = _FEET[1]
        if enters and not app.profile.reduced_motion:
            self._figure.x, self._figure.alpha = _FEET[0] - 50, 0
            entrance = tween(self._figure, {"x": _FEET[0], "alpha": 1}, 0.18)
            app.stage.animator.play(entrance, key=self)
        plate = self.add(lacquer(660, 140, 0, 408))
        plate.fill = theme.SOLID_LACQUER
        plate.add(label(app, app.words.of(form.name), 24, 34, 42, family="serif", width=540))
        number = f"{form.number:02}"
        plate.add(label(app, number, 636, 36, 34, colour, family="serif", align="right"))
        plate.add(paragraph(app, app.words.of(form.style), 24, 64, 616, 23, height=64))

    def _add_cards(self, form: Goddess, forms: Sequence[Goddess]) -> None:
        app, words = self._app, self._app.words
        panel = self.add(lacquer(1160, 548, 680, 0))
        if not forms[1:]:
            title = words("menu.cards")
            panel.add(label(app, title, 24, 43, 28, theme.GOLD, family="serif", width=400))
        for at, each in enumerate(forms if forms[1:] else ()):
            tab = Button(app, words.of(each.name), partial(self._turn_to, each), 250, 50, size=23)
            tab.position, tab.name = (22 + at * 258, 18), f"form {each.id}"
            tab.selected = each is form
            panel.add(tab)
        if not forms[3:]:  # A fourth tab takes its place.
            hint = words("decks.picker.read")
            panel.add(label(app, hint, 1138, 43, 21, theme.MUTED, align="right", width=330))
        self._add_reader(panel.add(card_sheet(app, form.pool)))
        panel.add(Ruler(app, 460, 212, 678, 316)).show(form.pool)

    def _add_reader(self, cards: Node) -> None:
        """It takes the place of her name while a card is pointed at, and grows upward."""
        reader = self.add(Reader(self._app, 660, 140))
        reader.anchor, reader.position, reader.visible = (0, 1), (0, self.height), False
        reader.border, reader.radius = theme.GOLD_LINE, 18
        reader.follow(cards, lingers=False)
