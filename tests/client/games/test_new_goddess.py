"""The visitor on the real table: from her declaration alone, and with a module of her own."""

import sys
from dataclasses import replace
from itertools import combinations

import pytest
from pygame import FRect

from game.client.base import theme
from game.client.base.words import plain
from game.client.games.sakura import card_looks
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.table import DuelTable
from game.engine.events import CardMoved
from game.engine.zones import CardView
from game.sakura.catalogue import catalogue
from game.sakura.rules.declarations import Marker
from tests.client.games.test_goddesses import play
from tests.client.helpers import assert_at_rest, assert_table_shows, hand_card
from tests.visitor import look, rules

PAIR = ["visitor", "yurina"]


@pytest.fixture
def guest(visitor, monkeypatch, check_before_each_sync):
    """She has no art of her own, so her class of cards borrows a back."""
    art = theme.art
    monkeypatch.setattr(theme, "art", lambda name: art(name.replace("keepsake", "part")))
    check_before_each_sync(DuelTable, assert_table_shows)


@pytest.fixture
def drawn(guest, monkeypatch):
    """With her own module, found as any other is."""
    module_of = card_looks.module_of
    module_of.cache_clear()
    monkeypatch.setitem(sys.modules, "game.client.games.sakura.goddesses.visitor", look)
    yield
    module_of.cache_clear()


def play_card(user, name):
    user.click(hand_card(user, catalogue().find(name).id))
    user.watch()
    assert_at_rest(user.table, user.match.game.view(0))


def answer(user, move):
    user.click(move)
    user.watch()
    assert_at_rest(user.table, user.match.game.view(0))


def caption(user, target):
    user.point(target)
    return user.reads(user.table.caption)


def log(user, seat=0):
    lines = map(user.table.narrator(), user.match.log.seen_by(seat))
    return [plain(line) for line in lines if line]


def named(user, name):
    return [node for node in user.table.walk() if node.name == name]


def test_the_back_of_a_card_of_her_class_is_explained_by_its_term(guest, sit):
    user = sit({"b": {"goddesses": PAIR, "hand": ["Pebble"], "satchel": []}})
    (sprite,) = user.table.cards.pile("b.hand")
    assert "A card that starts in the" in caption(user, sprite)


def test_a_card_flies_into_her_tray_which_opens_and_is_explained(guest, sit):
    user = sit({"a": {"goddesses": PAIR, "hand": ["Stow", "Slash", "Unpack"]}})
    play_card(user, "Stow")
    user.click(hand_card(user, catalogue().find("Slash").id))
    answer(user, "confirm")
    tray = user.table.heaps["a.satchel"]
    assert tray.count == 3 and layout.RACK.contains(tray.bounds())
    assert tray.bounds().collidepoint(user.table.cards.pile("a.satchel")[-1].position)
    assert "A pile that only her player sees." in caption(user, tray)
    assert "Slash" in log(user)[-1] and "Slash" not in log(user, 1)[-1]
    user.activate(tray)
    assert len(user.dialog.pictures) == 3


def test_petals_fly_to_and_from_her_area(guest, sit):
    a = {"goddesses": PAIR, "hand": ["Draw Water"], "specials": ["Drink"], "flare": 1, "aura": 1}
    user = sit({"dust": 4, "a": a})
    play_card(user, "Draw Water")
    answer(user, "dip 2")
    strip, petals = user.find("a.well"), user.table.petals.groups
    assert [strip.bounds().collidepoint(each.position) for each in petals["a.well"]] == [True] * 2
    assert log(user)[-1] == "Dust → Well (You): 2"
    assert "Holds up to 3" in caption(user, strip)
    user.click("a.specials:99-visitor-s-1")
    user.watch()
    assert (strip.count, len(user.table.petals.groups["a.aura"])) == (0, 3)


def test_an_area_that_both_share_is_drawn_once(guest, sit):
    side = {"goddesses": ["visitor-a1", "yurina"]}
    user = sit({"dust": 1, "a": side | {"hand": ["Spill"]}, "b": side})
    play_card(user, "Spill")
    assert [strip.count for strip in named(user, "pond")] == [1]


def test_her_keyword_is_linked_and_her_marker_takes_the_last_space_of_an_aura(guest, sit):
    user = sit({"distance": 4, "a": {"goddesses": PAIR, "hand": ["Cold Snap"]}, "b": {"aura": 0}})
    assert "1/1 · Chill" in caption(user, hand_card(user, "99-visitor-n-1"))
    play_card(user, "Cold Snap")
    (frost,) = named(user, "b.aura:frost")
    last = layout.aura_slot(4, 5, user.table.arena.duellists[1].x, mine=False)
    assert frost.centre() == pytest.approx(last)
    assert "Opponent: Frost is now 1." in log(user)
    assert "Takes up a space" in caption(user, frost)
    assert "Takes up a space" in caption(user, "about b.aura")


def test_a_marker_that_takes_no_space_is_a_badge_with_its_count(guest, sit, monkeypatch):
    monkeypatch.setattr(rules.FROST, "marker", Marker("life", "snowflake", "frost"))
    user = sit({"a": {"goddesses": PAIR}, "b": {"frost": 2}})
    (badge,) = named(user, "b.life:frost")
    assert user.reads(badge) == "2" and user.table.bars[1].bounds().colliderect(badge.bounds())
    assert "Takes up a space" in caption(user, badge)


