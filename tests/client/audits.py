"""What is wrong with whatever is on show: its texts, and the reach of each device."""

import re
from contextlib import contextmanager
from itertools import combinations

import pygame

from game.client.cards.sprites import CardSprite
from game.client.shell.window import MIN_SIZE
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button
from game.devtools.shots import SHOTS
from game.devtools.shots.posing import settle
from game.scene import HEIGHT, WIDTH, Baked, Handle, Link, Node, Panel, Scroller, Text, Veil
from game.scene.enlarging import enlarge
from game.scene.geometry import enclose
from tests.client.helpers import arrows_from

WINDOWS = [MIN_SIZE, (1920, 1080), (2560, 1080), (3840, 2160)]
_SCREEN = pygame.FRect(0, 0, WIDTH, HEIGHT)
_ENGLISH = re.compile(r"\b[A-Za-z]{2,} [a-z]{2,} [a-z]{2,}\b")
_ACROSS = (0.5, 0.15, 0.85, 0.05, 0.95)


def pose(user, name):
    user.post(pygame.MOUSEMOTION, pos=(0, 0))
    SHOTS[name](user.app)
    settle(user.app)
    for _ in range(2):
        user.app.update(0.5)


def shown_under(node):
    if node.visible and node.alpha > 0:
        yield node
        for child in node.children:
            yield from shown_under(child)


def layers(root, seen):
    """The nodes under `root`, and apart from them those of each baked picture not yet `seen`."""
    nodes = list(shown_under(root))
    yield nodes
    for baked in (node for node in nodes if isinstance(node, Baked)):
        if (key := (baked.key, baked.width, baked.height)) not in seen:
            seen.add(key)
            group = Node(baked.width, baked.height)
            for part in baked.build():
                group.add(part)
            enlarge(group)
            yield from layers(group, seen)


def text_faults(app, seen=None, root=None):
    faults, seen = set(), set() if seen is None else seen
    for each in [root] if root else [app.screen, *app.dialogs[-1:]]:
        for nodes in layers(each, seen):
            texts = [node for node in nodes if isinstance(node, Text) and node.plain.strip()]
            faults |= {f"{fault}: {t.plain!r}" for t in texts for fault in _faults_of(app, t)}
            faults |= {f"collide: {a.plain!r} {b.plain!r}" for a, b in _collisions(texts)}
    return faults


def _world(text, ink):
    return enclose(text.parent.world_matrix(), ink)


def _faults_of(app, text):
    if text.overflows:
        yield "overflows its box"
    lacking = {c for c in text.plain if c != "\n" and not app.fonts.can_draw(c, text.style.family)}
    if lacking:
        yield f"no font has {''.join(sorted(lacking))}"
    if app.words.language != "en" and app.words.record.complete and _ENGLISH.search(text.plain):
        yield "is in English"
    ink, panel = text.ink, text.parent
    on_panel = isinstance(panel, Panel) and panel.box.collidepoint(ink.center)
    if on_panel and not panel.box.inflate(6, 6).contains(ink):
        yield "sticks out of its panel"
    clipped = any(node.clips for node in text.lineage())
    # The cards of a hand hang over the bottom edge, with whatever is on them.
    in_hand = any(isinstance(node, CardSprite) for node in text.lineage())
    if text.stage and not (clipped or in_hand or _SCREEN.contains(_world(text, ink))):
        yield "is off the screen"


def _collisions(texts):
    """Texts that were apart at the usual size, and that enlarging has brought together."""
    if all(text.font_size <= text.style.size for text in texts):
        return
    boxes = [(t, _world(t, t.ink).inflate(-1, -1), _world(t, t.usual_ink)) for t in texts]
    for (first, ink, usual), (second, other, other_usual) in combinations(boxes, 2):
        together = ink.colliderect(other) and not usual.colliderect(other_usual)
        if together and _ground(first) is _ground(second):
            yield first, second


def _ground(text):
    """Texts on different panels or cards may lie over one another."""
    return next(n for n in text.parent.lineage() if n.width or n.parent is None)


