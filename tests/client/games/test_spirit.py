"""Play Spirit through the real screens."""

import json

import pygame
import pytest

from game.client.base.words import plain
from game.client.games.spirit.table import SpiritTable
from game.client.table.match_screen import MatchScreen
from game.client.ui import routes
from game.devtools.shots.posing import sit
from game.engine.decisions import END, Move
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.spirit.decks import starter_decks
from game.storage.decks import stored_spirit_decks
from tests.client.helpers import User, make_spirit_move


def assert_table_shows(table, view):
    for plate, side in zip(table.plates, view.sides, strict=True):
        assert (plate.life, plate.mana, plate.spent) == (side.life, side.mana, side.spent)
    for place, cards in view.piles.items():
        sprites = table.cards.pile(place)
        assert len(sprites) == len(cards), place
        if place[2:] in ("field", "graveyard", "mana", "casting"):
            assert [sprite.card for sprite in sprites] == list(cards), place
    assert {sprite.card.tag: unit for sprite, unit in table.cards.units().items()} == view.units
    assert table.attack == view.attack
    assert [row.face for row in table.chain.links] == [link.face for link in view.chain]


@pytest.fixture
def events_alone_lead_to_the_view(check_before_each_sync):
    check_before_each_sync(SpiritTable, assert_table_shows)


def play(user, use, mode, decks, seed):
    use("spirit")
    use(mode)
    for seat, deck in enumerate(decks):
        use(f"{seat}:{deck}")
    use("start")
    rng, weights = Rng(seed), {"mana": 6, "play": 6, "attack": 6, "use": 4, "yes": 3}
    while True:
        user.watch(step=1)
        user.lift_curtain(use)
        assert_table_shows(user.table, user.screen.port.view())
        if (decision := user.match.decision) is None:
            break
        given = len(user.match.history)
        move = rng.choice([m for m in decision.options for _ in range(weights.get(m.verb, 1))])
        make_spirit_move(user, move, use)
        assert user.match.history[given].move == move
        if given % 30 == 0:
            user.wait(0.3)
            user.look()
    assert user.dialog.name == "result"


@pytest.mark.usefixtures("events_alone_lead_to_the_view")
def test_a_game_against_the_computer_by_mouse(user):
    play(user, user.click, "solo", ["hellfire", "frost-and-fear"], seed=1)


@pytest.mark.slow
@pytest.mark.usefixtures("events_alone_lead_to_the_view")
def test_two_players_by_keys(user):
    play(user, user.activate, "versus", ["northern-saga", "heavens-choir"], seed=2)


@pytest.mark.slow
@pytest.mark.usefixtures("events_alone_lead_to_the_view")
@pytest.mark.parametrize("seed", range(16))
def test_many_games(seed):
    rng = Rng(seed)
    user = User(rng.choice(LANGUAGES), seed=seed)
    decks = [rng.choice(list(starter_decks())) for _ in range(2)]
    play(user, user.click, ["solo", "versus"][seed % 2], decks, seed)


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("a.hand:jotunn", "Costs 5 mana; you have 3 active."),
        ("a.field:odins-raven", "arrived this turn"),
        ("a.field:tree-keeper", "is frozen"),
    ],
)
def test_a_card_that_can_do_nothing_says_why(user, card, reason):
    sit(user.app, "spirit", "attack")
    user.point(card)
    assert reason in user.reads(user.table.caption)


def test_an_attack_is_aimed_by_keys_and_only_at_the_inactive(user):
    sit(user.app, "spirit", "attack")
    user.press("A")
    user.press("2")
    assert "Kasha is active" in user.reads(user.table.caption)
    user.press("1")
    assert user.match.history[-1].move == Move("attack", ("a:war-god-tyr#1", "b:hellhound#1"))
    user.watch()
    user.lift_curtain(user.click)
    lines = [plain(line.words) for line in user.screen.journal.lines]
    assert "War God Tyr attacked Hellhound." in lines


def test_the_chain_lists_the_newest_cast_first(user):
    sit(user.app, "spirit", "chain")
    user.press("1")
    user.watch()
    user.press("A")
    faces = set()
    while user.screen.busy and not user.dialog:
        user.wait(0.05)
        faces.add(tuple(row.face for row in user.table.chain.links))
    assert ("divine-punishment", "cold-sleep") in faces
    assert END not in [each.move for each in user.match.history]


def test_the_builder_enforces_the_deck_rules_and_keeps_the_deck(user, home):
    for control in ("spirit", "new", *["hellhound"] * 4):
        user.click(control)
    assert "at most 3 copies of Hellhound" in user.reads()
    for control in ("blue", "blizzard", "green", "jotunn"):
        user.click(control)
    assert "at most 2 colours" in user.reads()
    user.click("remove hellhound")
    user.click("field")
    user.post(pygame.TEXTINPUT, text=" {불}[life]")
    user.click("done")
    assert not user.find("start").enabled and "this one has 3" in user.reads()
    stored = json.loads((home / "spirit-decks.json").read_text("utf-8"))
    deck = {"name": "My deck 1 {불}[life]", "cards": {"hellhound": 2, "blizzard": 1}}
    assert stored == {"version": 1, "data": {"decks": [deck]}}
    later = User()
    later.click("spirit")
    assert "My deck 1 {불}[life]" in later.reads()


def test_an_edited_copy_of_a_starter_deck_can_be_played_and_deleted(user):
    for control in (
        "spirit",
        "0:copy",
        "remove hellhound",
        "black",
        "vengeful-ghost",
        "done",
        "start",
    ):
        user.click(control)
    assert isinstance(user.screen, MatchScreen)
    mine = [card.face.id for card in user.match.game.state.piles.all() if card.owner == 0]
    assert mine.count("vengeful-ghost") == 1
    user.app.go(routes.Title())
    for control in ("spirit", "0:own-0", "0:delete", "confirm"):
        user.click(control)
    assert stored_spirit_decks(User().app.files).value.decks == []
