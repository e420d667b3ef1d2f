"""The reveal: both pairs at once, face to face."""

from collections.abc import Callable, Sequence

import pygame

from game.client.base import theme
from game.client.games.sakura.crest import crest
from game.client.ui.entrances import enter
from game.client.ui.figures import Figure
from game.client.ui.screen import Host, Screen
from game.client.ui.widgets import Button, glyph, label, lacquer, paragraph
from game.sakura.formats import Reveal
from game.sakura.rules.faces import Goddess
from game.scene import CENTRE, OVERSHOOT, WIDTH, Node, Svg, tween

_PANEL = (800, 300)


def add_duellists(screen: Screen, names: Sequence[str], pairs: Sequence[Sequence[Goddess]]) -> None:
    """Each side's name, and its goddesses sweeping in from the wings."""
    app = screen.app
    ring = Svg(theme.art("effects/enso"), 300, 300, tint=theme.VERMILION, anchor=CENTRE)
    screen.add(ring).position = (WIDTH / 2, 352)
    mark = app.words.emblem("対")
    screen.add(label(app, mark, WIDTH / 2, 350, 150, (92, 26, 58), family="serif", align="centre"))
    for seat, facing in enumerate((1, -1)):
        side = screen.add(Node(x=0 if app.profile.reduced_motion else -facing * 700))
        for at, goddess in reversed(list(enumerate(pairs[seat]))):
            side.add(
                Figure(goddess.art, WIDTH / 2 - facing * (330 + at * 290), facing=facing, size=1)
            )
        x, colour = WIDTH / 2 - facing * 480, theme.SEAT_COLOURS[seat]
        side.add(
            label(
                app,
                names[seat],
                x,
                170,
                56,
                colour,
                family="serif",
                align="centre",
                width=760,
                outline=True,
            )
        )
        app.stage.animator.play(tween(side, {"x": 0.0}, 0.5, OVERSHOOT))


class VersusScreen(Screen):
    def __init__(
        self, app: Host, names: Sequence[str], reveal: Reveal, go_on: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._names, self._reveal, self._go_on = names, reveal, go_on

    def build(self) -> None:
        app, words, reveal = self.app, self.app.words, self._reveal
        self.add_heading(words("series.revealed"))
        add_duellists(self, self._names, reveal.pairs)
        for seat, pair in enumerate(reveal.pairs):
            panel = self.add(lacquer(*_PANEL, 80 + seat * 960, 660))
            enter(app, [panel])
            for at, goddess in enumerate(pair):
                y = 66 + at * 116
                panel.add(crest(app, goddess, 42, 66, y))
                panel.add(
                    label(app, words.of(goddess.name), 126, y - 30, 30, family="serif", width=640)
                )
                style = words.of(goddess.style)
                panel.add(paragraph(app, style, 126, y - 8, 650, 22, theme.MUTED, height=62))
            for goddess in reveal.struck[seat]:
                panel.add(glyph("close", 26, 66, 268, theme.EMBER))
                text = words("series.struck", name=words.of(goddess.name))
                panel.add(label(app, text, 126, 268, 23, theme.EMBER, width=650))
        button = Button(
            app,
            words("series.build_decks"),
            self._go_on,
            460,
            76,
            look="primary",
            key="Space",
            size=30,
        )
        button.position, button.name = (WIDTH / 2 - 230, 982), "next"
        app.stage.focus.set(self.add(button))
        app.sounds.play("versus")

    def on_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_SPACE:
            self._go_on()
            return True
        return super().on_key(event)
