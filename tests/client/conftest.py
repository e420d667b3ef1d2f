import pytest

from game.client.games.sakura.duel.table import DuelTable
from game.client.play.session import Session
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from game.engine.match import Match
from game.sakura.edition import SakuraEdition
from game.sakura.rules.duel import Duel
from game.scene import Text, wrapping
from tests.client.helpers import User

_WRAPPED = {}
_MOST_WRAPPED = 20_000


def wrap_once(fonts, *words):
    key = (fonts._paths["sans"], *words)
    if (wrapped := _WRAPPED.get(key)) is None:
        if len(_WRAPPED) == _MOST_WRAPPED:
            _WRAPPED.clear()
        wrapped = _WRAPPED[key] = wrapping.wrap(fonts, *words)
    return wrapped


@pytest.fixture(autouse=True)
def lines_are_broken_once(monkeypatch):
    """Breaking the same lines again for each screen would take a tenth of these tests' time."""
    monkeypatch.setattr("game.scene.text.wrap", wrap_once)


@pytest.fixture
def user():
    return User()


@pytest.fixture
def sit():
    """Sit down at a duel table with a scenario's position on it."""

    def sit(start, humans=(0,), shared=False, **options):
        user = User(**options)

        def screen():
            match = Match(Duel, SakuraEdition().position(start))
            passive = lambda match, _: match.decision.default or match.decision.options[-1]  # noqa: E731
            bots = {seat: passive for seat in (0, 1) if seat not in humans}
            names = ("seat.one", "seat.two") if len(humans) == 2 else ("seat.you", "seat.opponent")
            session = Session(match, humans, names, bots)
            session.keeps_sides = shared
            return MatchScreen(user.app, session.ports(), DuelTable, starting_again(screen))

        user.app.show(screen())
        user.watch()
        return user

    return sit


@pytest.fixture
def overflowing(monkeypatch):
    """The texts that were drawn, baked ones included, although they did not fit their boxes."""
    found, paint = set(), Text.paint

    def checked(text, *arguments):
        if text.overflows and text.plain:
            found.add(text.plain)
        paint(text, *arguments)

    monkeypatch.setattr(Text, "paint", checked)
    return found


@pytest.fixture
def check_before_each_sync(monkeypatch):
    """A sync would mend a wrong animation, so a table is checked just before each one."""

    def install(kind, check):
        sync, show, jumping = kind.sync, MatchScreen._show, []

        def checked_sync(table, view):
            if not jumping:
                check(table, view)
            sync(table, view)

        def jump(screen, *arguments):
            jumping.append(True)
            show(screen, *arguments)
            jumping.clear()

        monkeypatch.setattr(kind, "sync", checked_sync)
        monkeypatch.setattr(MatchScreen, "_show", jump)

    return install
