"""Every screen, card and lesson step, in every language and at both ends of the text size."""

import ast
import importlib
import inspect
import pkgutil
from pathlib import Path

import pygame
import pytest

import game.client
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.play.lessons import staged_screen
from game.client.play.lessons.coach import Action, Coach, Page, Slip
from game.client.play.lessons.shelves import shelves
from game.client.play.skins import SKINS
from game.client.table.prompt import Choice
from game.client.table.table import NOTES
from game.client.ui.screen import Dialog, Screen
from game.client.ui.widgets import label
from game.devtools.shots import SHOTS, photograph
from game.devtools.shots.posing import positions, sit
from game.engine.languages import LANGUAGES
from game.lessons.staged.level import StagedLevel
from game.sakura.catalogue import catalogue
from game.scene import HEIGHT, Node, Panel, Scroller, Text
from game.spirit.catalogue import catalogue as spirit_catalogue
from game.storage.profile import LARGEST_TEXT
from tests.client.audits import layers, pose, text_faults
from tests.client.coverings import table_faults
from tests.client.helpers import User
from tests.sakura.helpers import sakura_tokens

CLIENT = Path(game.client.__file__).parent
SIZES = (1.0, LARGEST_TEXT)
SAMPLE = ("table", "spirit-table", "lesson", "builder", "settings-keys", "history")
_BAKED = {}


def slow_unless(quick, *values):
    return pytest.param(*values, marks=[] if quick else [pytest.mark.slow])


def kinds_of_screen():
    """Every subclass of Screen and of Dialog, and every function that makes a plain Dialog."""
    for module in pkgutil.walk_packages(game.client.__path__, "game.client."):
        importlib.import_module(module.name)
    classes, kinds = [Screen, Dialog], set()
    for each in classes:
        classes += each.__subclasses__()
        if each.__module__.startswith("game.client"):
            kinds.add(f"{each.__module__}.{each.__name__}")
    for path in CLIENT.rglob("*.py"):
        module = ".".join(("game.client", *path.relative_to(CLIENT).with_suffix("").parts))
        source = path.read_text("utf-8")
        for function in ast.walk(ast.parse(source)) if "Dialog(" in source else ():
            calls = ast.walk(function) if isinstance(function, ast.FunctionDef) else ()
            if any(isinstance(c, ast.Call) and getattr(c.func, "id", 0) == "Dialog" for c in calls):
                kinds.add(f"{module}.{function.name}")
    return kinds


@pytest.mark.parametrize("drawn", [False, slow_unless(False, True)])
def test_every_screen_and_dialog_has_a_pose_whose_texts_fit(drawn, monkeypatch, home):
    made = Dialog.__init__

    def signed(dialog, *arguments, **keywords):
        made(dialog, *arguments, **keywords)
        maker = inspect.currentframe().f_back
        dialog.maker = f"{maker.f_globals['__name__']}.{maker.f_code.co_name}"

    monkeypatch.setattr(Dialog, "__init__", signed)
    pictures, posed, faults, baked = {}, set(), {}, set()
    rasters = User().app.stage.caches.pictures
    for name in SHOTS:
        monkeypatch.setenv("SAKURA_DUEL_HOME", str(home / name))
        user = User(size=(320, 180))
        user.app.stage.caches.pictures = rasters
        pose(user, name)
        if drawn or name in SAMPLE:
            pictures.setdefault(pygame.image.tobytes(photograph(user.app), "RGB"), []).append(name)
        if found := text_faults(user.app, baked) | table_faults(user.app):
            faults[name] = found
        for node in (*user.screen.walk(), user.dialog):
            posed |= {f"{kind.__module__}.{kind.__name__}" for kind in type(node).__mro__}
        posed.add(getattr(user.dialog, "maker", None))
    assert (kinds_of_screen() - posed, faults) == (set(), {})
    assert [names for names in pictures.values() if len(names) > 1] == []


@pytest.mark.parametrize(
    ("language", "size", "name"),
    [
        slow_unless(name in SAMPLE[at % 2 :: 2] and size > 1, language, size, name)
        for at, language in enumerate(LANGUAGES)
        for size in SIZES
        for name in SHOTS
        if (language, size) != ("en", 1)
    ],
)
def test_the_texts_of_a_screen_fit(language, size, name):
    user = User(language, text_scale=size)
    pose(user, name)
    assert text_faults(user.app, _BAKED.setdefault((language, size), set())) == set()
    assert size > 1 or table_faults(user.app) == set()


