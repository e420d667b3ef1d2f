"""The campaigns in the player's data folder."""

from functools import partial

from game.campaigns.story.library import Entry, own_campaigns
from game.client.base import theme
from game.client.games.sakura.portraits import waiting
from game.client.modes.solo.store import saved_campaigns
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.modes.solo.story.standing import progress_line
from game.client.ui import cast
from game.client.ui.dialogs import notice_dialog
from game.client.ui.names import shortened
from game.client.ui.ornaments import empty_state
from game.client.ui.path_plate import path_plate
from game.client.ui.screen import Screen
from game.client.ui.widgets import Button, label, lacquer
from game.engine.plain_text import legible
from game.glossary import without_markup
from game.lessons.library import CAMPAIGNS_FOLDER
from game.scene import Scroller
from game.storage.folders import custom_levels_folder


class OwnCampaignsScreen(Screen):
    scenery = "dim"

    def build(self) -> None:
        app, words, folder = self.app, self.app.words, custom_levels_folder()
        self.add_heading(words("campaign.own.title"))
        where, home = words.rich("campaign.own.folder"), folder / CAMPAIGNS_FOLDER
        if not (entries := own_campaigns(folder)):
            panel = self.add(lacquer(1100, 780, 410, 170))
            panel.add(
                empty_state(app, waiting(cast.SCHOLAR), words("campaign.own.none"), where, 1100, 50)
            )
            panel.add(path_plate(app, home, 50, 626, 1000))
            return
        self.add(path_plate(app, home, 218, 122, 1470))
        rows = self.add(Scroller(1500, 810, x=210, y=240)).content
        for at, entry in enumerate(entries):
            rows.add(self._row(entry)).position = (8, 8 + at * 108)

    def _row(self, entry: Entry) -> Button:
        app, words, campaign = self.app, self.app.words, entry.campaign
        row = Button(app, "", partial(self._open, entry), 1470, 98, name=entry.id)
        title = words.of(campaign.title) if campaign else legible(entry.path.name)
        row.add(label(app, shortened(title, 76), 24, 30, 28, family="bold", width=1080))
        if campaign is None:
            cause = words.of(entry.error).removeprefix(f"{entry.path}: ")
            row.add(label(app, shortened(cause, 130), 24, 70, 22, theme.EMBER, width=1420))
            return row
        summary = shortened(
            without_markup(words.of(campaign.summary), campaign.game, words.language), 130
        )
        row.add(label(app, summary, 24, 70, 22, theme.MUTED, width=1420))
        progress = saved_campaigns(app).value.of(campaign)
        line = progress_line(words, campaign, progress)
        row.add(label(app, line, 1446, 30, 23, theme.GOLD, align="right", width=330))
        return row

    def _open(self, entry: Entry) -> None:
        if entry.campaign is None:
            self.app.open(notice_dialog(self.app, [self.app.words.of(entry.error)]))
        else:
            CampaignFlow(self.app, entry.campaign, self.show_again).go_on()
