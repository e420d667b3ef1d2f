"""The unfinished games, the history and the replay viewer."""

from functools import cache, partial
from pathlib import Path
from typing import Any

from game.client.modes.replay.exporting import exported_dialog
from game.client.modes.replay.opening import watch_match
from game.client.modes.replay.screen import ReplayScreen
from game.client.play.saved_match_session import SavedMatchSession
from game.client.saves.history import HistoryScreen
from game.client.saves.unfinished import UnfinishedScreen
from game.client.saves.unsaved import UnsavedDialog, saved_dialog
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click
from game.engine.match import Match
from game.engine.rng import Rng
from game.sakura.decks.deck import random_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.spirit.decks import starter_decks
from game.spirit.setup import new_spirit_game
from game.spirit.spirit_game import SpiritGame
from game.storage.exports import writable_position
from game.storage.match_files import MatchSetup
from game.storage.replays import Replay
from game.storage.seating import Player, Seating

_LIVELY = ("play", "attack", "mana", "advance")
_FRIENDS = (Player("seat.one", "Mina"), Player("seat.two", "Haruto"))
_SOLO = (Player("seat.you"), Player("seat.automa", bot="automa"))
_COMPUTER = (Player("seat.you"), Player("spirit.computer", bot="greedy"))


@cache
def _game(seed: int, players: tuple[Player, Player], answers: int) -> Match[Any]:
    """A game that bots have played for so long. Against the computer it is Play Spirit."""
    rng = Rng(seed)
    match: Match[Any]
    if players is _COMPUTER:
        starters = rng.shuffled(each.deck for each in starter_decks().values())
        match = Match(SpiritGame, new_spirit_game(starters[:2], seed))
    else:
        decks = [random_deck(rng), random_deck(rng)]
        match = Match(Duel, new_duel(decks, seed, automa=1 if players is _SOLO else None))
    while match.decision is not None and len(match.history) < answers:
        lively = [move for move in match.decision.options if move.verb in _LIVELY]
        match.answer(rng.choice(lively or match.decision.options))
    return match


def _play(app: App, seed: int, players: tuple[Player, Player], answers: int = 9999) -> str:
    match = _game(seed, players, answers)
    SavedMatchSession(app.matches, f"game-{seed}", match, MatchSetup(Seating(players)), seed).save()
    return f"game-{seed}"


def _leave_some(app: App) -> None:
    for seed, players in enumerate((_SOLO, _COMPUTER, _FRIENDS, _SOLO)):
        _play(app, seed, players, 12 + 6 * seed)


def _title(app: App) -> None:
    _leave_some(app)
    app.go(routes.Title())


def _unfinished(app: App) -> None:
    _leave_some(app)
    app.show(UnfinishedScreen(app))


def _history(app: App, *games: tuple[Player, Player]) -> None:
    for seed, players in enumerate(games):
        _play(app, seed, players)
    app.show(HistoryScreen(app))


def _replay(app: App, players: tuple[Player, Player] = _FRIENDS) -> ReplayScreen:
    watch_match(app, _play(app, 4, players), partial(app.go, routes.Title()))
    screen = app.screen
    assert isinstance(screen, ReplayScreen)
    screen.playback.jump(screen.session.turn_starts()[5] + 2)
    return screen


def _play_on(app: App) -> None:
    _replay(app)
    click(app, "play_on")


def _exported(app: App) -> None:
    screen = _replay(app)
    session = screen.session
    file = app.matches.load(session.path.stem)
    assert file is not None
    lost = writable_position(Replay(file), session.stops[screen.playback.at].events, 0).lost
    path = Path("/home/mina/.local/share/sakura-duel/levels/replay-1-turn-5.toml")
    app.open(exported_dialog(app, screen.table, path, lost))


def _unsaved(app: App) -> None:
    app.go(routes.Title())
    app.folder = Path("/home/mina/.local/share/sakura-duel")
    places = [Path("/media/mina/USB"), Path("/home/mina/Documents"), Path("/home/mina/Desktop")]
    app.open(UnsavedDialog(app, "quit", lambda: None, places))


def _unsaved_path(app: App) -> None:
    _unsaved(app)
    click(app, "other")


def _saved_elsewhere(app: App) -> None:
    app.go(routes.Title())
    folder = Path("/media/mina/USB/sakura-duel-2026-04-01-3fa2")
    app.open(saved_dialog(app, folder, "quit", lambda: None, found=True))


SHOTS: dict[str, Shot] = {
    "title-continue": _title,
    "unsaved": _unsaved,
    "unsaved-path": _unsaved_path,
    "unsaved-elsewhere": _saved_elsewhere,
    "unfinished": _unfinished,
    "history": lambda app: _history(app, *[_SOLO, _FRIENDS] * 3, _SOLO),
    "history-empty": _history,
    "unfinished-empty": lambda app: app.show(UnfinishedScreen(app)),
    "history-spirit": lambda app: _history(app, _COMPUTER, _COMPUTER),
    "replay": _replay,
    "replay-automa": partial(_replay, players=_SOLO),
    "replay-spirit": partial(_replay, players=_COMPUTER),
    "replay-play-on": _play_on,
    "replay-exported": _exported,
}
