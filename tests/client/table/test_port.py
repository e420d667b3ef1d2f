"""No table, control or match screen can reach a match or a state."""

import gc
import tomllib
from collections import deque
from functools import partial
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

import pytest

from game.ai.bots import greedy_bot
from game.client.games.sakura.attract import AttractDuel
from game.client.modes.analysis.editor.recorder_screen import RecorderScreen
from game.client.modes.analysis.screen import BoardScreen
from game.client.modes.network.table_screen import RemoteTableScreen
from game.client.modes.replay.screen import ReplayScreen
from game.client.modes.review.retry_screen import RetryScreen
from game.client.modes.series.duel_screen import SeriesDuelScreen
from game.client.modes.solo.story.puzzle_screen import PuzzleScreen
from game.client.modes.training.drill_screen import DrillScreen
from game.client.modes.training.puzzle_screen import TrainingPuzzleScreen
from game.client.play.attract_duels import attract_duels
from game.client.play.forecast_screen import ForecastScreen
from game.client.play.hints.hinted_screen import HintedScreen
from game.client.play.lessons.screen import LessonScreen
from game.client.play.retries.screen import WeighedScreen
from game.client.play.saved_match_screen import SavedMatchScreen
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.shell.app import App
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from game.devtools.shots import SHOTS
from game.engine.decisions import END, Decision, IllegalMove, Move
from game.engine.game import Game
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.state import State
from game.engine.zones import Card
from game.games import edition
from game.scene import Node
from tests.client.helpers import MOVERS, User, hand_card
from tests.client.modes.test_campaign_results import at_the_riddle
from tests.client.sittings import at_a_duel
from tests.client.table.plain_port import PlainPort, sent, sheet_of

NAMES = ("seat.you", "seat.opponent")
STARTS = {
    "sakura": {
        "distance": 4,
        "dust": 6,
        "a": {"hand": ["Slash", "Brandish", "Hilt Strike"], "vigor": 2, "life": 3},
        "b": {"hand": ["Slash"], "aura": 0, "life": 3},
    },
    "spirit": {
        "a": {"hand": ["tyr"], "field": ["tyr", "jotunn"], "mana": 1, "deck": ["tyr"] * 9},
        "b": {"hand": ["kasha"], "field": ["ember-imp"], "life": 2, "deck": ["kasha"] * 9},
    },
}
WHOLE = (Match, Game, State, Session, Decision, Card)
CODE = (type, ModuleType)
CALLBACKS = (FunctionType, BuiltinFunctionType, MethodType, partial)


def seated(game, humans=(0,)):
    match = Match(edition(game).rules, edition(game).position(STARTS[game]))
    return Session(match, humans, NAMES, {1: greedy_bot} if humans == (0,) else {})


def plain_port(game):
    """Seat a's side of a whole game between two greedy players."""
    session, rng, sheets, moves = seated(game), Rng(0), [], []
    (port,) = session.ports()
    while not sheets or not port.is_over:
        if sheets:
            moves.append(greedy_bot(session.match, rng))
            port.submit(moves[-1])
        while port.advance():
            pass
        sheets.append(sheet_of(port))
    return PlainPort(0, port.setup, port.first_view(), sheets, moves)


def sit_at(port):
    user = User()
    user.app.show(MatchScreen(user.app, [port], SKINS[port.setup.game].table, starting_again(None)))
    user.watch()
    return user


def leaks(root, parts):
    """The routes by which `root` leads to a whole match or a part of one, outside the app."""
    found, seen, edge = [], {id(root): root}, deque([(root, type(root).__name__)])
    while edge:
        holder, route = edge.popleft()
        assert route.count(".") < 60, route
        for name, each in parts(holder):
            if id(each) not in seen and not isinstance(each, (App, *CODE)):
                seen[id(each)] = each
                if isinstance(each, WHOLE):
                    found.append(f"{route}.{name}: {type(each).__name__}")
                else:
                    edge.append((each, f"{route}.{name}"))
    return found


def everything(holder):
    """All that it refers to, through closures too. Only a function's module is left out."""
    held = gc.get_referents(holder)
    if isinstance(holder, FunctionType):
        held = [holder.__closure__, holder.__defaults__, holder.__kwdefaults__]
    return [(type(each).__name__, each) for each in held]


def attributes(holder):
    """What code may read: all of a node or a table's part, and what anything else makes public."""
    if isinstance(holder, CALLBACKS):
        return []
    if not hasattr(holder, "__dict__"):
        return everything(holder)
    kind = type(holder)
    if isinstance(holder, Node) or kind.__module__.startswith(
        ("game.client.table", "game.client.games")
    ):
        return list(vars(holder).items())
    if not kind.__module__.startswith("game."):
        return []
    names = [*vars(holder), *(n for n in dir(kind) if isinstance(getattr(kind, n), property))]
    public = ((name, getattr(holder, name)) for name in names if not name.startswith("_"))
    # A property that makes another of its own kind, as `Words.paper` does, would never end.
    return [(name, each) for name, each in public if type(each) is not kind or name in vars(holder)]


