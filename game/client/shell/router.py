"""Opens what each route leads to. A mode is imported on first use, which keeps the launch quick."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game.client.modes.title import TitleScreen
from game.client.play.next_step_card import Offer
from game.client.ui import routes
from game.client.ui.screen import Host
from game.storage.rescue import is_rescue

if TYPE_CHECKING:
    from game.client.games.sakura.attract import AttractDuel


def go(app: Host, route: routes.Route) -> None:
    match route:
        case routes.Title():
            app.show(TitleScreen(app, partial(_attract_duel, app), partial(_offers, app)))
        case routes.Course(game):
            from game.client.modes.course.map import MapScreen

            app.show(MapScreen(app, game=game))
        case routes.FirstLesson():
            from game.client.modes.course.map import open_first_lesson

            open_first_lesson(app)
        case routes.PathLesson(level):
            from game.client.modes.course.map import open_on_path

            open_on_path(app, level)
        case routes.Campaign(name):
            from game.client.modes.solo.hub import go_on_in

            go_on_in(app, name)
        case routes.TipLesson(path, back):
            from game.client.play.lessons.detour import take_detour

            take_detour(app, path, back)
        case routes.Solo():
            from game.client.modes.solo.hub import SoloHubScreen

            app.show(SoloHubScreen(app))
        case routes.LocalMatch():
            from game.client.modes.series.setup import MatchSetupScreen

            app.show(MatchSetupScreen(app))
        case routes.FreeDuel(back, people, level):
            from game.client.modes.free_play.duel_setup import DuelSetupScreen

            app.show(DuelSetupScreen(app, people is None, back, people, level))
        case routes.FreeSpirit(level, back):
            from game.client.modes.free_play.spirit_setup import SpiritSetupScreen
            from game.client.modes.free_play.spirit_welcome import offer_first_lesson

            app.show(SpiritSetupScreen(app, level, back))
            offer_first_lesson(app)
        case routes.Training():
            from game.client.modes.training.hub import open_training

            open_training(app, route)
        case routes.HostGame():
            from game.client.modes.network.host_screen import HostScreen

            app.show(HostScreen(app, route.back, route.game))
        case routes.JoinGame():
            from game.client.modes.network.join_screen import JoinScreen

            app.show(JoinScreen(app, route.back))
        case routes.MyDecks():
            from game.client.modes.my_decks import DeckShelfScreen

            app.show(DeckShelfScreen(app))
        case routes.CardLibrary():
            from game.client.modes.library.cards import LibraryScreen

            app.show(LibraryScreen(app))
        case routes.History():
            from game.client.saves.history import HistoryScreen

            app.show(HistoryScreen(app))
        case routes.Unfinished():
            from game.client.saves.unfinished import UnfinishedScreen

            app.show(UnfinishedScreen(app))
        case routes.LatestGame():
            from game.client.saves.unfinished import continue_latest

            continue_latest(app)
        case routes.Replay(match_id, way_back):
            from game.client.modes.replay.opening import watch_match

            watch_match(app, match_id, way_back or partial(app.go, routes.Title()))
        case routes.ReplayAt():
            from game.client.modes.replay.opening import watch_from

            watch_from(app, route)
        case routes.Review(game, back):
            from game.client.modes.review.screen import open_review

            open_review(app, game, back)
        case routes.Analysis():
            from game.client.modes.analysis.opening import open_board

            open_board(app, route)
        case routes.AnalysisStarts():
            from game.client.modes.analysis.starts import StartsScreen

            app.show(StartsScreen(app))
        case routes.DroppedFile(path):
            _take_drop(app, path)
        case routes.Recovery(folders):
            from game.client.saves.unsaved import recover

            recover(app, folders)
        case routes.Crash(error, inputs):
            from game.client.shell import crash_reports

            crash_reports.recover(app, error, inputs)
        case routes.Glossary(game, term):
            from game.client.modes.library.glossary import GlossaryDialog

            app.open(GlossaryDialog(app, game, term))
        case routes.TableReference():
            from game.client.modes.library.reference import reference_dialog

            app.open(reference_dialog(app))
        case routes.CardZoom(game, card):
            from game.client.cards.dialogs import zoom_dialog
            from game.client.play.skins import SKINS

            app.open(zoom_dialog(app, SKINS[game].picture, card))
        case routes.Settings(page):
            from game.client.modes.settings.dialog import SettingsDialog

            app.open(SettingsDialog(app, page))
        case routes.UnsavedWork(leaving, action):
            from game.client.saves.unsaved import ask_about_unsaved

            ask_about_unsaved(app, leaving, action)
        case _:
            assert_never(route)


def _offers(app: Host) -> Iterator[Offer]:
    from game.client.play.next_step import offers

    return offers(app)


def _attract_duel(app: Host) -> "AttractDuel":
    from game.client.games.sakura.attract import AttractDuel
    from game.client.play.attract_duels import attract_duels

    return AttractDuel(app, attract_duels())


def _take_drop(app: Host, path: Path) -> None:
    from game.client.modes.replay.opening import open_dropped
    from game.client.saves.unsaved import UnsavedDialog

    if app.dialogs and isinstance(dialog := app.dialogs[-1], UnsavedDialog):
        dialog.save_in(path)
    elif folder := next(filter(is_rescue, (path, *path.parents[:3])), None):
        app.go(routes.Recovery((folder,)))
    else:
        open_dropped(app, path)
