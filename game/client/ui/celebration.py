"""The look of a result: a title on a brush stroke, and a storm of petals."""

from game.client.base import palette, theme
from game.client.ui.context import Context
from game.client.ui.screen import Dialog
from game.client.ui.widgets import label
from game.scene import CENTRE, Colour, Node, Particles, ParticleStyle, Svg

_STORM = ParticleStyle(
    theme.icon("petal"),
    palette.USUAL.petals[0],
    size=(16, 34),
    life=(3, 5),
    speed=(180, 380),
    direction=(70, 130),
    sway=40,
)


def brush_title(dialog: Dialog, title: str, colour: Colour) -> None:
    app, panel, x = dialog.app, dialog.panel, dialog.panel.width / 2
    panel.add(Svg(theme.art("effects/brush"), 900, 150, tint=colour, x=x, y=96, anchor=CENTRE))
    panel.add(label(app, title, x, 94, 76, theme.WHITE, family="serif", align="centre", width=700))


def petal_storm(app: Context) -> Node:
    if app.profile.reduced_motion:
        return Node()
    storm = Particles(_STORM, 2400, 10, rate=26, x=-200, y=-40)
    storm.inert = True
    return storm


def celebrate(dialog: Dialog) -> None:
    dialog.add(petal_storm(dialog.app))
    dialog.panel.z = 1
