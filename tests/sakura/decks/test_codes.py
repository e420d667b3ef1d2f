"""The three kinds of deck code: the communities' own examples, and what can go wrong."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.client.games.sakura.card_words import duel_words
from game.engine.languages import LANGUAGES
from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks.codes import CodeError, code_warning, read_block, read_code, write_code
from game.sakura.decks.deck import check_deck, random_deck, ready_deck
from tests.sakura.helpers import form_pairs, sampled

SLOTS = ["N1", "N2", "N3", "N4", "N5", "N6", "N7", "S1", "S2", "S3", "S4"]
CODE = "010F8C020C92"
DAMAGE = "019afz.,+%&=?#/_- ß²٣あ\0"
SDRICE = "https://sdrice.name/random/?ver=S10-2&lang=cn&isShow=1&"
LISTS = "girls=2+0,3+1&girlscard1=0,1,2,4+0&girlscard2=0,2,6+0,3"


def listed(*halves):
    """The forms and cards of lists such as "yurina N1 S2"."""
    forms, cards = [], set()
    for name, *slots in map(str.split, halves):
        forms.append(catalogue().goddess(name))
        cards |= {forms[-1].pool[SLOTS.index(slot)] for slot in slots}
    return tuple(forms), cards


@pytest.mark.parametrize(
    ("code", "first", "second"),
    [
        (CODE, "yurina N1 N2 N3 N4 S1 S2", "saine N1 N4 N7 S3"),
        ("010F88020B26", "yurina N1 N2 N3 N4 S1", "saine N2 N3 N6 S2 S3"),
        ("010F00030B6E", "yurina N1 N2 N3", "himika N2 N3 N5 N6 S1 S2 S3"),
        ("010F84040E4C", "yurina N1 N2 N3 N4 S2", "tokoyo N1 N2 N5 S1 S2"),
        ("020E04030F6A", "saine N1 N2 S2", "himika N1 N2 N3 N5 N6 S1 S3"),
        ("020B22040EC9", "saine N2 N3 N6 S3", "tokoyo N1 N2 N4 N5 S1 S4"),
        ("030F48040D8A", "himika N1 N2 N3 N5 S1", "tokoyo N1 N3 N4 S1 S3"),
        ("030F48041D19", "himika N1 N2 N3 N5 S1", "tokoyo-a1 N1 N3 N7 S1 S4"),
        ("030F6A131E04", "himika N1 N2 N3 N5 N6 S1 S3", "utsuro-a1 N1 N2 S2"),
        ("030E00130DDB", "himika N1 N2", "utsuro N1 N3 N4 N5 N7 S1 S3 S4"),
        ("021EA6041E12", "saine-a1 N1 N2 N4 N6 S2 S3", "tokoyo-a1 N1 N2 N7 S3"),
        ("010FFE020800", "yurina N1 N2 N3 N4 N5 N6 N7 S1 S2 S3", "saine"),
    ],
)
def test_a_code_is_its_published_list(code, first, second):
    deck = read_code(code)
    assert (deck.goddesses, set(deck.cards)) == listed(first, second)
    assert write_code(deck) == code


def test_the_worked_example_by_its_cards_names():
    names = {face.name.ja for face in read_code(CODE).cards}
    assert names == {
        *("斬", "一閃", "柄打ち", "居合", "月影落", "浦波嵐"),
        *("八方振り", "見切り", "無音壁", "音無砕氷"),
    }


@pytest.mark.parametrize(
    ("number", "forms"),
    list(
        enumerate(
            [
                *("N1 N6 S2, N3 N7 S1", "N1 N6 S2, N2 N7 S3", "N2 N5 S2", "N1 N4 S3, N2 S2 S3"),
                *("N2 N3 S4, N1 S1 S3", "N2 N4 S2", "N2 N7 S3", "N1 N2 S1", "N5 N6 S4"),
                *("N1 N3 S3, N1 N2 S4", "N5 S1 S2", "N2 N6 S3", "N2 S1", "N1 S1"),
            ],
            start=1,
        )
    ),
)
def test_every_card_is_in_the_slot_that_codes_give_it(number, forms):
    original, *anothers = catalogue().forms_of(catalogue().roster()[number - 1])
    ids = [f"{number:02}-{original.id}-o-{slot[0].lower()}-{slot[1]}" for slot in SLOTS]
    assert [face.id for face in original.pool] == ids
    for at, (form, slots) in enumerate(zip(anothers, forms.split(", "), strict=True), start=1):
        assert form.id == f"{original.id}-a{at}"
        both = zip(SLOTS, form.pool, original.pool, strict=True)
        assert [slot for slot, new, old in both if new is not old] == slots.split()


@pytest.mark.parametrize(
    ("block", "form", "slots"),
    [
        ("160E31", 0, "N1 N2 N6 N7 S4"),
        ("161E38", 1, "N1 N2 N6 N7 S1"),
        ("162E38", 2, "N1 N2 N6 N7 S1"),
    ],
)
def test_yatsuhas_blocks_are_understood(block, form, slots):
    assert read_block(block) == (16, form, tuple(map(SLOTS.index, slots.split())))
    deck, name = read_code(f"010F0C{block}"), ("yatsuha", "yatsuha-a1", "yatsuha-aa1")[form]
    special = ("16-yatsuha-o-s-4", "16-yatsuha-A1-s-4", "16-yatsuha-AA1-s-4")[form]
    assert (deck.goddesses[1].id, deck.cards[-1].id) == (name, special)
    assert write_code(deck) == f"010F0C{block}"


@pytest.mark.parametrize(
    ("lists", "code", "pair"),
    [
        ("2+0,15+1 0,1,3+0,1 0,2,4,6+0", "030E8C161D58", "himika yatsuha-a1"),
        ("15+2,17+0 1,2,6+0 0,2,3,6+0,3", "162B18180D99", "yatsuha-aa1 mizuki"),
        ("4+0,16+1 1,2,6+1 0,3,4,5+0,3", "050B14171CE9", "oboro hatsumi-a1"),
        ("3+0,20+0 0,2,4+3 0,1,4,6+0,3", "040D41210E59", "tokoyo kamuwi"),
        ("13+0,21+1 1,2,6+2 1,2,4,5+0,2", "140B12221B6A", "honoka renri-a1"),
        ("2+0,25+0 1,3,6+3 0,1,4,6+1,3", "030A91260E55", "himika innealra-o1"),
        ("2+0,25+1 1,3,6+3 0,1,4,6+1,3", "030A91261E55", "himika innealra-o2"),
        ("2+0,25+2 1,3,6+3 0,1,4,6+1,3", "030A91262E55", "himika innealra-o3"),
    ],
)
def test_a_link_with_a_later_goddess_is_its_code(lists, code, pair):
    deck = read_code(SDRICE + "girls={}&girlscard1={}&girlscard2={}".format(*lists.split()))
    assert [form.id for form in deck.goddesses] == pair.split()
    assert write_code(deck) == code and read_code(code) == deck
    assert (code_warning(deck) is not None) == ("innealra" in pair)


def test_every_later_card_is_in_the_slot_of_its_id_but_for_two_kinds():
    moved = {"22-renri-a1-n-5": "N6", "16-yatsuha-A1-s-4": "S1", "16-yatsuha-AA1-s-4": "S1"}
    later = [form for form in catalogue().every_form() if form.number > 14]
    assert len(later) == 18
    for form in later:
        slots = [moved.get(face.id, face.id[-3].upper() + face.id[-1]) for face in form.pool]
        assert slots == SLOTS[: 8 if form.id.startswith("yatsuha-") else 11], form.id


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("010f8c020c92", CODE),
        ("020C92010F8C", CODE),
        (f" {CODE}", CODE),
        (f"{CODE} \r\n", CODE),
        ("\u3000０１０Ｆ８ｃ０２０Ｃ９２\u3000", CODE),
        (f"\ufeff{CODE}\u200b", CODE),
        (f"https://furudb.pages.dev/deck/{CODE}", CODE),
        (f"furudb.pages.dev/deck/{CODE}/?from=chat", CODE),
        (SDRICE + LISTS, "030F48041D19"),
        (SDRICE + "girls=2+0,12+1&girlscard1=0,1,2,4,5+0,2&girlscard2=0,1+1", "030F6A131E04"),
        (SDRICE + "girls=2+0,12+0&girlscard1=0,1+&girlscard2=0,2,3,4,6+0,2,3", "030E00130DDB"),
        (SDRICE + "girls=0+0,1+0&girlscard1=0,1,2,3,4,5,6+0,1,2&girlscard2=+", "010FFE020800"),
        (SDRICE + "girls=1+0,0+0&girlscard1=+&girlscard2=0,1,2,3,4,5,6+0,1,2", "010FFE020800"),
        (SDRICE + LISTS.replace("+", " "), "030F48041D19"),
        (SDRICE + LISTS.replace("+", "%2B").replace(",", "%2C"), "030F48041D19"),
        (f"//sdrice.name/random.html?ver=S9-2&{LISTS}#top", "030F48041D19"),
        (LISTS, "030F48041D19"),
        ("01o.04o.1vz.1e", "010F84040E4C"),
        ("01o.18o.1vz.1e", "010F84180E4C"),
        ("０１Ｏ。０４ｏ。１ｖｚ。１ｅ", "010F84040E4C"),
        ("https://sakura.leisurecat.cloud/#/d/01o.04o.1vz.1e", "010F84040E4C"),
        # Ensemble is counted once, so Tokoyo's N7 is bit 12; and it may be written in her N4.
        ("02a1.04a1.3hn.1y", "021EA6041E12"),
        ("021AA6041E92", "021EA6041E12"),
    ],
)
def test_another_spelling_is_the_same_deck(text, code):
    assert read_code(text) == read_code(code)
    assert write_code(read_code(text)) == code


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("010F8C010C92", "same_goddess"),
        ("010F8C011C92", "same_goddess"),
        ("010F8C032C92", "no_such_form"),
        ("010F8C023C92", "no_such_form"),
        ("010F8CXX0C92", "not_a_number"),
        ("030F6A130E04", "banned"),
        ("010F8C020C93", "count_special"),
        ("010F8C020C82", "count_normal"),
        ("010F8C020492", "too_low"),
        ("010F8C024C92", "not_a_form"),
        ("010F8C020C9", "length"),
        ("010F8C", "half"),
        ("010F8C020G92", "not_hexadecimal"),
        ("010F8C270C92", "no_such_goddess"),
        ("010F0C161E31", "lone_special"),
        (SDRICE + "girls=0+0,15+2&girlscard1=0,1,2+0,1&girlscard2=0,1,5,6+3", "lone_special"),
        ("010F0C163E38", "no_such_form"),
        ("010F0C263E38", "no_such_form"),
        ("260F0C261E38", "same_goddess"),
        ("01o.19o.1vz.1e", "beyond_leisurecat"),
        ("01o.16a1.1vz.1e", "beyond_leisurecat"),
        ("01o.26o.1vz.1e", "beyond_leisurecat"),
        ("010F8C990C92", "no_such_goddess"),
        ("010F8C000C92", "no_such_goddess"),
        ("021EA6041C92", "twice"),
        ("  ", "empty"),
        ("https://example.com/", "unknown"),
        ("https://furudb.pages.dev/deck/", "length"),
        (SDRICE.replace("S10-2", "res1") + LISTS, "later_edition"),
        (SDRICE.replace("S10-2", "new") + LISTS, "other_edition"),
        (f"{SDRICE}isOlder=1&{LISTS}", "older_edition"),
        (SDRICE, "no_pair"),
        (SDRICE + LISTS.rpartition("&")[0], "no_cards"),
        (SDRICE + LISTS.replace("3+1", "3+7"), "not_a_form"),
        (SDRICE + LISTS.replace("0,2,6", "0,2,7"), "no_such_slot"),
        (SDRICE + LISTS.replace("0,2,6", "0,2,2"), "twice"),
        (SDRICE + LISTS.replace("0,2,6", "0,x"), "bad_list"),
        ("01o.04o.1vz", "bad_parts"),
        ("01o.04o.zzzz.1e", "no_such_slot"),
        ("01o.03a2.1vz.1e", "no_such_form"),
    ],
)
def test_an_illegal_code_has_its_own_reason_in_every_language(text, reason):
    with pytest.raises(CodeError) as caught:
        read_code(text)
    assert caught.value.reason.key.endswith(f".{reason}")
    for language in LANGUAGES:
        assert duel_words(language).say(caught.value.reason)


def test_a_first_duel_deck_has_no_code():
    with pytest.raises(CodeError, match="have no code"):
        write_code(ready_deck("hajimari-a").deck)


@sampled("pairs", form_pairs(), 200)
def test_random_decks_of_every_pair_survive_a_round_trip(pairs):
    rng = Rng(1)
    for pair in pairs:
        for order in (pair, pair[::-1]):
            deck = random_deck(rng, order)
            read = read_code(write_code(deck))
            assert (read.goddesses, set(read.cards)) == (pair, set(deck.cards))


@given(st.sampled_from([CODE, SDRICE + LISTS, "01o.04o.1vz.1e"]), st.data())
def test_a_damaged_code_is_a_legal_deck_or_has_a_reason(code, data):
    at = data.draw(st.integers(0, len(code)))
    text = (
        code[:at]
        + data.draw(st.text(DAMAGE, max_size=3))
        + code[at + data.draw(st.integers(0, 2)) :]
    )
    try:
        check_deck(read_code(text))
    except CodeError as error:
        assert duel_words("en").say(error.reason)
