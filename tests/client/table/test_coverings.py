"""No overlay rests on what the open decision needs, and all of that is large enough to read."""

import pygame
import pytest

from game.client.base.words import plain
from game.client.cards.dialogs import CardGrid
from game.client.games.sakura.card_faces import CardPicture
from game.client.play.session import Session
from game.client.play.skins import SKINS
from game.client.table.card_notes import CardNotes
from game.client.table.match_screen import MatchScreen
from game.client.table.ways import starting_again
from game.client.ui import routes
from game.client.ui.toast import news_toast
from game.client.ui.widgets import glyph, label
from game.devtools.shots import SHOTS
from game.devtools.shots.posing import sit
from game.engine.dealer import Conditions
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.rng import Rng
from game.engine.zones import CardView
from game.games import edition
from game.sakura.catalogue import catalogue
from game.scene import Curve, Node, Panel, Text
from tests.client.coverings import LEAST_PIXELS, covered, too_small
from tests.client.helpers import User
from tests.client.modes.analysis.boards import Coach

_WEIGHTS = {"play": 8, "full": 4, "advance": 3, "mana": 6, "attack": 2, "use": 4}
_POINTED_AT = 3


def faults(user):
    user.screen.skip()
    user.app.update(0.3)
    return covered(user.app) | too_small(user.app)


def lively(match, rng):
    options = match.decision.options
    return rng.choice([move for move in options for _ in range(_WEIGHTS.get(move.verb, 1))])


def random_match(game, rng, automa):
    rules = edition(game)
    decks = [rules.dealer.random_deck(rng) for _ in range(2)]
    state = rules.dealer.lay_out(decks, rng.seed(), Conditions(first=0, automa=automa))
    return Match(rules.rules, state)


def open_table(user, match):
    session = Session(match, (0,), ("seat.you", "seat.opponent"))
    table = SKINS[match.rules.name].table
    user.app.show(MatchScreen(user.app, session.ports(), table, starting_again(lambda: None)))


def open_board(user, match):
    user.app.go(routes.Analysis(match, lambda: None))


def faults_in_a_game(game, seed, every, show):
    """At some of seat 0's decisions: as they open, and with the pointer on a few things."""
    rng, found, looks = Rng(seed), set(), 0
    user = User(LANGUAGES[seed % len(LANGUAGES)])
    user.app.thinker = Coach()
    has_automa = game == "sakura" and seed % 2
    match = random_match(game, rng, 1 if has_automa else None)
    while match.decision is not None and len(match.history) < 160:
        if match.decision.seat == 0 and (not looks or rng.below(every) == 0):
            user.post(pygame.WINDOWLEAVE)
            show(user, match)
            found |= faults(user)
            looks += 1
            told = [node for node in user.table.walk() if node.on_enter and node.shown]
            for node in () if user.dialog else (rng.choice(told) for _ in range(_POINTED_AT)):
                user.post(pygame.MOUSEMOTION, pos=user.app.stage.pixel_centre(node))
                found |= faults(user)
        match.answer(lively(match, rng))
    assert looks
    return found


@pytest.mark.parametrize("game", ["sakura", "spirit"])
@pytest.mark.parametrize("show", [open_table, open_board])
@pytest.mark.parametrize(
    ("seed", "every"),
    [(1, 14), *(pytest.param(n, 8, marks=pytest.mark.slow) for n in range(2, 14))],
)
def test_positions_of_random_games(game, seed, every, show):
    assert faults_in_a_game(game, seed, every, show) == set()


@pytest.fixture
def attacked(user):
    sit(user.app, "sakura", "reaction")
    assert faults(user) == set()
    return user


def _sheet(box):
    return Panel(*box.size, (255, 255, 255), x=box.x, y=box.y, z=70, name="planted")


def _petal(box):
    petal = glyph("petal", 60, *box.center)
    petal.z, petal.name = 20, "planted"
    return petal


def _arrow(box):
    ends = (box.left - 50, box.centery), (box.right + 50, box.centery)
    return Curve(*ends, (255, 0, 0), thickness=9, z=60, name="planted")


