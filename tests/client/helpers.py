"""Plays the real screens with posted input events."""

import math
from collections import Counter

import pygame
import pytest

from game.client.base.pads import BUTTONS, FULL_TILT, TRIGGERS
from game.client.cards.sprites import CardSprite
from game.client.games.sakura.duel import named_plays
from game.client.games.sakura.duel.looks import FOE
from game.client.play.lessons.screen import LessonScreen
from game.client.play.local_port import session_behind
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.client.ui import routes
from game.client.ui.curtain import Curtain
from game.client.ui.screen import DEAF_SECONDS
from game.client.ui.switches import Slider
from game.engine.decisions import END
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES
from game.lessons.level_runner import Status
from game.sakura import advice
from game.sakura.catalogue import catalogue
from game.scene import Text
from game.storage.profile import open_profile

_BUTTONS = {name: button for button, name in BUTTONS.items()}
_TRIGGERS = {name: axis for axis, name in TRIGGERS.items()}
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def in_each_language(quick):
    """Parameters for a costly test, which the default run tries in one language."""
    return [pytest.param(each, marks=[pytest.mark.slow] * (each != quick)) for each in LANGUAGES]


class User:
    """Someone at the game, who has only the mouse, the keys and gamepads."""

    def __init__(self, language="en", size=(1280, 720), seed=1, newcomer=False, **settings):
        pygame.display.init()
        pygame.event.clear()
        self.app = App(size, language, seed, *open_profile())
        self.app.profile.tips = settings.pop("tips", False)
        if newcomer:
            self.app.start()
        else:
            self.app.profile.spirit_welcomed = True
            self.app.go(routes.Title())
        if settings:
            self.app.change_profile(**settings)
        self.wait(0)

    @property
    def screen(self):
        return self.app.screen

    @property
    def table(self):
        return self.app.screen.table

    @property
    def session(self):
        """What a match screen cannot see, and a test may."""
        screen = self.app.screen
        return session_behind(screen.port) if isinstance(screen, MatchScreen) else screen.session

    @property
    def match(self):
        return self.session.match

    @property
    def lesson(self):
        return (self.session if isinstance(self.screen, MatchScreen) else self.screen).lesson

    @property
    def mode(self):
        """The `SavedMatch` beside the screen, if there is one."""
        ways = getattr(self.screen, "ways", None)
        return getattr(ways and ways.out, "__self__", None)

    @property
    def dialog(self):
        return self.app.dialogs[-1] if self.app.dialogs else None

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        for event in pygame.event.get(kind):
            self.app.handle(event)

    def wait(self, seconds, step=0.05):
        self.app.update(0)
        for _ in range(round(seconds / step)):
            self.app.update(step)

    def watch(self, step=0.25):
        """Let the animations play to their end, untouched."""
        for _ in range(20_000):
            self.app.update(step)
            waiting = isinstance(self.screen, MatchScreen) and self.screen.busy and not self.dialog
            deaf = self.dialog is not None and self.dialog.deaf_for
            if not waiting and not deaf and not self.app.stage.animator.busy:
                self.app.input.double_presses.update(DEAF_SECONDS)
                return
        raise AssertionError("the animations never end")

    def find(self, name):
        node = self.app.stage.focus.scope.find(name)
        assert node is not None and node.shown, f"nothing on the screen is called {name!r}"
        return node

    def spot(self, node):
        """A pixel at which the pointer reaches the node, which others may partly cover."""
        stage = self.app.stage
        for holder in node.lineage():
            holder.reveal(node)
        for down in (0.5, 0.3, 0.7):
            for across in (0.5, 0.15, 0.85, 0.05, 0.95):
                point = node.to_world((node.width * across, node.height * down))
                hit = stage.focus.scope.hit(point)
                if hit is not None and node in hit.lineage():
                    return tuple(map(round, stage.to_pixels(point)))
        raise AssertionError(f"the pointer cannot reach {node}")

    def point(self, target):
        node = self.find(target) if isinstance(target, str) else target
        self.post(pygame.MOUSEMOTION, pos=(0, 0))
        self.app.stage.animator.finish_all()
        at = self.spot(node)
        self.post(pygame.MOUSEMOTION, pos=at)
        return at

    def click(self, target, button=pygame.BUTTON_LEFT):
        self.click_at(self.point(target), button)

    def click_at(self, at, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        self.app.update(0)

    def press(self, key, shift=False):
        code = ord(key.lower()) if isinstance(key, str) else key
        self.post(pygame.KEYDOWN, key=code, mod=pygame.KMOD_SHIFT if shift else 0)
        self.app.update(0)

    def tab_to(self, target):
        node = self.find(target) if isinstance(target, str) else target
        for _ in range(200):
            if self.app.stage.focus.focused is node and self.app.stage.focus.using_keys:
                return
            self.press(pygame.K_TAB)
        raise AssertionError(f"the keys cannot reach {node}")

    def activate(self, target):
        self.tab_to(target)
        self.press(pygame.K_RETURN)

    def push(self, *buttons, pad=0):
        """Press and release pad buttons, such as "a", "rb", "left" or "lt"."""
        for button in buttons:
            if button in _TRIGGERS:
                for value in (FULL_TILT, 0):
                    self.tilt(_TRIGGERS[button], value, pad)
            else:
                for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                    self.post(kind, instance_id=pad, button=_BUTTONS[button])
            self.app.update(0)

    def tilt(self, axis, value, pad=0):
        self.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)

    def steer_to(self, target, pad=0):
        """Bring the focus to a node with the D-pad alone."""
        node, focus = self.find(target) if isinstance(target, str) else target, self.app.stage.focus
        if not focus.using_keys:
            self.push("down", pad=pad)
        for _ in range(30):
            if focus.focused is node:
                return
            for arrow, expected in _way_to(focus, node):
                self.push(arrow, pad=pad)
                self.app.stage.animator.finish_all()
                if focus.focused is not expected:
                    break
        raise AssertionError(f"the D-pad never arrives at {node}")

    def choose(self, target, pad=0):
        self.steer_to(target, pad)
        self.push("a", pad=pad)

    def drag(self, source, to, release=True):
        """Carry a node with the mouse to another, or to a point in logical units."""
        start, stage = self.point(source), self.app.stage
        end = stage.to_pixels(to if isinstance(to, tuple) else to.centre())
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        for share in (0.25, 0.5, 0.75, 1):
            at = tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
            self.post(pygame.MOUSEMOTION, pos=at)
            self.app.update(0.05)
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
            self.app.update(0)
        return at

    def glance(self):
        """Draw everything, but small. Lines break alike at every size, so overflows still show."""
        self.look((320, 180))

    def look(self, size=None):
        surface = pygame.Surface(size or self.app.stage.size)
        self.app.update(0)
        self.app.update(0)
        self.app.draw(surface)
        return surface

    def reads(self, node=None):
        """All the text under a node, or on the topmost dialog or screen."""
        root = node or self.dialog or self.screen
        return "\n".join(n.plain for n in root.walk() if isinstance(n, Text) and n.shown)

    def lift_curtain(self, use):
        """Do whatever it takes to see the cards of the player who is asked. Counts the curtains."""
        lifted = 0
        for _ in range(20):
            shared = None if self.dialog else getattr(self.screen, "shared", None)
            if isinstance(self.dialog, Curtain):
                self.watch()
                use("ready")
                lifted += 1
            elif shared and shared.bar:
                use("look")
            elif shared and shared.warning:
                self.wait(shared.warning.left + 0.5, step=0.5)
            else:
                return lifted
            self.watch()
        raise AssertionError("the cards never come into sight")


