"""Picking goddesses, building decks and keeping them, by mouse and by keys."""

import json

import pygame
import pytest

from game.ai.sakura import deck_tasks
from game.client.base import clipboard
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.sakura.decks.saved import deck_box, saved_duel_decks
from game.client.modes.my_decks import DeckShelfScreen
from game.client.shell.app import App
from game.client.ui.names import shortened
from game.engine.languages import LANGUAGES
from game.sakura.catalogue import catalogue
from game.sakura.decks.codes import read_code, write_code
from game.sakura.decks.deck import ready_deck, stock_deck
from game.storage.profile import Profile
from tests.ai.sakura.tastes import taste
from tests.client.held_thinker import HeldThinker
from tests.client.helpers import User, in_each_language

CODE = "010F8C020C92"
LINK = "https://sdrice.name/random/?ver=S10-2&lang=cn&isShow=1&girls=2+0,3+1&girlscard1=0,1,2,4+0&girlscard2=0,2,6+0,3"


@pytest.fixture(autouse=True)
def empty_clipboard():
    pygame.display.init()
    clipboard.copy("")


@pytest.fixture(params=["click", "activate"])
def use(request, user):
    return getattr(user, request.param)


def forms(names):
    return tuple(map(catalogue().goddess, names.split()))


def pick(user, count, **options):
    results = []
    back = lambda: results.append("back")  # noqa: E731
    user.app.show(
        GoddessPicker(
            user.app, title="T", note=["N"], count=count, done=results.append, back=back, **options
        )
    )
    return results


def build(user, pair, **options):
    results = []
    back = lambda: results.append("back")  # noqa: E731
    user.app.show(
        BuilderScreen(
            user.app, title="T", pair=forms(pair), done=results.append, back=back, **options
        )
    )
    return results


def shelf(user):
    user.app.show(DeckShelfScreen(user.app))
    return user


def control(user, key):
    user.post(pygame.KEYDOWN, key=ord(key), mod=pygame.KMOD_CTRL)


def enter(user, text):
    user.post(pygame.TEXTINPUT, text=text)
    user.press(pygame.K_RETURN)


def test_picking_never_holds_two_forms_of_one_goddess(user, use):
    results = pick(user, 2)
    for name in ("yurina", "yurina-a1", "confirm"):
        use(name)
    assert results == []
    for name in ("saine", "honoka", "confirm", "back"):
        use(name)
    assert results == [forms("yurina-a1 honoka"), "back"]


def test_the_keys_reach_the_cards_of_the_goddess_that_they_are_on(user):
    pick(user, 2)
    user.tab_to("utsuro")
    while user.app.stage.focus.focused.parent.name == "roster":
        user.press(pygame.K_UP)
    user.press("i")
    assert "Utsuro" in user.reads(user.dialog)


def test_a_form_tab_changes_the_form_that_is_picked(user):
    results = pick(user, 1)
    user.click("kururu")
    user.click("form kururu-a2")
    user.press("c")
    assert results == [forms("kururu-a2")]


@pytest.mark.parametrize("count", [1, 2, 3, 6])
def test_random_fills_the_empty_places_and_then_starts_afresh(user, count):
    results = pick(user, count)
    user.click("oboro-a2")
    for _ in range(2):
        user.press("r")
        user.click("confirm")
    assert all(len({form.base for form in picked}) == count for picked in results)
    assert results[0] != results[1]
    assert count == 1 or results[0][0].id == "oboro-a2"


def test_only_the_given_forms_are_offered_and_the_others_can_be_read(user):
    results = pick(user, 1, among=forms("saine-a1 raira"), others=[("Theirs", forms("himika"))])
    assert not any(map(user.screen.find, ("random", "saine", "himika", "form saine")))
    user.point("other 0 himika")
    user.click("03-himika-o-n-1")
    assert user.dialog.name == "zoom"
    user.press(pygame.K_ESCAPE)
    user.click("saine-a1")
    user.click("confirm")
    assert results == [forms("saine-a1")]


def test_a_deck_is_built_card_by_card(user, use):
    changes, deck = [], read_code(CODE)
    results = build(user, "yurina saine", changed=changes.append)
    use("confirm")
    assert "Take 7 more normal cards" in user.reads()
    for face in deck.cards:
        use(face.id)
    use("02-saine-o-n-2")
    assert "Put one back first" in user.reads()
    use("confirm")
    assert results == [deck]
    assert [len(cards) for cards in changes] == list(range(1, 11))


@pytest.fixture
def liking(monkeypatch):
    """Puts a judge that likes only the cards named in place of the network."""

    def like(*names):
        judge = taste(cards=dict.fromkeys(names, 1))
        monkeypatch.setattr(deck_tasks, "trained_judge", lambda _: judge)

    like()
    return like


def test_a_suggestion_keeps_the_cards_taken_then_starts_afresh_and_can_be_undone(user, liking):
    liking("Overawe")
    fire, overawe = map(catalogue().find, ("Spirit of Fire", "Overawe"))
    results = build(user, "shinra-a1 yurina", start=[fire, catalogue().find("Shoot")])
    user.click("suggest")
    assert "Your cards are kept" in user.reads()
    user.press("c")
    user.click("suggest")
    user.press("c")
    assert [{fire, overawe} & set(deck.cards) for deck in results] == [{fire, overawe}, {overawe}]
    user.press("u")
    user.press("u")
    assert user.screen.deck.cards == (fire,)


