"""The story: the prologue, what follows a win, and the ending."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.client.base import theme
from game.client.base.words import Rich, plain
from game.client.games.sakura.portraits import portrait
from game.client.modes.solo.story.countryside import country, landmark
from game.client.modes.solo.story.opponents import cast_of, figures
from game.client.modes.solo.story.prizes import spirit_row
from game.client.modes.solo.story.standing import goal_lines, star_total
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.client.ui.screen import Screen
from game.client.ui.stars import star
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.lessons.level import MAX_STARS
from game.sakura.catalogue import catalogue
from game.scene import OVERSHOOT, WIDTH, Node, Panel, Scroller, call, sequence, stagger, tween
from game.storage.campaign_progress import Victory

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow

_LONG = 180


def scroll(app: Context, text: Rich, width: float, height: float, size: float) -> Node:
    """Story on a paper scroll. What does not fit at its size can be scrolled to."""
    paper = Panel(width, height, theme.PAPER, fill_to=(226, 210, 180), radius=8)
    for x in (-2, width - 16):
        paper.add(Panel(18, height + 12, (122, 44, 44), radius=7, border=theme.GOLD, x=x, y=-6))
    column = paper.add(Scroller(width - 76, height - 28, bar=theme.FADED_INK, x=48, y=14))
    words = paragraph(app, text, 0, 0, width - 96, size, theme.INK, height=column.height - 2)
    if words.font_size < size:
        words = paragraph(app, text, 0, 0, width - 96, size, theme.INK, flows=True)
    else:
        words.fit(words.width, words.text_height)
    column.content.add(words).y = max(0, (column.height - words.height) / 2)
    column.name, column.focusable = "story", words.height > column.height
    return paper


class _StoryScreen(Screen):
    scenery = "dim"

    def __init__(self, flow: "CampaignFlow") -> None:
        super().__init__(flow.app)
        self.flow = flow

    def back(self) -> None:
        self._turn_page()

    def on_key(self, event: pygame.Event) -> bool:
        if event.key != pygame.K_SPACE:
            return super().on_key(event)
        self._turn_page()
        return True

    def _turn_page(self) -> None:
        raise NotImplementedError

    def _lay_out(self, title: str, scenery: str, text: Rich, width: float) -> Node:
        """Gives the picture, for the figures to stand in."""
        app = self.app
        self.add(label(app, title, WIDTH / 2, 62, 52, family="serif", align="centre", width=1500))
        view = self.add(country(scenery, width, 560, peopled=True))
        view.position, view.clips = (40, 116), True
        view.add(Panel(width - 10, 550, (10, 8, 24, 0), fill_to=(10, 8, 24, 170), x=5, y=5))
        size = 35 if len(plain(text)) < _LONG else 30
        self.add(scroll(app, text, 1500, 350, size)).position = (40, 702)
        tally = self.add(lacquer(316, 224, 1564, 702))
        tally.add(star(True, 96, 158, 78))
        total, gold = star_total(self.flow.campaign, self.flow.progress), theme.BRIGHT_GOLD
        tally.add(label(app, total, 158, 172, 44, gold, family="serif", align="centre", width=280))
        text_on = app.words("campaign.onward")
        onward = Button(
            app, text_on, self._turn_page, 316, 110, look="primary", key="Space", size=32
        )
        self.add(onward).position, onward.name = (1564, 946), "onward"
        app.stage.focus.set(onward)
        return view


class StoryScreen(_StoryScreen):
    """The prologue or the ending."""

    def __init__(self, flow: "CampaignFlow", story: str) -> None:
        super().__init__(flow)
        self.story = story

    def build(self) -> None:
        app, campaign, words = self.app, self.flow.campaign, self.flow.words
        ending = self.story == "ending"
        title = f"{words.of(campaign.title)} · {words(f'campaign.{self.story}')}"
        text = words.paper.markup(campaign.ending if ending else campaign.prologue)
        scenery = campaign.regions[0].scenery
        view = self._lay_out(title, scenery, text or words.paper.rich("campaign.the_end"), 1840)
        owned = campaign.owned(self.flow.progress.stars if ending else ())
        if campaign.kit.wins_cards:
            view.add(spirit_row(app, owned.elements(), 7, 0.86, 1700)).position = (920, 380)
        else:
            forms = {form.base: form for form in map(catalogue().goddess, owned)}
            pitch = min(300.0, 1700 / len(forms))
            for at, form in enumerate(forms.values()):
                x = 920 + (at - (len(forms) - 1) / 2) * pitch
                figure = Figure(form.art, x, facing=1 if x < 920 else -1, size=0.8 + pitch / 1000)
                view.add(figure).y, figure.z = 540 - 60 * (at % 2) * (pitch < 200), 2 - at % 2
                figure.strike_pose("win" if ending else "idle")

    def _turn_page(self) -> None:
        progress = self.flow.progress
        progress.begun, progress.ended = True, progress.ended or self.story == "ending"
        self.app.sounds.play("page")
        self.flow.save()
        self.flow.go_on()


class VictoryScreen(_StoryScreen):
    def __init__(self, flow: "CampaignFlow", victory: Victory) -> None:
        super().__init__(flow)
        self.victory, self.encounter = victory, flow.campaign.encounters[victory.encounter]

    def build(self) -> None:
        app, words, encounter = self.app, self.flow.words, self.encounter
        text = words.paper.markup(encounter.won) or words.paper.rich("campaign.won")
        view = self._lay_out(words.of(encounter.title), encounter.region.scenery, text, 1180)
        gained = {name: n for name, n in self.victory.gained.items() if name in encounter.unlocks}
        if cast := cast_of(encounter):
            view.add(landmark(encounter.landmark, 1.7, 230, 430))
            view.add(figures(cast, 740, 530, 1.22, "win"))
        elif gained and self.flow.campaign.kit.wins_cards:
            cards = Counter(encounter.unlocks) & Counter(gained)
            view.add(spirit_row(app, cards.elements(), 6, 0.76, 1140)).position = (590, 330)
        else:
            view.add(landmark(encounter.landmark, 2.2, 590, 470))
        panel = self.add(lacquer(640, 560, 1240, 116))
        self._add_stars(panel)
        met = (True, *self.victory.met)
        panel.add(goal_lines(app, words, encounter, met, 560, 46)).position = (48, 208)
        if gained:
            self._add_gains(panel, gained)

    def _add_stars(self, panel: Node) -> None:
        app, arrivals = self.app, []
        for at in range(MAX_STARS):
            x, y = 320 + (at - 1) * 130, 104 - 16 * (at == 1)
            panel.add(star(False, 110, x, y))
            if at < self.victory.stars:
                earned = panel.add(star(True, 110, x, y))
                earned.scale = 0.01
                chime = call(partial(app.sounds.play, f"star-{at}"))
                arrivals.append(sequence(chime, tween(earned, {"scale": 1.0}, 0.35, OVERSHOOT)))
        if self.victory.gained:
            arrivals.append(call(partial(app.sounds.play, "unlock")))
        app.stage.animator.play(stagger(arrivals, 0.28))

    def _add_gains(self, panel: Node, gained: dict[str, int]) -> None:
        app, words = self.app, self.flow.words
        panel.add(Panel(560, 2, theme.FAINT_LINE, x=40, y=336))
        if self.flow.campaign.kit.wins_cards:
            note = words("campaign.cards_won", n=sum(gained.values()))
            panel.add(
                paragraph(app, note, 48, 380, 544, 28, theme.JADE, height=150, align="centre")
            )
            return
        joins = words("campaign.joins")
        panel.add(label(app, joins, 320, 366, 26, theme.JADE, align="centre", width=560))
        pitch = min(296.0, 600 / len(gained))
        for at, form in enumerate(map(catalogue().goddess, gained)):
            picture = panel.add(portrait(app, form, pitch - 12, 152, named=len(gained) <= 2))
            picture.position = (326 + (at - len(gained) / 2) * pitch, 392)

    def _turn_page(self) -> None:
        self.flow.progress.untold = None
        self.app.sounds.play("page")
        self.flow.save()
        self.flow.go_on(self.encounter)