def flow_of(user):
    """The campaign behind one of its screens, which a table has only by way of its way back."""
    if isinstance(user.screen, LessonScreen):
        return user.screen.place.back.func.__self__
    return (user.mode or user.screen).flow


def arrows_from(focus, node):
    """Where each arrow leads from a node. A slider keeps left and right for itself."""
    names = ("up", "down") if isinstance(node, Slider) else _ARROWS
    found = {name: focus.neighbour(node, _ARROWS[name]) for name in names}
    return {name: each for name, each in found.items() if each is not None}


def _way_to(focus, goal):
    """Each arrow, with the node that it should lead to."""
    ways, edge, end = {focus.focused: []}, [focus.focused], goal.centre()
    while edge and goal not in ways:
        node = min(edge, key=lambda each: math.dist(each.centre(), end))
        edge.remove(node)
        for name, found in arrows_from(focus, node).items():
            if found not in ways:
                ways[found] = [*ways[node], (name, found)]
                edge.append(found)
    # A row that is scrolled out of sight is come to by way of its list.
    near = [node for node in ways if ways[node] and node.parent is goal.parent]
    assert near, f"the D-pad cannot reach {goal} from {focus.focused}"
    return ways.get(goal) or ways[min(near, key=lambda node: math.dist(node.centre(), end))]


