"""Before an encounter: its story, the opponent, its twists and goals, and the player's deck."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.campaigns.story.campaign import Encounter
from game.campaigns.story.kits import Bout
from game.client.base import theme
from game.client.cards.dialogs import zoomable
from game.client.games.sakura.decks.card_rows import card_row
from game.client.games.sakura.decks.dialogs import rival_dialog
from game.client.games.sakura.goddess_labels import form_crest, pair_name
from game.client.modes.solo.story import loadout
from game.client.modes.solo.story.conditions import conditions_panel
from game.client.modes.solo.story.countryside import country, landmark
from game.client.modes.solo.story.map import RoadScreen
from game.client.modes.solo.story.matchups import bout_matchup
from game.client.modes.solo.story.opponents import (
    bot_name,
    cast_of,
    figures,
    opponent_badge,
    opponent_line,
)
from game.client.modes.solo.story.prizes import spirit_row
from game.client.modes.solo.story.standing import goal_lines
from game.client.modes.solo.story.story_screens import scroll
from game.client.play.skins import SKINS
from game.client.play.tips.briefing import open_briefing
from game.client.ui.dialogs import ask_first
from game.client.ui.screen import Screen
from game.client.ui.stars import star_row
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.lessons.level import MAX_STARS, Level
from game.sakura.catalogue import catalogue
from game.sakura.dealer import duel_deck
from game.scene import Panel, Scroller
from game.spirit.decks import colours_of, deck_of

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow


class BriefingScreen(Screen):
    scenery = "dim"

    def __init__(self, flow: "CampaignFlow", encounter: Encounter) -> None:
        super().__init__(flow.app)
        self.flow, self.encounter = flow, encounter

    def back(self) -> None:
        self.app.show(RoadScreen(self.flow, self.encounter, onward=False))

    def on_key(self, event: pygame.Event) -> bool:
        if event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
            for column in (node for node in self.walk() if isinstance(node, Scroller)):
                column.scroll_by(120 if event.key == pygame.K_PAGEDOWN else -120)
        elif event.key == pygame.K_c:
            self._begin.press()
        else:
            return super().on_key(event)
        return True

    def build(self) -> None:
        words, encounter = self.flow.words, self.encounter
        self.add_heading(words.of(encounter.title))
        self._add_opponent()
        story = words.paper.markup(encounter.before or self.flow.campaign.summary)
        self.add(scroll(self.app, story, 1220, 244, 30)).position = (660, 120)
        self.add(conditions_panel(self.flow, encounter)).position = (660, 380)
        self._add_goals()
        if isinstance(encounter.task, Bout):
            self._add_deck()
        else:
            self._add_given_cards(encounter.task)
        self._add_ways_in()

    def _add_opponent(self) -> None:
        app, encounter, words = self.app, self.encounter, self.flow.words
        task, cast = encounter.task, cast_of(encounter)
        across = (encounter.at or (50, 0))[0] / 100
        view = self.add(country(encounter.region.scenery, 600, 440, focus=across, peopled=True))
        view.position, view.clips = (40, 120), True
        view.add(Panel(590, 430, (10, 8, 24, 30), fill_to=(10, 8, 24, 190), x=5, y=5))
        if cast:
            view.add(figures(cast, 310, 412, 0.98))
        else:
            view.add(opponent_badge(app, encounter, 76, 300, 104))
        panel = self.add(lacquer(600, 188, 40, 572))
        if not isinstance(task, Bout):
            kind = opponent_line(app, encounter)
            panel.add(label(app, kind, 300, 62, 26, theme.GOLD, align="centre", width=560))
            title = words.of(task.title)
            panel.add(label(app, title, 300, 114, 34, family="serif", align="centre", width=560))
            return
        who = " · ".join(filter(None, (words.of(task.name), bot_name(words, task.bot))))
        panel.add(label(app, who, 24, 34, 26, theme.GOLD, family="bold", width=552))
        brief = Button(app, words("briefing.title"), partial(self._brief, task), 212, 54, size=22)
        panel.add(brief).position, brief.name = (368, 60), "briefing"
        if not cast:
            view.add(spirit_row(app, task.opponent.cards, 3, 0.62, 560)).position = (300, 312)
            colours = colours_of(deck_of(task.opponent.cards))
            names = " / ".join(words(f"spirit.colour.{each}") for each in colours)
            panel.add(label(app, names, 24, 96, 36, family="serif", width=330))
            note = words("campaign.dearest")
            panel.add(label(app, note, 24, 152, 22, theme.MUTED, width=552))
            return
        for at, form in enumerate(cast):
            panel.add(form_crest(app, form, 25, 49, 88 + at * 60))
            name = words.of(form.name)
            panel.add(label(app, name, 88, 88 + at * 60, 29, family="serif", width=270))
        look = lambda: app.open(rival_dialog(app, cast))  # noqa: E731
        cards = Button(app, words("decks.builder.rival"), look, 212, 54, size=22, name="rival")
        panel.add(cards).position = (368, 122)

    def _brief(self, bout: Bout) -> None:
        own = self.flow.deck_for(self.encounter)
        open_briefing(self.app, bout_matchup(self.flow.campaign.game, own, bout))

    def _add_goals(self) -> None:
        app, flow, words, encounter = self.app, self.flow, self.flow.words, self.encounter
        panel = self.add(lacquer(514, 380, 1366, 380))
        title = words("campaign.goals")
        panel.add(label(app, title, 24, 34, 26, theme.GOLD, family="bold", width=320))
        panel.add(star_row(flow.progress.stars.get(encounter.id, 0), MAX_STARS, 34, 436, 34))
        panel.add(goal_lines(app, words, encounter, (), 470, 42)).position = (24, 84)
        gains = flow.progress.gains(flow.campaign, encounter)
        if not gains or flow.campaign.kit.wins_cards:
            note = words("campaign.no_cost")
            panel.add(paragraph(app, note, 24, 290, 466, 22, theme.MUTED, height=70))
            return
        prize = words("campaign.prizes")
        panel.add(label(app, prize, 24, 218, 24, theme.JADE, family="bold", width=466))
        shared = gains.total() > 2
        for at, form in enumerate(map(catalogue().goddess, gains)):
            x, y = (52 + at * 76, 290) if shared else (50, 272 + at * 60)
            panel.add(form_crest(app, form, 26, x, y))
            if not shared:
                panel.add(label(app, words.of(form.name), 90, y, 28, family="serif", width=400))

    def _add_deck(self) -> None:
        app, flow, words, encounter = self.app, self.flow, self.flow.words, self.encounter
        lineup, panel = flow.deck_for(encounter), self.add(lacquer(1440, 284, 40, 776))
        title = words("campaign.your_deck")
        tools: dict[str, Callable[[], object]] = {
            "suggested": self._take_suggested,
            "deck": partial(loadout.build_deck, flow, encounter),
        }
        if lineup.goddesses:
            deck = duel_deck(lineup)
            title = f"{title} · {pair_name(app, deck.goddesses)}"
            panel.add(card_row(app, deck.cards, 0.55, 26, 180))
            tools["pair"] = partial(loadout.pick_pair, flow, encounter)
        else:
            panel.add(spirit_row(app, lineup.cards, 10, 0.55, 1400)).position = (720, 180)
        panel.add(label(app, title, 24, 42, 27, theme.GOLD, family="bold", width=630))
        for at, (name, action) in enumerate(tools.items()):
            button = Button(app, words(f"campaign.tool.{name}"), action, 240, 56, size=23)
            panel.add(button).position, button.name = (1180 - at * 250, 14), name
            button.selected = name == "suggested" and lineup == encounter.suggested

    def _add_given_cards(self, level: Level) -> None:
        app, panel = self.app, self.add(lacquer(1440, 284, 40, 776))
        title = self.flow.words("campaign.own_cards")
        panel.add(
            label(app, title, 720, 42, 27, theme.GOLD, family="bold", align="centre", width=1390)
        )
        piles = level.start.state.piles
        held = [card for card in piles.all() if piles.place(card).key in ("a.hand", "a.specials")]
        left = 720 - 69 * (len(held[:10]) - 1)
        for at, card in enumerate(held[:10]):
            picture = zoomable(SKINS[level.game].picture(app, card.face.id, scale=0.55))
            panel.add(picture).position = (left + at * 138, 180)

    def _take_suggested(self) -> None:
        def take() -> None:
            progress.deck = progress.draft = None
            self.flow.save()
            self.rebuild()
            app.stage.focus.set(self.find("suggested"))

        app, progress, words = self.app, self.flow.progress, self.flow.words
        loses = self.flow.deck_for(self.encounter) != self.encounter.suggested
        texts = words("campaign.replace_deck"), words("answer.cancel"), words("answer.confirm")
        ask_first(app, loses and app.profile.confirm_deleting, *texts, take)

    def _add_ways_in(self) -> None:
        app, flow, words, encounter = self.app, self.flow, self.flow.words, self.encounter
        under_way = flow.is_under_way(encounter)
        text = words("campaign.resume" if under_way else "campaign.begin")
        play = partial(flow.play, encounter)
        self._begin = Button(app, text, play, 384, 120, look="primary", key="C", size=36)
        self.add(self._begin).position, self._begin.name = (1496, 940), "begin"
        if under_way:
            texts = words("menu.abandon_warning"), words("menu.keep_playing"), words("menu.abandon")
            afresh = partial(flow.start_again, encounter)
            ask = partial(ask_first, app, app.profile.confirm_leaving, *texts, afresh)
            self.add(
                Button(app, words("menu.restart"), ask, 384, 64, x=1496, y=864, name="restart")
            )
        else:
            self.add(landmark(encounter.landmark, 0.9, 1688, 916))
        app.stage.focus.set(self._begin)