@pytest.mark.parametrize("game", STARTS)
def test_a_table_is_played_to_the_end_through_a_port_of_plain_data(game):
    port = plain_port(game)
    user = sit_at(port)
    assert len(port.moves) > 1
    for move in port.moves:
        assert user.table.view == port.view()
        for sprite in user.table.cards.sprites():
            user.table.controls.about_card(sprite)
        MOVERS[game](user, move, user.click)
        user.watch()
    assert port.at == len(port.moves) and port.result.winner == 0
    assert user.dialog.name == "result"
    assert leaks(user.screen, everything) == []


def test_reasons_previews_warnings_and_undo_come_through_the_port():
    port = plain_port("sakura")
    user = sit_at(port)
    user.click(hand_card(user, edition("sakura").card_id("Hilt Strike")))
    assert user.reads(user.table.caption) == "Reaches 1-2; you are at 4." and port.at == 0
    user.point("advance")
    assert user.table.controls.explainer.children and "Aura" in user.reads(user.table.caption)
    user.app.change_profile(confirm_end_turn=True)
    user.click("end")
    assert user.dialog.name == "warning"
    user.click("cancel")
    MOVERS["sakura"](user, port.moves[0], user.click)
    user.watch()
    assert user.table.view != port.first_view()
    user.click("undo")
    user.watch()
    assert port.at == 0 and user.table.view == port.first_view()


@pytest.mark.parametrize("game", STARTS)
def test_a_port_says_the_same_whatever_the_other_seat_holds(game):
    sheets, cards = [], {"sakura": ("Slash", "Brandish"), "spirit": ("kasha", "tyr")}[game]
    for held, on_top in (cards, cards[::-1]):
        start = STARTS[game] | {"b": STARTS[game]["b"] | {"hand": [held], "deck": [on_top]}}
        session = Session(Match(edition(game).rules, edition(game).position(start)), (0,), NAMES)
        sheets.append(repr(sheet_of(session.ports()[0])))
    assert sheets[0] == sheets[1]


@pytest.mark.parametrize("game", STARTS)
def test_a_port_neither_shows_nor_answers_the_other_seats_decision(game):
    session = seated(game, (0, 1))
    mine, theirs = session.ports()
    if game == "sakura":
        mine.submit(Move("advance"))
        assert mine.can_undo()
    given = len(session.match.history)
    assert END in mine.decision.options and mine.why_not(END) is None
    assert (theirs.decision, theirs.aims(), theirs.preview(END), theirs.warning(END)) == (None,) * 4
    assert theirs.why_not(END).key == "why.waiting" and not theirs.can_undo()
    with pytest.raises(IllegalMove):
        theirs.submit(END)
    theirs.undo()
    assert len(session.match.history) == given


def test_the_check_for_plain_data_refuses_what_leads_to_a_game():
    match = seated("spirit").match
    for value in (match, match.decision, match.game.state, *match.decision.about.values(), print):
        with pytest.raises(TypeError, match="not plain data"):
            sent([value])


def posed(name):
    def pose(home):
        user = User()
        SHOTS[name](user.app)
        return user.screen

    return pose


SCREENS = [
    (MatchScreen, lambda _: sit_at(seated("spirit").ports()[0]).screen),
    (HintedScreen, posed("hint")),
    (ForecastScreen, posed("recap")),
    (SavedMatchScreen, posed("gauntlet-duel")),
    (SeriesDuelScreen, lambda _: at_a_duel("mythic_war").screen),
    (RemoteTableScreen, posed("network-lost")),
    (LessonScreen, posed("lesson")),
    (PuzzleScreen, lambda home: at_the_riddle(home).screen),
    (WeighedScreen, posed("review-retry")),
    (RetryScreen, posed("review-line")),
    (DrillScreen, posed("training-drill")),
    (TrainingPuzzleScreen, posed("training-puzzle")),
    (BoardScreen, posed("analysis-guess")),
    (RecorderScreen, posed("editor-recording")),
    (ReplayScreen, posed("replay")),
    (AttractDuel, lambda _: AttractDuel(User().app, attract_duels())),
]


@pytest.mark.parametrize(("kind", "show"), SCREENS, ids=[kind.__name__ for kind, _ in SCREENS])
def test_no_screen_with_a_table_holds_a_match_or_a_state(kind, show, home):
    screen = show(home)
    assert isinstance(screen, kind)
    assert leaks(screen, attributes) == []


def test_every_match_screen_is_checked_here_and_by_the_import_contract():
    root = Path(__file__).parents[3]
    contracts = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
    (contract,) = (each for each in contracts["contracts"] if "through ports" in each["name"])
    kinds = {kind.__name__ for kind, _ in SCREENS if issubclass(kind, MatchScreen)}
    found = set()
    for path in (root / "game").rglob("*.py"):
        module = ".".join(path.relative_to(root).with_suffix("").parts)
        for line in path.read_text("utf-8").splitlines():
            name, _, bases = line.removeprefix("class ").partition("(")
            if line.startswith("class ") and kinds & {name, *bases.strip("):").split(", ")}:
                found.add(name)
                assert module.startswith(tuple(contract["source_modules"])), module
    assert found == kinds