def hand_card(user, face, skip=0):
    cards, seat = user.table.cards, user.screen.seat
    own = cards.hand_row(seat) + cards.pile(f"{SEAT_NAMES[seat]}.specials")
    return [sprite for sprite in own if sprite.card.face == face][skip]


def make_move(user, move, use):
    """Make a duel move. `use` works a control: `user.click`, or `user.activate` for keys."""
    decision, table = user.screen.port.decision, user.table
    if user.dialog is not None and user.dialog.name == "picker":
        for at, card in enumerate(move.cards):
            alike = [each for each in user.dialog.pictures if each.name == card]
            use(alike[move.cards[:at].count(card)])
        use("confirm")
    elif decision.pick is not None:
        for at, card in enumerate(move.cards):
            use(hand_card(user, card, move.cards[:at].count(card)))
        use("confirm")
    elif named_plays.is_named(move):
        if move.verb in table.prompt.buttons:
            use(move.verb)
        use(named_plays.button_name(move))
        use(str(move) if str(move) in table.prompt.buttons else hand_card(user, move.cards[0]))
    elif move.verb in table.prompt.buttons and decision.kind == "main":
        use(move.verb)
        if user.dialog is not None and user.dialog.name == "picker":
            use(move.cards[0])
            use("confirm")
        elif user.screen.port.decision is decision and not user.dialog:
            use(hand_card(user, move.cards[0]) if move.cards else str(move))
    elif str(move) in table.prompt.buttons:
        use(str(move))
    elif move.verb in ("play", "full"):
        use(hand_card(user, move.cards[0]))
        if str(move) in table.prompt.buttons:
            use(str(move))
    elif move.cards and move.verb in table.controls.basics.rows:
        use(f"{move.verb}:cover")
        use(hand_card(user, move.cards[0]))
    else:
        use(str(move))
    if user.dialog is not None and user.dialog.name == "warning":
        use("confirm")


def offered_moves(user):
    """The legal moves, less the full-power action with a card that gains nothing by it."""

    def offered(move):
        card = move.cards[0] if move.verb == "full" else None
        plays = card and (
            advice.usual_play(user.match, card),
            advice.all_out_play(user.match, card),
        )
        return not card or move in plays

    return [move for move in user.match.decision.options if offered(move)]


def lively_move(user, rng: Rng):
    """A random move, leaning toward playing cards and closing in, so that much happens."""
    moves = offered_moves(user)
    weights = {"play": 8, "full": 4, "advance": 3}
    return rng.choice([m for m in moves for _ in range(weights.get(m.verb, 1))] or [END])


def assert_table_shows(table, view):
    """The petals, cards, figures and read-outs, as animated, against the truth."""
    petals = table.petals
    assert {area: petals.count(area) for area in view.areas} == view.areas
    on_cards = {
        h.card.tag: len(g) for h, g in petals.groups.items() if isinstance(h, CardSprite) and g
    }
    assert on_cards == view.on_cards
    for place, cards in view.piles.items():
        sprites = table.cards.piles[place]
        assert Counter(s.card.back for s in sprites) == Counter(c.back for c in cards), place
        if place[2:] in ("discard", "enhancements", "used", "queue", "in_use", "stranded"):
            assert [s.card for s in sprites] == list(cards), place
    own = f"{SEAT_NAMES[table.seat]}.hand"
    assert [s.card for s in table.cards.piles[own]] == list(view.piles[own])
    assert table.arena.distance == view.distance
    assert table.arena.mastery == view.mastery
    assert_mechanisms_show(table, view)
    for gauge, side in zip(table.gauges, view.sides, strict=True):
        assert (gauge.vigor, gauge.flinch) == (side.vigor, side.flinch)
        if side.rules == "automa":
            assert table.movement.active == side.traits["movement"]
            assert table.fate.face == side.traits["fate"]


