"""A campaign's map: one region at a time, with its roads and places."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.campaigns.story.campaign import Encounter, Region
from game.campaigns.story.kits import Bout
from game.campaigns.story.layout import places
from game.client.base import theme
from game.client.modes.solo.story.countryside import COUNTRY, SEAS, country, landmark
from game.client.modes.solo.story.opponents import opponent_badge, opponent_line
from game.client.modes.solo.story.prizes import prize_names
from game.client.modes.solo.story.standing import star_total
from game.client.modes.solo.story.story_screens import StoryScreen
from game.client.ui.figures import Figure
from game.client.ui.screen import Screen
from game.client.ui.stars import star, star_row
from game.client.ui.widgets import Button, glyph, label, lacquer
from game.lessons.level import MAX_STARS
from game.sakura.catalogue import catalogue
from game.scene import CENTRE, Baked, Circle, Colour, Curve, Glow, Node, Panel, Point, shake, tween

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow

_LEFT, _TOP = 40, 116
_FIELD = (110, 270, 1620, 410)
"""The part of the picture on which places stand."""
_BAR = (40, 930, 1840, 130)
_SHADED = (132, 126, 164)


class RoadScreen(Screen):
    scenery = "dim"

    def __init__(
        self, flow: "CampaignFlow", near: Encounter | None = None, *, onward: bool = True
    ) -> None:
        """It opens at the encounter that was just left, or after a win at the way on."""
        super().__init__(flow.app, flow.leave)
        self.flow = flow
        self._due = due = flow.progress.due(flow.campaign)
        self._from = None
        if onward and near and due and near.id in flow.progress.stars:
            self._from = near if near.id in due.after or near.region == due.region else None
        self._chosen = (due if self._from else near) or due or flow.campaign.last
        self.region = self._chosen.region

    def build(self) -> None:
        app, campaign, progress = self.app, self.flow.campaign, self.flow.progress
        self.add_heading(app.words.of(campaign.title))
        self.add(star(True, 40, 1716, 66))
        total = star_total(campaign, progress)
        self.add(label(app, total, 1744, 66, 30, theme.BRIGHT_GOLD, family="bold", width=140))
        self.add(country(self.region.scenery, *COUNTRY)).position = (_LEFT, _TOP)
        left, top, width, height = _FIELD
        self._spots = {
            name: (_LEFT + left + width * x / 100, _TOP + top + height * y / 100)
            for name, (x, y) in places(campaign.within(self.region)).items()
        }
        self._add_roads()
        self._add_tabs()
        self._add_stories()
        self._bar = self.add(lacquer(_BAR[2], _BAR[3], _BAR[0], _BAR[1]))
        stops = {each.id: self._add_stop(each) for each in campaign.within(self.region)}
        self._add_walker()
        go = partial(self._enter, self._chosen)
        self._go = self.add(Button(app, "", go, 300, 90, look="primary", size=32, name="go"))
        self._go.position = (_BAR[0] + 1520, _BAR[1] + 20)
        self._describe(self._chosen)
        app.stage.focus.set(stops[self._chosen.id])

    def _add_tabs(self) -> None:
        regions, progress = self.flow.campaign.regions, self.flow.progress
        for at, region in enumerate(regions if regions[1:] else ()):
            reached = any(e.is_open(progress.stars) for e in self.flow.campaign.within(region))
            turn, icon = partial(self._turn_to, region), None if reached else "lock"
            tab = Button(self.app, self.app.words.of(region.title), turn, 190, 56, icon=icon)
            tab.position, tab.name = (_LEFT + 20 + at * 200, _TOP + 20), f"region {region.id}"
            self.add(tab).selected = region == self.region

    def _add_stories(self) -> None:
        app, flow = self.app, self.flow
        stories = ["prologue"] * bool(flow.campaign.prologue) + ["ending"] * flow.progress.ended
        for at, story in enumerate(reversed(stories)):
            text, read = app.words(f"campaign.{story}"), partial(self._read, story)
            button = Button(app, text, read, 220, 56, look="quiet", icon="book", size=23)
            self.add(button).position, button.name = (1640 - at * 230, _TOP + 20), story

    def _read(self, story: str) -> None:
        self.app.show(StoryScreen(self.flow, story))

    def _turn_to(self, region: Region) -> None:
        here, due = self.flow.campaign.within(region), self._due
        self.region, self._from = region, None
        self._chosen = due if due is not None and due in here else here[0]
        self.rebuild()
        self.app.stage.focus.set(self.find(f"region {region.id}"))

    def _add_roads(self) -> None:
        """A road to or from another region runs off the side of the picture."""
        campaign, won, spots = self.flow.campaign, self.flow.progress.stars, self._spots
        main, roads = campaign.main_road(), []
        for name, encounter in campaign.encounters.items():
            for earlier in encounter.after:
                if name in spots or earlier in spots:
                    start = spots.get(earlier) or (_LEFT + 12.0, spots[name][1] + 8)
                    end = spots.get(name) or (_LEFT + COUNTRY[0] - 12.0, start[1] - 16)
                    roads.append((start, end, name in main, earlier in won))
        at_sea = self.region.scenery in SEAS
        paint = partial(_paint_roads, roads, at_sea)
        self.add(Baked(self.width, _TOP + COUNTRY[1], ("roads", tuple(roads), at_sea), paint))

    def _add_stop(self, encounter: Encounter) -> Node:
        app, progress, (x, y) = self.app, self.flow.progress, self._spots[encounter.id]
        is_open, stars = encounter.is_open(progress.stars), progress.stars.get(encounter.id, 0)
        stop = self.add(Node(180, 170, x=x, y=y, anchor=(0.5, 0.7), z=y / 2000, name=encounter.id))
        if is_open and not stars:
            stop.add(Glow.radial(130, (255, 214, 130, 210), x=90, y=76))
        size = 1.12 if encounter.boss else 0.84
        place = stop.add(landmark(encounter.landmark, size, 90, 119))
        place.tint = None if is_open else _SHADED
        if is_open:
            stop.add(opponent_badge(app, encounter, 25, 158, 96))
        else:
            lock = stop.add(Circle(20, theme.LACQUER, border=theme.FAINT_LINE, x=154, y=98))
            lock.add(glyph("lock", 24, 20, 20, theme.MUTED))
        if self.flow.is_under_way(encounter):
            stop.add(glyph("hourglass", 30, 164, 52, theme.BRIGHT_GOLD))
        ink, title = theme.PAPER if is_open else theme.MUTED, app.words.of(encounter.title)
        name = label(app, title, 90, 146, 22, ink, family="bold", align="centre", width=262)
        fill = (132, 34, 40, 240) if encounter.boss else theme.LACQUER
        plaque = Panel(min(262, name.text_width) + 30, 38, fill, radius=10, x=90, y=146)
        plaque.anchor, plaque.border = CENTRE, theme.GOLD if is_open else theme.FAINT_LINE
        stop.add(plaque)
        stop.add(name)
        if stars:
            stop.add(Panel(92, 28, theme.LACQUER, radius=14, x=90, y=181, anchor=CENTRE))
            stop.add(star_row(stars, MAX_STARS, 23, 90, 181))

        def point(on: bool) -> None:
            place.swell = 1.1 if on else 1.0
            self._describe(encounter if on else self._chosen)

        stop.focusable, stop.on_click = True, partial(self._enter, encounter)
        stop.on_enter, stop.on_leave = partial(point, True), partial(point, False)
        return stop

    def _add_walker(self) -> None:
        """She stands by the way on, and walks there after a win."""
        app, due = self.app, self._due
        if due is None or due.id not in self._spots:
            return
        x, y = self._spots[due.id]
        goal, pair = (max(_LEFT + 50, x - 104), y + 4), self.flow.deck_for(due).goddesses
        if not pair:
            self.add(glyph("arrow-right", 52, goal[0], y - 40, theme.BRIGHT_GOLD)).z = 1
            return
        walker = self.add(Figure(catalogue().goddess(pair[0]).art, 0, facing=1, size=0.36))
        walker.position, walker.z, walker.inert = goal, 1, True
        if self._from and self._from.id in self._spots and not app.profile.reduced_motion:
            walker.position = self._spots[self._from.id]
            app.stage.animator.play(tween(walker, {"x": goal[0], "y": goal[1]}, 1.0))
            app.sounds.play("step")

    def _enter(self, encounter: Encounter) -> None:
        if encounter.is_open(self.flow.progress.stars):
            self.app.sounds.play("confirm")
            self.flow.visit(encounter)
        else:
            self.app.sounds.play("deny")
            self._describe(encounter)
            self.app.stage.animator.play(shake(self._bar, 7, 0.25), key=self._bar)

    def _describe(self, encounter: Encounter) -> None:
        app, bar, flow, words = self.app, self._bar, self.flow, self.flow.words
        bar.clear()
        bar.add(opponent_badge(app, encounter, 46, 70, 65))
        title = words.of(encounter.title)
        bar.add(label(app, title, 138, 42, 36, theme.BRIGHT_GOLD, family="serif", width=620))
        bar.add(label(app, opponent_line(app, encounter), 138, 92, 24, width=640))
        notes = self._notes(encounter)
        for at, (text, ink) in enumerate(notes):
            bar.add(label(app, text, 810, 83 + at * 36 - len(notes) * 18, 24, ink, width=690))
        self._go.enabled = encounter.is_open(flow.progress.stars)
        under_way = flow.is_under_way(encounter)
        self._go.text.content = words("campaign.resume" if under_way else "campaign.go")

    def _notes(self, encounter: Encounter) -> list[tuple[str, Colour]]:
        campaign, progress, words = self.flow.campaign, self.flow.progress, self.flow.words
        notes: list[tuple[str, Colour]] = []
        if not encounter.is_open(progress.stars):
            names = [words.of(campaign.encounters[name].title) for name in encounter.after[:2]]
            notes.append((words("campaign.locked", name=" / ".join(names)), theme.EMBER))
        elif encounter.boss or encounter.id not in campaign.main_road():
            notes.append(
                (words("campaign.boss" if encounter.boss else "campaign.side"), theme.GOLD)
            )
        if isinstance(encounter.task, Bout) and encounter.task.twists:
            names = [words.of(twist.name) for twist in encounter.task.twists]
            notes.append((words("campaign.twisted", name=" / ".join(names)), theme.PAPER))
        if gains := progress.gains(campaign, encounter):
            notes.append((words("campaign.prize", name=prize_names(words, gains)), theme.JADE))
        return notes


def _paint_roads(roads: list[tuple[Point, Point, bool, bool]], at_sea: bool) -> Iterator[Node]:
    for start, end, main, walked in roads:
        lift = math.copysign(min(26, abs(end[0] - start[0]) / 10), start[1] - end[1])
        if main and at_sea:
            yield Curve(start, end, (10, 20, 50), lift=lift, thickness=16, alpha=0.25)
            ink = (255, 232, 170) if walked else (196, 204, 220)
            yield Curve(start, end, ink, lift=lift, thickness=9, dash=24)
        elif main:
            yield Curve(start, end, (30, 20, 36), lift=lift, thickness=20, alpha=0.4)
            ink = (244, 214, 150) if walked else (150, 136, 140)
            yield Curve(start, end, ink, lift=lift, thickness=13)
        else:
            yield Curve(start, end, (30, 20, 36), lift=lift, thickness=11, alpha=0.35)
            ink = theme.BRIGHT_GOLD if walked else (190, 180, 190)
            yield Curve(start, end, ink, lift=lift, thickness=6, dash=12)