@pytest.mark.parametrize(
    ("overlay", "victim", "hidden"),
    [
        (_sheet, lambda table: table.prompt.buttons["pass"].bounds(), "'No reaction'"),
        (_sheet, lambda table: table.cards.pile("b.in_use")[0].bounds(), "'3 / 1'"),
        (_petal, lambda table: table.arena.plate.bounds(), "'Distance 4'"),
        (_petal, lambda table: table.cards.boxes_of("04-tokoyo-o-n-4", "text")[0], "'Gain 1 vigor"),
        (_arrow, lambda table: table.gauges[0].bounds(), "'Vigor 0'"),
    ],
)
def test_a_planted_overlay_is_found(attacked, overlay, victim, hidden):
    attacked.table.add(Node(z=70)).add(overlay(victim(attacked.table)))
    assert any(each.startswith("planted") and hidden in each for each in faults(attacked))


def test_an_overlay_that_asks_for_room_covers_nothing(attacked):
    table = attacked.table
    sheet = table.add(_sheet(pygame.FRect(0, 0, 380, 200)))
    sheet.add(label(attacked.app, "A tip", 20, 20))
    assert table.room.place(sheet, table.cards.pile("b.in_use")[0].bounds().topleft)
    news_toast(attacked.app, "The rival made a quick move.", SKINS["sakura"].news_y)
    assert faults(attacked) == set()


def test_planted_small_text_is_found(attacked):
    table = attacked.table
    table.arena.plate.scale = 0.5
    assert ["'Distance 4'" in each for each in too_small(attacked.app)] == [True]
    table.arena.plate.scale = 1
    table.card_notes.rows = {}
    assert any("The attack you reacted to" in each for each in too_small(attacked.app))


def test_the_notes_are_of_the_cards_that_bear_on_the_decision_and_stay_still(attacked):
    read = attacked.reads(attacked.table.card_notes)
    for card in ("Cut Down", "Uranami Storm", "Shoot", "Red Bullet", "Crimson Zero"):
        assert card in read
    assert "Tsukikage Crush" not in read  # It is no reaction.
    assert "Immortal Flower" not in read  # It costs 5, and the flare is 3.
    attacked.app.update(60)
    assert attacked.reads(attacked.table.card_notes) == read


@pytest.mark.parametrize("use", ["click", "activate", "choose"])
def test_a_button_opens_the_notes_that_have_no_room(user, use):
    SHOTS["table-machines"](user.app)
    assert faults(user) == set()
    assert "Stormcharged Claw" not in user.reads(user.table.card_notes)
    assert not any(note.is_urgent for note in user.table.card_notes.left_over)
    getattr(user, use)("more notes")
    assert user.dialog.name == "notes" and "Stormcharged Claw" in user.reads()


def test_a_running_window_shares_the_notes_out_over_frames(attacked, monkeypatch):
    table, stage = attacked.table, attacked.app.stage
    whole = attacked.reads(table.card_notes)
    fresh = table.add(CardNotes(table, table.nooks))
    monkeypatch.setattr(type(stage), "is_running", True)
    fresh.refresh()
    assert attacked.reads(fresh) == ""
    for _ in range(60):
        stage.caches.budget.do_chores()
    assert attacked.reads(fresh) == whole


def test_a_window_in_which_the_cards_can_be_read_has_no_notes():
    user = User(size=(3840, 2160))
    sit(user.app, "sakura", "solo")
    user.app.update(0)
    assert user.reads(user.table.card_notes) == ""


def test_a_note_has_all_that_its_card_says(user):
    for face in catalogue().faces.values():
        _, facts, text = CardPicture(user.app, face.id).written_out()
        assert bool(text) == bool(face.text)
        numbers = (face.range_text, face.damage_text, face.cost_text, face.charge)
        assert len(facts) == sum(each is not None for each in numbers) + bool(face.subtype), face.id


def test_a_picker_writes_out_the_rules_that_are_too_small(user):
    cards = ("01-yurina-o-n-1", "22-renri-o-s-3")
    user.app.open(CardGrid(user.app, CardPicture, "", [], [CardView("", each) for each in cards]))
    rules = plain(user.dialog.pictures[1].written_out().text)
    (note,) = (
        each for each in user.dialog.walk() if isinstance(each, Text) and each.plain == rules
    )
    assert note.font_size * 720 / 1080 >= LEAST_PIXELS
    assert note.bounds().top >= user.dialog.pictures[1].bounds().bottom