def assert_mechanisms_show(table, view):
    """Every value that a goddess's drawing reads is a real one, and is as the view has it."""
    for known in table.mechanisms:
        for read in known.look.reads:
            side, name = view.sides[known.owner(read)], read.removeprefix(FOE)
            truth = {**side.traits, **side.readings}
            if name in truth:
                assert known.value(read) == truth[name], read
            elif name in catalogue().traits:  # It is a secret, or another form's.
                assert known.value(read) is None, read
            else:
                assert name in catalogue().zones, f"{read} names no real value"
    markers = {(m.holder, m.trait): m.count for each in view.markers.values() for m in each}
    assert table.markers.counts == markers
    assert {s.card.tag: s.marks for s in table.cards.sprites() if s.marks} == view.counters


def assert_at_rest(table, view):
    """With nothing moving, every number and every sprite is where the view says."""
    assert_table_shows(table, view)
    assert table.arena.gap == view.distance
    assert table.dial.turn == view.turn
    for seat, name in enumerate(SEAT_NAMES):
        bar = table.bars[seat]
        assert (bar.life, bar.flare) == (view.areas[f"{name}.life"], view.areas[f"{name}.flare"])
    assert tuple(each.aura_capacity for each in table.arena.duellists) == view.aura_caps
    for area, strip in table.strips.items():
        assert strip.count == view.areas[area]
    for place, chip in table.boards.items():
        assert chip.known.value(place[2:]) == tuple(card.face or "" for card in view.piles[place])
    for place, heap in table.heaps.items():
        assert heap.count == len(view.piles[place])
    for sprite in table.cards.sprites():
        assert (sprite.x, sprite.y, sprite.scale, sprite.rotation) == sprite.pose
        assert sprite.picture.face == sprite.face_up and sprite.picture.squash == 1
    assert len(table.petals.children) == sum(view.areas.values()) + sum(view.on_cards.values())
    assert len(table.cards.children) == sum(map(len, view.piles.values()))


def play_level(user, use, at_each_stop=lambda: None):
    """Play the level on the screen to its end: read each note, and make the solution's moves."""
    lesson = user.lesson
    solution = list(lesson.level.solution)
    user.watch(step=1)
    while lesson.status is not Status.WON:
        at_each_stop()
        if lesson.status is Status.READING:
            use("next")
        else:
            assert lesson.status is Status.PLAYING, lesson.remark
            MOVERS[lesson.level.game](user, next_solution_move(lesson, solution), use)
        user.watch(step=1)
    assert user.dialog.name == "outcome"


def next_solution_move(lesson, solution):
    """A solution leaves out the answers that are their decisions' defaults."""
    decision = lesson.match.decision
    if solution and lesson.allows(solution[0]):
        return decision.spelled(solution.pop(0))
    return decision.default


def make_spirit_move(user, move, use):
    """Make a Play Spirit move, finding its cards from the rules' own account of it."""
    table = user.table
    if user.dialog is not None and user.dialog.name == "picker":
        for card in move.cards:
            use(card)
        use("confirm")
        return
    sources, targets = table.port.aims().by_move[move]
    if not move.cards:
        use(str(move))
        return
    if move.verb == "boost":
        use("boost")
    card = table.cards.sprite_of((targets if move.verb == "choose" else sources)[0])
    use("use fallen" if card.zone == "graveyard" else card)
    if card.chosen:
        use(table.cards.sprite_of(targets[0]) if targets else str(move))


MOVERS = {"sakura": make_move, "spirit": make_spirit_move}
