"""The way in to everything that is played alone."""

from collections.abc import Callable
from functools import partial

from game.campaigns.story.campaign import Campaign
from game.campaigns.story.library import PILGRIMAGE, SPIRIT_CUP, VOYAGE, shipped
from game.client.base import theme
from game.client.modes.solo.gauntlet.screen import GauntletScreen, gauntlet_status
from game.client.modes.solo.profiles import ProfilesScreen
from game.client.modes.solo.store import profile_name, saved_campaigns, solo_profiles
from game.client.modes.solo.story.countryside import country, landmark
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.modes.solo.story.opponents import figures
from game.client.modes.solo.story.own import OwnCampaignsScreen
from game.client.modes.solo.story.prizes import spirit_row
from game.client.modes.solo.story.standing import progress_line, star_total
from game.client.ui import routes
from game.client.ui.entrances import enter
from game.client.ui.names import shortened
from game.client.ui.screen import Host, Screen
from game.client.ui.stars import star
from game.client.ui.widgets import Button, centre_lines, glyph, label, paragraph
from game.sakura.dealer import duel_deck
from game.scene import Node, Panel

_CARD, _PICTURE = (448, 740), (424, 440)
_PITCH = 464
_MIDDLE = _PICTURE[0] / 2


def go_on_in(app: Host, name: str) -> None:
    """Straight to the briefing that is due, unless some story waits to be read first."""
    flow = CampaignFlow(app, shipped(name), partial(app.go, routes.Title()))
    flow.catch_up()
    progress = flow.progress
    due = progress.due(flow.campaign)
    if due is None or not progress.begun or progress.untold is not None:
        flow.go_on(due)
    else:
        flow.visit(due)


class SoloHubScreen(Screen):
    scenery = "dim"

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("campaign.hub.title"))
        name = shortened(profile_name(app, solo_profiles(app).current), 22)
        change = partial(self._open, ProfilesScreen)
        self.add(Button(app, name, change, 360, 60, icon="folder", x=1520, y=36, name="profiles"))
        first = self._add_campaign(0, shipped(PILGRIMAGE))
        self._add_campaign(1, shipped(VOYAGE))
        self._add_gauntlet(2)
        self._add_campaign(3, shipped(SPIRIT_CUP))
        self._add_way(0, "free", "sword", partial(app.go, routes.FreeDuel(self.show_again)))
        self._add_way(1, "own", "book", partial(self._open, OwnCampaignsScreen))
        app.stage.focus.set(first)
        enter(app, self.children[self.children.index(first) :])

    def _open(self, screen: Callable[[Host, Callable[[], object]], Screen]) -> None:
        self.app.show(screen(self.app, self.show_again))

    def _add_campaign(self, at: int, campaign: Campaign) -> Button:
        app, words = self.app, self.app.words
        progress = saved_campaigns(app).value.of(campaign)
        due = progress.due(campaign) or campaign.last
        card, view = self._add_card(
            at,
            campaign.id,
            lambda: CampaignFlow(app, campaign, self.show_again).go_on(),
            due.region.scenery,
            (words.of(campaign.title), words.of(campaign.summary)),
            progress_line(words, campaign, progress),
            room=264,
        )
        lineup = progress.deck_for(campaign, due)
        if lineup.goddesses:
            view.add(figures(duel_deck(lineup).goddesses, _MIDDLE + 10, 416, 0.76))
        else:
            row = view.add(spirit_row(app, lineup.cards, 3, 0.54, 404))
            row.position = (_MIDDLE, 290)
        card.add(star(True, 28, 308, 696))
        total = star_total(campaign, progress)
        card.add(label(app, total, 328, 696, 24, theme.BRIGHT_GOLD, family="bold", width=104))
        return card

    def _add_gauntlet(self, at: int) -> None:
        words = self.app.words
        texts = words("gauntlet.title"), words("campaign.hub.gauntlet_note")
        enter, status = partial(self._open, GauntletScreen), gauntlet_status(self.app)
        _, view = self._add_card(at, "gauntlet", enter, "autumn", texts, status)
        for step in range(4):  # A tunnel of gates, receding.
            size = 0.46 * 1.72**step
            gate = view.add(landmark("gate", size, _MIDDLE, 250 + 58 * size))
            gate.tint = theme.mix((110, 80, 120), theme.WHITE, step / 3)

    def _add_card(
        self,
        at: int,
        name: str,
        action: Callable[[], object],
        scenery: str,
        texts: tuple[str, str],
        status: str,
        room: float = 400,
    ) -> tuple[Button, Node]:
        """Gives the card, and its picture to put things in. `room` is for the status."""
        app, (width, height) = self.app, _PICTURE
        card = self.add(Button(app, "", action, *_CARD, x=40 + at * _PITCH, y=128, name=name))
        view = card.add(country(scenery, width, height, focus=0.76, peopled=True))
        view.position, view.clips, view.inert = (12, 12), True, True
        view.add(Panel(width - 10, height - 10, (10, 8, 24, 0), fill_to=(10, 8, 24, 170), x=5, y=5))
        card.add(label(app, texts[0], 224, 496, 44, family="serif", align="centre", width=410))
        card.add(
            paragraph(app, texts[1], 22, 534, 404, 24, height=122, align="centre", links=False)
        )
        card.add(Panel(404, 2, theme.FAINT_LINE, x=22, y=662))
        card.add(label(app, status, 24, 696, 23, theme.GOLD, width=room))
        return card, view

    def _add_way(self, at: int, name: str, icon: str, action: Callable[[], object]) -> None:
        app, words = self.app, self.app.words
        way = self.add(Button(app, "", action, 912, 160, x=40 + at * 2 * _PITCH, y=892, name=name))
        way.add(glyph(icon, 76, 80, 80, theme.GOLD))
        title = label(app, words(f"campaign.hub.{name}"), 150, 42, 36, family="serif", width=720)
        text = words(f"campaign.hub.{name}_note")
        note = paragraph(app, text, 150, 74, 730, 23, theme.MUTED, height=70, links=False)
        centre_lines(way.add(note), way.add(title))