def test_a_suggestion_is_waited_for_and_a_cancelled_one_changes_nothing(user, use, liking):
    user.app.thinker = thinker = HeldThinker()
    build(user, "yurina saine")
    use("suggest")
    user.wait(1)
    assert "Building a deck" in user.reads()
    use("cancel")
    thinker.answer()
    user.wait(1)
    assert user.dialog is None and user.screen.deck.cards == ()
    use("suggest")
    thinker.answer()
    user.wait(0)
    assert user.dialog is None and user.screen.deck == stock_deck(forms("yurina saine"))


def test_a_swap_is_advised_only_for_the_deck_on_show(user, liking):
    liking("Spirit of Fire")
    user.app.thinker = thinker = HeldThinker()
    deck, fire = ready_deck("yurina-saine").deck, catalogue().find("Spirit of Fire")

    def advised():
        user.wait(0)
        thinker.answer()
        user.wait(0)
        return "Try Spirit of Fire in place of" in user.reads(user.find("advice"))

    build(user, "yurina saine", start=deck.cards)
    user.wait(0)
    user.click(deck.cards[0].id)
    user.click(fire.id)
    assert not advised()  # That answer was about the first deck.
    assert not advised()
    user.click(fire.id)
    user.click(deck.cards[0].id)
    assert advised()
    assert "23 more wins" in user.reads()  # From even to log-odds of 1, which is 73%.
    user.click(deck.cards[0].id)
    assert not advised()


def test_a_lesson_keeps_the_networks_opinions_out(user, liking):
    liking("Spirit of Fire")
    build(user, "yurina saine", in_lesson=True)
    user.click("suggest")
    assert user.screen.deck == stock_deck(forms("yurina saine"))
    assert "Try" not in user.reads(user.find("advice"))


def test_a_pair_with_no_deck_to_load_is_pointed_to_suggest(user):
    build(user, "shinra-a1 yurina")
    user.click("decks")
    assert user.dialog is None and "Suggest builds one" in user.reads()


def test_the_banned_card_is_dim_and_says_why(user, use):
    bullet = catalogue().find("Red Bullet")
    build(user, "himika utsuro", start=[bullet])
    use(bullet.id)
    assert user.screen.deck.cards == ()
    assert user.find(bullet.id).dim > user.find("03-himika-o-s-2").dim
    assert "Red Bullet is banned in Season 10-2" in user.reads()


def test_advice_follows_the_deck_and_the_opponents_cards_are_a_click_away(user, use, liking):
    build(user, "himika utsuro", rival=forms("yurina raira-a1"))
    use("suggest")
    assert "Nothing reaches distance 2-3" in user.reads(user.find("advice"))
    use("rival")
    use("12-raira-a1-n-2")
    assert user.dialog.name == "zoom"


def test_a_shared_card_is_offered_once_and_an_umbrella_turns_cards_over(user):
    build(user, "saine-a1 tokoyo-a1")
    assert sum(node.name == catalogue().find("合奏").id for node in user.screen.walk()) == 1
    build(user, "yurina yukihi")
    user.click("flip yukihi")
    user.click("06-yukihi-o-n-1")
    assert user.find("06-yukihi-o-n-1").face.endswith(".reverse")
    assert [face.id for face in user.screen.deck.cards] == ["06-yukihi-o-n-1"]


def test_a_saved_deck_is_offered_for_its_pair_after_a_restart(user, use):
    build(user, "yurina saine", start=read_code(CODE).cards)
    use("save")
    enter(user, "{who} [life] 月")
    assert "Saved as {who} [life] 月" in user.reads()
    later = User()
    build(later, "saine yurina")
    for name, deck in (("saved {who} [life] 月", read_code(CODE)), ("yurina-saine", None)):
        later.click("decks")
        later.click(f"use {name}")
        assert set(later.screen.deck.cards) == set((deck or ready_deck(name).deck).cards)


def test_codes_go_in_and_out_by_the_clipboard(user):
    results = build(user, "tokoyo-a1 himika")
    for text, comment in ((CODE, "is for Yurina / Saine"), ("010F8C032C92", "Himika has no A2")):
        clipboard.copy(text)
        control(user, "v")
        user.press(pygame.K_RETURN)
        assert comment in user.reads()
        user.press(pygame.K_ESCAPE)
    user.click("import")
    assert user.dialog.field.text == ""
    clipboard.copy(LINK)
    user.click("paste")
    user.click("accept")
    control(user, "c")
    assert clipboard.paste() == "030F48041D19"
    assert results == []


def test_with_no_clipboard_a_code_is_typed_and_read_off_the_screen(user, monkeypatch):
    def missing(*_):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", missing)
    monkeypatch.setattr(pygame.scrap, "put_text", missing)
    build(user, "yurina saine")
    user.activate("import")
    enter(user, "０２０ｃ９２０１０ｆ８ｃ")
    user.activate("export")
    assert f"The code is {CODE}" in user.reads()


