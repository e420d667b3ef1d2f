"""One profile's way through one campaign: which screen comes next, and what is kept."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ai.rival import LEVELS
from game.ai.simulation import AUTOMA
from game.campaigns.story.campaign import Campaign, Encounter
from game.campaigns.story.kits import Bout
from game.client.base.words import Words
from game.client.modes.solo.store import saved_campaigns, solo_profiles
from game.client.modes.solo.story.briefing import BriefingScreen
from game.client.modes.solo.story.map import RoadScreen
from game.client.modes.solo.story.puzzle_screen import PuzzleScreen
from game.client.modes.solo.story.story_screens import StoryScreen, VictoryScreen
from game.client.modes.solo.story.tables import BoutMatch, PuzzlePlace
from game.client.play.lessons.local_port import lesson_screen
from game.client.play.lessons.opening import begin_level
from game.client.play.rival_levels import rival_player
from game.client.play.saved_match import SavedMatch, new_match, resume_match
from game.client.ui.screen import Host
from game.engine.dealer import Lineup
from game.engine.game import Game
from game.engine.match import Match
from game.engine.records import resume
from game.lessons.lesson import Lesson
from game.lessons.level import MAX_STARS, Level
from game.storage.match_files import MatchFileError, MatchSetup, blamed
from game.storage.seating import Player, Seating
from game.storage.solo_profiles import SoloProfile


class CampaignFlow:
    def __init__(
        self,
        app: Host,
        campaign: Campaign,
        leave: Callable[[], object],
        of: SoloProfile | None = None,
    ) -> None:
        self.app, self.campaign, self.leave = app, campaign, leave
        self._part = saved_campaigns(app, of)
        self._tag = f"{(of or solo_profiles(app).current).number}/{campaign.id}"
        self.progress = self._part.value.of(campaign)

    @property
    def words(self) -> Words:
        return Words(self.app.words.language, self.campaign.game)

    def save(self) -> None:
        self._part.save()

    def go_on(self, near: Encounter | None = None) -> None:
        """Show whatever story is due, or else the map."""
        app, campaign, progress = self.app, self.campaign, self.progress
        self.catch_up()
        victory = progress.untold
        if not progress.begun and campaign.prologue:
            app.show(StoryScreen(self, "prologue"))
        elif victory is not None and victory.encounter in campaign.encounters:
            app.show(VictoryScreen(self, victory))
        elif campaign.last.id in progress.stars and not progress.ended:
            app.show(StoryScreen(self, "ending"))
        else:
            app.show(RoadScreen(self, near))

    def visit(self, encounter: Encounter) -> None:
        self.progress.at = encounter.id
        self.save()
        self.app.show(BriefingScreen(self, encounter))

    def deck_for(self, encounter: Encounter) -> Lineup:
        return self.progress.deck_for(self.campaign, encounter)

    def keep_cards(self, lineup: Lineup) -> None:
        """A legal deck becomes the player's. Any other is kept to be finished later."""
        progress = self.progress
        if self.campaign.kit.allows(lineup, self.campaign.owned(progress.stars)):
            progress.deck, progress.draft = lineup, None
        else:
            progress.draft = lineup
        self.save()

    def is_under_way(self, encounter: Encounter) -> bool:
        return encounter.id in self.progress.matches or encounter.id in self.progress.bookmarks

    def play(self, encounter: Encounter) -> None:
        """From where it was left, if it is under way."""
        app, task = self.app, encounter.task
        if isinstance(task, Level):
            bookmark = self.progress.bookmarks.get(encounter.id)
            screen = partial(lesson_screen, place=PuzzlePlace(self, encounter), kind=PuzzleScreen)
            begin_level(app, lambda: app.show(screen(app, Lesson(task, bookmark))))
        elif not self._resume(encounter):
            app.show(self.deal(encounter).screen())

    def start_again(self, encounter: Encounter) -> None:
        self.progress.bookmarks.pop(encounter.id, None)
        if (match_id := self.progress.matches.pop(encounter.id, None)) is not None:
            self.app.matches.delete(match_id)
        self.save()
        self.play(encounter)

    def deal(self, encounter: Encounter) -> SavedMatch:
        app, kit, bout = self.app, self.campaign.kit, encounter.task
        assert isinstance(bout, Bout)
        state = kit.deal(bout, self.deck_for(encounter), app.seeds.seed())
        label = "seat.automa" if bout.bot == AUTOMA else "seat.opponent"
        if bout.bot in LEVELS:
            label = rival_player(bout.bot).label
        players = Player("seat.you"), Player(label, app.words.of(bout.name), bout.bot)
        setup = MatchSetup(Seating(players, campaign=self._tag))
        mode = partial(BoutMatch, flow=self, encounter=encounter)
        match = new_match(app, Match(kit.edition.rules, state), setup, mode)
        self.progress.matches[encounter.id] = match.session.id
        self.save()
        return match

    def conclude(self, encounter: Encounter, match_id: str, game: Game[Any]) -> None:
        """The one way in which a bout is won: its own match has ended, with the player on top."""
        if self.progress.matches.get(encounter.id) != match_id or game.state.result is None:
            return
        del self.progress.matches[encounter.id]
        if (met := self.campaign.verdict(encounter, game)) is not None:
            self.progress.record(self.campaign, encounter, MAX_STARS - met.count(False), met)
        elif game.state.result.winner is not None:
            self.progress.defeats.setdefault(encounter.id, []).append(match_id)
        self.save()

    def _resume(self, encounter: Encounter) -> bool:
        match_id = self.progress.matches.get(encounter.id)
        mode = partial(BoutMatch, flow=self, encounter=encounter)
        return match_id is not None and resume_match(self.app, match_id, mode)

    def catch_up(self) -> None:
        """A match may have been deleted, or have ended just as the game was closed."""
        shelf, edition = self.app.matches, self.campaign.kit.edition
        for name, match_id in list(self.progress.matches.items()):
            encounter, summary = self.campaign.encounters.get(name), shelf.summary(match_id)
            if summary is not None and summary.result is None:
                continue
            try:
                file = shelf.load(match_id)
                if encounter is not None and file is not None:
                    with blamed(file.path, "unknown"):
                        game = resume(file.record, edition).game
                    self.conclude(encounter, match_id, game)
            except MatchFileError as error:
                shelf.tell(error.phrase)
                continue  # The file may be readable next time.
            self.progress.matches.pop(name, None)
            self.save()
