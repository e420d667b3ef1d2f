"""A scene graph on pygame: nodes, text, tweens, particles and focus. It knows no game."""

from game.scene.breaks import ARROWS
from game.scene.curve import Curve
from game.scene.focus import Focus
from game.scene.fonts import Family, Fonts
from game.scene.geometry import Matrix, Point
from game.scene.handle import Handle
from game.scene.node import CENTRE, TOP_LEFT, Node, Placement
from game.scene.painter import Painter
from game.scene.particles import Particles, ParticleStyle
from game.scene.pictures import Baked, Svg
from game.scene.raster import Colour
from game.scene.scroller import Scroller
from game.scene.scrolling import Pages
from game.scene.shapes import Circle, Glow, Panel, Veil
from game.scene.spans import Content, Icon, Span, TextStyle
from game.scene.stage import HEIGHT, WIDTH, Stage
from game.scene.text import Link, Text
from game.scene.timeline import Animator, Tween, defer, sequence, together
from game.scene.tweens import (
    EASE_IN,
    EASE_IN_OUT,
    EASE_OUT,
    LINEAR,
    OVERSHOOT,
    Ease,
    arc,
    call,
    pulse,
    shake,
    stagger,
    tween,
    wait,
)

__all__ = [
    "ARROWS",
    "CENTRE",
    "EASE_IN",
    "EASE_IN_OUT",
    "EASE_OUT",
    "HEIGHT",
    "LINEAR",
    "OVERSHOOT",
    "TOP_LEFT",
    "WIDTH",
    "Animator",
    "Baked",
    "Circle",
    "Colour",
    "Content",
    "Curve",
    "Ease",
    "Family",
    "Focus",
    "Fonts",
    "Glow",
    "Handle",
    "Icon",
    "Link",
    "Matrix",
    "Node",
    "Pages",
    "Painter",
    "Panel",
    "ParticleStyle",
    "Particles",
    "Placement",
    "Point",
    "Scroller",
    "Span",
    "Stage",
    "Svg",
    "Text",
    "TextStyle",
    "Tween",
    "Veil",
    "arc",
    "call",
    "defer",
    "pulse",
    "sequence",
    "shake",
    "stagger",
    "together",
    "tween",
    "wait",
]