def controls(app):
    """Whatever can be clicked or dragged. A dialog's veil only does what its buttons do."""
    focus = app.stage.focus
    return [
        node
        for node in shown_under(focus.scope)
        if (node.on_click or isinstance(node, Handle))
        and not isinstance(node, Veil)
        and focus.reaches(node)
    ]


def unclickable(user):
    """The controls that no pixel of the window sets off. A lesson veils some on purpose."""
    app = user.app
    wanted = [n for n in controls(app) if not isinstance(n, Link) and not _is_veiled(app, n)]
    with _unstirred(app):
        missed = [node for node in wanted if not _click(user, node)]
    twins = {node.name for node in wanted if node.name and node not in missed}
    return [node for node in missed if node.name not in twins or isinstance(node, Button)]


@contextmanager
def _unstirred(app):
    """Pointing at one control must not rebuild the others in the middle of a count."""
    hooks = [(node, node.on_enter, node.on_leave) for node in app.stage.root.walk()]
    hooks = [each for each in hooks if each[1] or each[2]]
    for node, _, _ in hooks:
        node.on_enter = node.on_leave = lambda: None
    yield
    for node, enter, leave in hooks:
        node.on_enter, node.on_leave = enter, leave


def _is_veiled(app, node):
    return isinstance(app.stage.focus.scope.hit(node.centre()), Veil)


def _click(user, node):
    stage, action, clicks = user.app.stage, node.on_click, []
    for holder in node.lineage():
        holder.reveal(node)
    points = (node.to_world((node.width * x, node.height * y)) for y in _ACROSS for x in _ACROSS)
    for pixel in (tuple(map(round, stage.to_pixels(point))) for point in points):
        in_window = pygame.Rect((0, 0), stage.size).collidepoint(pixel)
        hit = stage.focus.scope.hit(stage.from_pixels(pixel)) if in_window else None
        if (
            hit is not None
            and next((n for n in hit.lineage() if n.on_click or n is node), 0) is node
        ):
            break
    else:
        return False
    if isinstance(node, Handle):
        return True
    node.on_click = lambda: clicks.append(node)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        stage.handle(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))
    stage.handle(pygame.Event(pygame.WINDOWLEAVE))
    node.on_click = action
    return bool(clicks)


def needing_focus(app):
    """A list's bar and a field's keyboard icon are the mouse's way to what other devices have."""
    own_way = (Scroller, TextField)
    return [node for node in controls(app) if not isinstance(node.parent, own_way)]


def missed_by_cycling(user, step):
    """The controls that the focus never comes to, as `step` is repeated."""
    focus, wanted, visited = user.app.stage.focus, needing_focus(user.app), set()
    with _unstirred(user.app):
        step()
        while focus.focused not in visited:
            visited.add(focus.focused)
            step()
    return [node for node in wanted if node not in visited]


def missed_by_arrows(app):
    """The controls that no run of arrows leads to from where the focus starts, or back from."""
    focus = app.stage.focus
    start = (app.dialogs[-1] if app.dialogs else app.screen).starting_point()
    if start is None:
        return []
    ways, queue = {}, [start]
    while queue:
        node = queue.pop()
        for holder in node.lineage():
            holder.reveal(node)
        ways[node] = set(arrows_from(focus, node).values())
        queue += [each for each in ways[node] if each not in ways and each not in queue]
    homing = {start}
    while more := {node for node, nexts in ways.items() if nexts & homing} - homing:
        homing |= more
    return [node for node in focus.reachable() if node.on_click and node not in homing]


def unseen_focus(app):
    """The controls that would have the focus out of the window's sight."""
    lost = []
    for node in app.stage.focus.reachable():
        for holder in node.lineage():
            holder.reveal(node)
        frames = [_SCREEN, *(each.bounds() for each in node.lineage() if each.clips)]
        if not all(frame.colliderect(node.bounds()) for frame in frames):
            lost.append(node)
    return lost
