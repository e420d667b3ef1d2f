"""Gives a match screen its first-encounter tips: one at a time, and never in the way."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.client.play.tips.card import Rings, TipCard
from game.client.play.tips.controls import INSPECT, button_for, is_on_offer
from game.client.table.match_dialogs import Curtain
from game.client.table.match_screen import MatchScreen
from game.client.table.table import LOG
from game.client.ui import routes
from game.client.ui.screen import Dialog
from game.engine.advice import OpenDecision
from game.lessons.tips import topics
from game.lessons.tips.syllabus import lesson_for, shown_terms, stored_name
from game.lessons.tips.topic import Topic
from game.scene import Node, Point

READING_SECONDS = 6.0
"""A move does not take away a tip that has been on show for less than this."""
ASIDES_A_TURN = 3
"""The most tips in one turn about what no decision has asked."""

_RECHECK_SECONDS = 0.25
SHAPES = (LOG.size, (720, 204), (360, 330))


class Tips:
    """It knows the match only by the screen's port, and outlasts the screen's rebuilding."""

    def __init__(
        self, screen: MatchScreen, controls: Sequence[Topic], yields: Callable[[], bool]
    ) -> None:
        """While `yields`, other help is on show, and a tip waits."""
        self._screen, self._app = screen, screen.app
        self._controls, self._yields = controls, yields
        self._game = screen.port.setup.game
        self.is_on = True
        self.offers_lessons = not screen.port.clocks
        self._has_keys = screen.shared is None
        """At a shared table its keys are the second player's answers."""
        self.card: TipCard | None = None
        self._due: list[Topic] = []
        self._asides: set[Topic] = set()
        self._decision: OpenDecision | None = None
        self._turn, self._told_this_turn = -1, set[Topic]()
        port = screen.port
        self._news_from = self._last_look = 0 if port.timeline.from_the_top else port.event_count
        self._read = self._unchecked = 0.0
        self._has_room = True

    @property
    def _is_wanted(self) -> bool:
        return self.is_on and self._app.profile.tips

    def build(self) -> None:
        """The screen has a new table."""
        table = self._screen.table
        self._rings = table.add(Rings())
        if self._is_wanted and self._has_keys:
            table.keys = (*table.keys, ("K J", "tips.keys"))
        table.controls.has_tip = lambda: self.has_tip() and table.log_box == LOG
        if self.card is not None:
            self._lay(self.card.topic)

    def update(self, dt: float) -> None:
        screen, app = self._screen, self._app
        if not self._is_wanted or screen.port.is_over:
            self._put_away()
            self._decision = None
            return
        if app.dialogs and app.dialogs[-1].name == "zoom":
            self.note(INSPECT)
        if not screen.busy:
            self._look()
        if self.card is not None:
            self._keep_in_sight(self.card, dt)

    def on_key(self, event: pygame.Event) -> bool:
        name = {pygame.K_k: "tip next", pygame.K_j: "tip lesson"}.get(event.key)
        card = self.card
        button = card.find(name) if name and card and card.visible and self._has_keys else None
        if button is not None and button.on_click is not None:
            button.on_click()
        return button is not None

    def has_tip(self) -> bool:
        """Whether one is due at the decision that has just been offered."""
        if self._is_wanted:
            self._look()
        return self.card is not None

    def note(self, topic: Topic) -> None:
        """The player has been shown a topic, or has found a control unaided."""
        profile, name = self._app.profile, stored_name(self._game, topic.id)
        if self._is_wanted and name not in profile.tips_seen:
            self._app.change_profile(tips_seen=profile.tips_seen | {name: True})
            self._due = [each for each in self._due if each != topic]

    # Choosing

    def _look(self) -> None:
        """At each new decision, the tip that has been read makes way for the first that is due."""
        asked = self._screen.asked
        decision = asked.decision if asked else None
        if decision is None or decision is self._decision:
            return
        self._decision, self._unchecked = decision, _RECHECK_SECONDS
        self._due = self._find_due(decision)
        if self.card is not None and 0 < self._read < READING_SECONDS:
            self.card.tell_of_more(bool(self._due))
        else:
            self._next()

    def _find_due(self, decision: OpenDecision) -> list[Topic]:
        port, profile, game = self._screen.port, self._app.profile, self._game
        view, public = port.view(), port.setup.has_secrets
        if view.turn != self._turn:
            self._turn, self._told_this_turn, self._news_from = view.turn, set(), self._last_look
        self._last_look = port.event_count
        met = shown_terms(game, profile.stars, profile.tips_seen)
        asked = [t for t in topics.asked(game, view, decision, public=public) if t.id not in met]
        met.update(topic.id for topic in asked)

        told = self._told_this_turn
        controls = [topic for topic in self._controls if topic.id not in met]
        controls = [topic for topic in controls if is_on_offer(self._screen.table, topic)]
        may_add_control = decision.kind == "main" and told.isdisjoint(self._controls)
        sights = topics.in_sight(game, view, port.events(self._news_from), public=public)
        asides = [*controls[:may_add_control], *(t for t in sights if t.id not in met)]
        asides = asides[: max(0, ASIDES_A_TURN - len(told))]
        self._asides = set(asides)
        return asked + asides

    def _next(self) -> None:
        self._put_away()
        self._read = 0.0
        if self._due:
            self._lay(self._due.pop(0))

    # Showing

    def _lay(self, topic: Topic, shape: Point = LOG.size) -> TipCard:
        table = self._screen.table
        lesson = lesson_for(self._game, topic.id) if self.offers_lessons else None
        study = lesson and partial(self._study, routes.TipLesson(lesson.path, self._come_back))
        card = TipCard(
            self._app, table.words, topic, self._read_on, study, shape, keys=self._has_keys
        )
        self.card = table.add(card)
        card.position = table.log_box.topleft
        self.card.visible, self._unchecked = False, _RECHECK_SECONDS
        card.tell_of_more(bool(self._due))
        return card

    def _put_away(self) -> None:
        if self.card is not None:
            self.card.remove()
            self.card = None
            self._rings.surround([])

    def _read_on(self) -> None:
        """Whoever was on the button with the keys or a pad stays there, or returns to the game."""
        focus = self._app.stage.focus
        was_on_it = focus.focused is not None and focus.focused.parent is self.card
        self._next()
        if self.card is not None:
            self._keep_in_sight(self.card, 0)
        if was_on_it and focus.using_keys:
            holder = self._app.dialogs[-1] if self._app.dialogs else self._screen
            is_shown = self.card is not None and self.card.visible
            focus.set(holder.find("tip next") if is_shown else holder.starting_point())

    def _keep_in_sight(self, card: TipCard, dt: float) -> None:
        screen, dialogs = self._screen, self._app.dialogs
        table, picker = screen.table, self._picker()
        holder: Node = picker or table
        home = table.log_box
        self._unchecked += dt
        if card.parent is not holder:
            holder.add(card).position = home.topleft
            self._unchecked = _RECHECK_SECONDS
        if picker is not None:
            self._has_room = True
            for key in (pygame.K_k, pygame.K_j):
                picker.keys[key] = partial(self.on_key, pygame.Event(pygame.KEYDOWN, key=key))
        elif self._unchecked >= _RECHECK_SECONDS and not screen.busy:
            self._unchecked = 0.0
            card = self._find_room(card)
        has_strayed = screen.busy and card.position != home.topleft
        card.visible = self._has_room and not has_strayed and not self._yields()
        in_sight = card.visible and table.visible and (not dialogs or dialogs[-1] is picker)
        if in_sight:
            self._read += dt or 1e-6
            self.note(card.topic)
            if card.topic in self._asides:
                self._told_this_turn.add(card.topic)
        self._rings.surround(self._boxes(card.topic) if in_sight and not screen.busy else [])

    def _find_room(self, card: TipCard) -> TipCard:
        """In the log's place or, beside a coach, in the first shape that fits anywhere."""
        table = self._screen.table
        room, home, aside = table.room, table.log_box, (card, table.caption)
        if self._has_room and card.visible and room.is_free(card.frame_bounds(), *aside):
            return card
        self._has_room = False
        for shape in SHAPES:
            if (box := room.find(shape, home.topleft, *aside)) is not None:
                if shape != (card.width, card.height):
                    card.remove()
                    card = self._lay(card.topic, shape)
                card.position, self._has_room = box.topleft, True
                break
        self._unchecked = 0.0
        return card

    def _boxes(self, topic: Topic) -> list[FRect]:
        table = self._screen.table
        if button := button_for(table, topic):
            return [button.frame_bounds()]
        return table.locate(topic.at)[:1] if topic.at else []

    def _picker(self) -> Dialog | None:
        """An open picker that has left the log's place free, as it does not beside a coach."""
        if self._screen.port.setup.judges_moves:
            return None
        home = self._screen.table.log_box
        pickers = (each for each in self._app.dialogs if each.name == "picker")
        return next((each for each in pickers if not each.panel.bounds().colliderect(home)), None)

    # The lesson

    def _study(self, route: routes.TipLesson) -> None:
        self._put_away()
        self._decision = None
        self._app.go(route)

    def _come_back(self) -> None:
        screen = self._screen
        screen.show_again()
        if screen.shared is not None:  # Both may have watched the lesson.
            screen.shared.turn_down()
        elif screen.port.setup.has_secrets:
            self._app.open(Curtain(screen))
