"""How the parts of a menu arrive. They take input from the first frame."""

from collections.abc import Iterable

from game.client.ui.context import Context
from game.scene import Node, Point, stagger, tween

FROM_BELOW: Point = (0.0, 28.0)
_SECONDS, _LONGEST_QUEUE = 0.24, 0.3


def enter(app: Context, nodes: Iterable[Node], offset: Point = FROM_BELOW) -> None:
    """One after another, each fading in as it slides home. With reduced motion, nothing moves."""
    if app.profile.reduced_motion:
        return
    arrivals = []
    for node in nodes:
        arrivals.append(tween(node, {"jolt": (0.0, 0.0), "alpha": node.alpha}, _SECONDS))
        node.jolt, node.alpha = offset, 0.0
    app.stage.animator.play(stagger(arrivals, min(0.05, _LONGEST_QUEUE / max(1, len(arrivals)))))