def test_her_counter_is_tagged_on_the_card_and_colours_its_token(guest, sit):
    user = sit({"dust": 2, "a": {"goddesses": PAIR, "hand": ["Sapling"], "aura": 0}})
    play_card(user, "Sapling")
    (sprite,) = user.table.cards.pile("a.enhancements")
    assert "Buds 1" in user.reads(sprite) and "Sapling: Buds is now 1." in log(user)
    assert [each.tint for each in user.table.petals.groups[sprite]] == [theme.JADE, theme.PINK]
    assert "tokens are buds" in caption(user, sprite)


def test_her_module_adds_a_chip_a_dialog_and_a_badge_on_the_ruler(drawn, sit):
    user = sit({"distance": 6, "a": {"goddesses": PAIR, "hand": ["Set Out"]}})
    assert named(user, "6:satchel") == []
    play_card(user, "Set Out")
    answer(user, "east")
    assert user.find("6:satchel").centre()[0] == pytest.approx(layout.ruler_x(6))
    assert user.reads(user.find("b.flare:chill")) == "E"
    for use in (user.click, user.activate, user.choose):
        use("a.visitor")
        assert "Landmark 6" in user.reads()
        use("close")
        user.watch()


def test_her_drawing_is_not_told_the_other_seats_secret(drawn, sit):
    user = sit({"a": {"frost": 1}, "b": {"goddesses": PAIR, "heading": "east", "landmark": 3}})
    assert user.find("b.visitor").known.values == {"heading": None, "landmark": 3, "foe.frost": 1}
    assert named(user, "a.flare:chill") == []


def test_her_chip_holds_a_board_zone(drawn, sit, monkeypatch):
    monkeypatch.setattr(rules.SATCHEL, "shown", "board")
    read_out = look.look.read_out._replace(dialog=None)
    reads = (*look.look.reads, "satchel")
    monkeypatch.setattr(look, "look", replace(look.look, reads=reads, read_out=read_out))
    user = sit({"a": {"goddesses": PAIR, "hand": ["Stow", "Slash", "Unpack"]}})
    play_card(user, "Stow")
    user.click(hand_card(user, catalogue().find("Slash").id))
    answer(user, "confirm")
    assert catalogue().find("Slash").id in user.find("a.visitor").known.value("satchel")
    user.look()
    user.click("a.visitor")
    assert len(user.dialog.pictures) == 3


def test_the_table_refuses_a_zone_that_it_cannot_place(guest, sit, monkeypatch):
    monkeypatch.setattr(rules.SATCHEL, "shown", "board")
    with pytest.raises(LookupError, match=r"no place for the zone a\.satchel"):
        sit({"a": {"goddesses": PAIR}})


def test_the_table_refuses_an_area_that_it_cannot_place(sit):
    with pytest.raises(LookupError, match=r"no place for the area a\.well"):
        sit({}).table.petals.token_spot("a.well", 0, 1)


@pytest.mark.parametrize("name", ["landmrak", "foe.landmark", "satchel", "wind"])
def test_the_table_refuses_a_read_out_that_names_no_value_of_hers(drawn, sit, monkeypatch, name):
    monkeypatch.setattr(look, "look", replace(look.look, reads=(*look.look.reads, name)))
    with pytest.raises(LookupError, match=f"visitor reads {name}"):
        sit({"a": {"goddesses": PAIR}})


def test_a_read_out_cannot_paint_a_value_that_it_does_not_read(drawn, sit, monkeypatch):
    monkeypatch.setattr(look, "look", replace(look.look, reads=("heading", "landmark")))
    with pytest.raises(KeyError, match=r"foe\.frost"):
        sit({"a": {"goddesses": PAIR}}).look()


def test_a_crowded_rack_stands_clear_of_the_aura_and_the_caption(drawn, sit):
    user = sit({"distance": 10, "a": {"goddesses": ["visitor-a1", "oboro-a2"], "aura": 5}})
    rack = user.table.racks[0]
    pieces = [*rack.chips, *rack.strips.values(), *(t for t in rack.trays.values() if t.visible)]
    boxes = [piece.bounds() for piece in pieces]
    assert len(boxes) == 7 and rack.frame_bounds().bottom <= layout.RACK.bottom + 1
    user.point(rack.chips[0].name)
    petals = [FRect(p.position, (0, 0)).inflate(40, 44) for p in user.table.petals.groups["a.aura"]]
    assert all(box.collidelist(boxes) < 0 for box in (*petals, user.table.caption.bounds()))
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("seed", [0, 1])
def test_the_opening_of_her_duel(drawn, seed):
    play(catalogue().goddess("visitor-a1"), seed, most_moves=20)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_duel_of_hers(drawn, seed):
    play(catalogue().goddess("visitor"), seed, most_moves=2000)


@pytest.mark.parametrize(
    ("target", "line"),
    [
        ("b.hand", "took a card into the hand"),
        ("b.deck", "A card went on top of the deck"),
        ("b.covered", "covered a card"),
    ],
)
def test_the_log_tells_of_a_hidden_card_that_leaves_her_zone(guest, sit, target, line):
    describe = sit({"b": {"goddesses": PAIR}}).table.narrator()
    assert line in plain(describe(CardMoved(CardView("normal"), "b.satchel", target, top=True)))


@pytest.mark.parametrize(("target", "verb"), [("b.discard", "discarded"), ("b.covered", "covered")])
def test_the_log_names_a_known_card_that_goes_from_her_zone_to_a_pile(guest, sit, target, verb):
    describe = sit({"b": {"goddesses": PAIR}}).table.narrator()
    card = CardView("normal", catalogue().find("Slash").id)
    assert f"{verb} Slash" in plain(describe(CardMoved(card, "b.satchel", target)))