def test_a_deck_is_made_edited_renamed_and_deleted(user, use, liking):
    shelf(user)
    for name in ("new", "yurina", "saine", "confirm", "suggest", "confirm", "accept"):
        use(name)
    assert saved_duel_decks(user.app) == [("Yurina / Saine", read_code("010F88020B26"))]
    for name in ("edit", "01-yurina-o-n-1", "01-yurina-o-n-5", "confirm", "rename"):
        use(name)
    enter(user, "Mine")
    ((name, deck),) = saved_duel_decks(User().app)
    assert (name, write_code(deck)) == ("Mine", "010BC8020B26")
    use("delete")
    use("confirm")
    assert saved_duel_decks(User().app) == []
    assert "No decks yet" in user.reads()


def test_leaving_an_edit_asks_first_and_changes_nothing(user):
    deck_box(user.app).save("Mine", read_code(CODE))
    shelf(user)
    for name in ("edit", "clear", "back", "confirm"):
        user.click(name)
    assert isinstance(user.screen, DeckShelfScreen)
    assert saved_duel_decks(user.app) == [("Mine", read_code(CODE))]


def test_a_name_that_is_taken_is_replaced_only_after_saying_so(user):
    shelf(user)
    for code in (CODE, CODE, LINK):
        user.click("import")
        enter(user, code)
        if code == LINK:
            user.post(pygame.TEXTINPUT, text="yurina / saine")
            assert "Saving replaces it" in user.reads()
        user.press(pygame.K_RETURN)
    kept = [(name, write_code(deck)) for name, deck in saved_duel_decks(user.app)]
    assert kept == [("Yurina / Saine 2", CODE), ("yurina / saine", "030F48041D19")]


def test_a_deck_with_an_unknown_card_or_goddess_is_kept(home):
    cards = [face.id for face in read_code(CODE).cards]
    odd = [
        {"name": "card", "goddesses": ["yurina", "saine"], "cards": [*cards[1:], "01-new"]},
        {"name": "goddess", "goddesses": ["yurina", "korunu"], "cards": cards},
        {"name": "nothing", "goddesses": [], "cards": []},
    ]
    home.mkdir(exist_ok=True)
    path = home / "duel-decks.json"
    path.write_text(json.dumps({"version": 1, "data": {"decks": odd}}))
    user = shelf(User())
    for deck in odd:
        user.click(f"deck {deck['name']}")
        user.click("export")
        assert "The deck is kept as it is" in user.reads()
    deck_box(user.app).save("Mine", read_code(CODE))
    assert [name for name, _ in saved_duel_decks(user.app)] == ["Mine"]
    assert json.loads(path.read_text())["data"]["decks"][1:] == odd


def test_a_damaged_file_is_reported(home):
    home.mkdir(exist_ok=True)
    (home / "duel-decks.json").write_text("{")
    user = shelf(User())
    user.wait(0)
    assert user.dialog.name == "notice"


def test_with_no_folder_decks_are_kept_in_memory(home):
    app = App((1280, 720), "en", 1, Profile())
    deck_box(app).save("Mine", read_code(CODE))
    assert saved_duel_decks(app) == [("Mine", read_code(CODE))]
    assert not home.exists()


@pytest.mark.parametrize("language", in_each_language(quick="ja"))
def test_the_longest_texts_fit(language, overflowing):
    user = User(language, size=(640, 360))
    teams = [("Team", forms("yurina saine-a1 himika tokoyo oboro-a2 raira"))] * 3
    for among in (None, forms("yurina-a1 thallya-a1 shinra-a1 kururu-a2 honoka-a1 yukihi-a1")):
        pick(user, 6, among=among, others=teams)
        for form in among or ():
            user.click(form.id)
        user.press("r")
        user.look()
    deck = read_code("030F48040D8A")
    for name in ("W" * 40, "鬼" * 40):
        deck_box(user.app).save(name, deck)
    shelf(user).look()
    for button in ("rename", "delete"):
        user.click(button)
        user.look()
        user.press(pygame.K_ESCAPE)
    start = [face for face in read_code("030FFE120800").cards if face.back == "normal"]
    build(user, "himika raira", rival=forms("yukihi raira"), start=start[1:])
    for card in ("12-raira-o-n-6", "12-raira-o-s-2", "03-himika-o-s-2"):
        user.click(card)
    user.look()
    build(user, "himika tokoyo")
    user.click("decks")
    user.look()
    user.press(pygame.K_ESCAPE)
    clipboard.copy(LINK)
    control(user, "v")
    user.look()
    assert overflowing == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_forms_name_and_style_fit(language):
    user = User(language)
    pick(user, 2)
    for form in catalogue().every_form():
        user.point(form.id)
        showcase = user.find("showcase")
        assert form.style[language] in user.reads(showcase)
        assert not any(getattr(node, "overflows", False) for node in showcase.walk()), form.id


def test_a_name_from_an_edited_file_stays_on_one_line():
    assert shortened("Moon\nlight\x00", 40) == "Moon light"