@pytest.mark.parametrize(
    ("language", "size"), [slow_unless(s == 1, each, s) for each in LANGUAGES for s in SIZES]
)
def test_every_cards_text_fits_on_it(language, size):
    user, cards = User(language, text_scale=size), Node()
    for card in catalogue().faces:
        cards.add(CardPicture(user.app, card))
    for card in spirit_catalogue().faces:
        cards.add(SpiritPicture(user.app, card))
    assert text_faults(user.app, root=cards) == set()


@pytest.mark.parametrize(
    ("language", "size", "every"),
    [
        slow_unless(every > 1, language, size, every)
        for language in LANGUAGES
        for size, every in ((1.0, 1), (LARGEST_TEXT, 1), (LARGEST_TEXT, 20))
    ],
)
def test_every_lesson_step_and_remark_fits(language, size, every):
    app = User(language, text_scale=size).app
    levels = [entry.level for shelf in shelves(app.words) for entry in shelf.entries]
    assert len(levels) > 90
    action = Action("next", app.words("lesson.next"), print, "Space")
    for level in levels[::every]:
        staged = isinstance(level, StagedLevel)
        words = SKINS[level.game].picture.words(app).paper
        box = staged_screen._COACH if staged else NOTES
        coach, slip = Coach(app, box, []), Slip(app, 0, column=box.width * staged)
        for at, step in enumerate(level.steps):
            say, task = words.markup(step.say), words.markup(step.task)
            coach.show(Page(words.of(level.title), say, task, at, len(level.steps), action, False))
            assert text_faults(app, root=coach) == set(), level.id
            assert not any(isinstance(node, Scroller) for node in coach.walk()), (level.id, at)
        for place, text in level.texts:
            if not place.endswith(("title", "task", "summary")) and text not in (
                step.say for step in level.steps
            ):
                slip.show(words.markup(text), "hint", (0, 0, 0), action)
                assert slip.height < HEIGHT * (0.6 if staged else 0.4), (level.id, place)


def test_the_audit_finds_each_kind_of_fault():
    app = User("ja").app
    panel = Panel(100, 40)
    for text, width in (
        ("長すぎる名前です" * 2, 90),
        ("\u0e01", None),
        ("not yet translated", 900),
    ):
        panel.add(label(app, text, 0, 20, width=width))
    panel.add(label(app, "はみ出す文字", 10, 20))
    assert {fault.split(":")[0] for fault in text_faults(app, root=panel)} == {
        "overflows its box",
        "no font has \u0e01",
        "is in English",
        "sticks out of its panel",
    }


@pytest.mark.parametrize("name", ["title", "table", "settings", "lesson", "zoom", "log"])
def test_most_small_text_is_larger_at_the_largest_size(name):
    user = User(text_scale=LARGEST_TEXT)
    pose(user, name)
    nodes = next(layers(user.dialog or user.screen, set()))
    texts = [each for each in nodes if isinstance(each, Text) and each.style.size <= 34]
    letters = [each.font_size / each.style.size for each in texts for _ in each.plain]
    assert sum(letters) / len(letters) > 1.2


@pytest.mark.parametrize("position", positions("sakura"))
def test_a_pictured_duel_has_36_tokens(user, position):
    sit(user.app, "sakura", position)
    assert sakura_tokens(user.match.game.state) == 36


def test_a_long_answer_gives_its_key_up_for_room(overflowing):
    user = User("ja")
    prompt = sit(user.app, "sakura", "two_players").prompt
    text = user.table.words.rich("answer.charge", dust=3, aura=0)
    prompt.ask(["?"], [Choice(name, text, print, usual=name == "a") for name in "abc"])
    user.look()
    assert overflowing == set()
    assert "Space" in user.reads(prompt.buttons["a"])


def test_a_rematch_of_a_pictured_duel_starts_over(user):
    SHOTS["result"](user.app)
    finished = user.match
    user.watch()
    user.click("again")
    assert user.match is not finished
    assert sum(node.name == "pause" for node in user.screen.walk()) == 1


def test_a_long_caption_gives_size_back_rather_than_cover_the_table():
    user = User("ja", text_scale=LARGEST_TEXT)
    pose(user, "spirit-table")
    user.point("b.field:hells-gatekeeper")
    assert len(user.table.caption.lines) > 2
    assert user.table.caption.bounds().bottom <= user.table.controls.boost_button.y
