"""Editing a position: what each change comes to, and why one is refused."""

from contextlib import suppress

import pytest

from game.editing.draft import CardAt
from game.editing.editor import PositionEditor
from game.engine.dealer import Conditions
from game.engine.expectations import mismatches
from game.engine.languages import LANGUAGES
from game.engine.match import Match
from game.engine.reading import InputError
from game.engine.rng import Rng
from game.engine.starts import differing
from game.games import edition
from game.sakura.catalogue import catalogue


def at(editor, place, name):
    cards = [piece.card for piece in editor.cards_in(place)]
    return CardAt(place, cards.index(editor.edition.card_id(name)))


def setting(editor, key, card=None):
    offered = editor.settings if card is None else editor.card_settings(card)
    return next(each for each in offered if each.key == key)


def shows(editor, **expected):
    assert mismatches(editor.edition, editor.edition.rules(editor.state), expected) == []


def refused(editor, key, change, *arguments):
    before = editor.draft
    with pytest.raises(InputError) as caught:
        change(*arguments)
    assert (caught.value.key, caught.value.places, editor.draft) == (key, (), before)
    assert len({caught.value.text[language] for language in LANGUAGES}) == len(LANGUAGES)


@pytest.fixture
def dealt(edit):
    def dealt(a=("yurina", "saine"), b=("himika", "tokoyo")):
        editor = edit({})
        editor.set_lineup(0, a)
        editor.set_lineup(1, b)
        return editor

    return dealt


def doubts(editor):
    return [getattr(words, "key", None) or words.en for _, words in editor.doubts]


def test_a_pair_is_dealt_a_legal_deck_and_a_goddess_who_stays_keeps_her_cards(dealt):
    editor = dealt()
    assert doubts(editor) == []
    editor.move(at(editor, "a.deck", "Slash"), "a.hand")
    editor.set_lineup(0, ["yurina", "chikage"])
    shows(editor, a={"hand": ["Slash"], "deck": 6, "specials": 3, "pouch": 5, "unpicked": 12})
    assert doubts(editor) == []


def test_tokens_are_carried_and_undone(dealt):
    editor = dealt()
    life, flare, distance = (setting(editor, key) for key in ("b.life", "b.flare", "distance"))
    editor.move_token(life, flare)
    shows(editor, b={"life": 9, "flare": 1})
    refused(editor, "fault.editor.full", editor.move_token, life, distance)
    refused(editor, "fault.editor.no_token", editor.move_token, setting(editor, "dust"), life)
    refused(editor, "fault.position.no_life", editor.set, life, 0)
    editor.undo()
    shows(editor, b={"life": 10, "flare": 0})
    editor.redo()
    editor.move_token(distance, flare)
    shows(editor, distance=9, turn_start_distance=9, b={"life": 9, "flare": 2})
    assert not editor.can_redo


def test_an_enhancement_takes_its_charge_from_the_dust_and_gives_it_back(edit):
    editor = edit({"dust": 5, "a": {"hand": ["Smoke", "Slash"], "specials": ["Tsukikage Crush"]}})
    editor.move(at(editor, "a.hand", "Smoke"), "a.enhancements")
    shows(editor, dust=2, a={"enhancements": {"Smoke": 3}})
    editor.move(CardAt("a.enhancements", 0), "a.deck")
    shows(editor, dust=5, a={"deck": ["Smoke"]})
    slash, special = at(editor, "a.hand", "Slash"), CardAt("a.specials", 0)
    refused(editor, "fault.position.not_charged", editor.move, slash, "a.enhancements")
    refused(editor, "fault.position.special", editor.move, special, "a.hand")
    refused(editor, "fault.editor.misplaced", editor.move, slash, "b.unpicked")


def test_a_card_goes_on_top_of_a_deck(edit):
    editor = edit({"a": {"deck": ["Slash", "Brandish"], "hand": ["Smoke"]}})
    editor.move(CardAt("a.hand", 0), "a.deck")
    editor.move(at(editor, "a.deck", "Brandish"), "a.deck")
    shows(editor, a={"deck": ["Brandish", "Smoke", "Slash"]})


def test_a_goddesss_piles_take_only_what_she_declares(dealt):
    editor = dealt(("chikage", "oboro-a2"), ("innealra-o1", "yurina"))
    refused(editor, "fault.editor.misplaced", editor.move, CardAt("a.deck", 0), "a.pouch")
    refused(editor, "fault.editor.misplaced", editor.move, CardAt("a.pouch", 0), "a.hand")
    refused(editor, "fault.editor.misplaced", editor.move, CardAt("a.deck", 0), "a.assembled")
    refused(editor, "fault.editor.stays", editor.move, CardAt("b.fates", 0), "b.removed")
    editor.move(CardAt("a.pouch", 0), "b.hand")
    editor.move(CardAt("a.parts", 0), "a.assembled")
    shows(editor, a={"pouch": 4, "parts": 6, "assembled": 1}, b={"hand": 1})
    assert doubts(editor) == []
    editor.set_lineup(0, ["saine", "himika"])
    shows(editor, b={"hand": 0})


def test_a_pile_for_one_card_of_a_kind(dealt):
    editor = dealt(("hagane-a1", "yurina"))
    blade = at(editor, "a.set_aside", "Tempered Attack")
    refused(editor, "fault.editor.misplaced", editor.move, blade, "a.anvil")
    editor.move(at(editor, "a.deck", "Slash"), "a.anvil")
    second = at(editor, "a.deck", "Brandish")
    refused(editor, "fault.editor.no_room", editor.move, second, "a.anvil")


def test_a_sealed_card_holds_its_host_in_place(edit):
    editor = edit({"a": {"hand": ["Slash"]}, "b": {"discard": ["Smoke"]}})
    editor.move(CardAt("a.hand", 0), "a.sealed")
    assert editor.start["a"]["sealed"] == {"01-yurina-o-n-1": "b:03-himika-o-n-7"}
    refused(editor, "fault.editor.hosts", editor.move, CardAt("b.discard", 0), "b.hand")


def test_what_no_ordinary_game_comes_to_is_pointed_out(dealt):
    editor = dealt()
    editor.set(setting(editor, "a.aura"), 6)
    editor.move(at(editor, "a.deck", "Slash"), "b.hand")
    editor.move(CardAt("b.deck", 0), "b.unpicked")
    assert doubts(editor) == [
        *("editor.doubt.aura", "editor.doubt.tokens", "editor.doubt.adopted"),
        "a deck needs 7 normal cards, not 6",
    ]
    editor.gather()
    shows(editor, a={"aura": 3, "deck": 7}, b={"hand": 0, "deck": 6})


def test_the_opponent_becomes_the_automa_and_back(dealt):
    editor = dealt()
    editor.move(CardAt("b.deck", 0), "b.hand")
    editor.seat_automa(True)
    editor.set(setting(editor, "b.movement"), 2)
    editor.set(setting(editor, "variants"), ["last-stand"])
    shows(editor, variants=["last-stand"], b={"queue": 1, "specials": 0, "movement": 2})
    refused(editor, "fault.editor.automa_stays", editor.swap_sides)
    editor.seat_automa(False)
    editor.swap_sides()
    shows(editor, active="b", a={"hand": 1, "specials": 3, "goddesses": ["himika", "tokoyo"]})


def test_a_goddess_whom_the_editor_has_never_met(visitor, dealt):
    editor = dealt(("visitor-a1", "yurina"))
    for key, value in {"b.frost": 2, "a.heading": "west", "a.landmark": 7, "pond": 1}.items():
        editor.set(setting(editor, key), value)
    editor.move_token(setting(editor, "a.life"), setting(editor, "a.well"))
    editor.set(admires := setting(editor, "a.admires"), [admires.choices[0]])
    editor.move(CardAt("a.deck", 0), "a.satchel")
    editor.set(setting(editor, "a.vigor"), 2)
    a = {"heading": "west", "landmark": 7, "well": 1, "admires": 1, "satchel": {"at_least": 1}}
    shows(editor, pond=1, a={**a, "rested": True}, b={"frost": 2})


def test_a_plot_leaves_its_pile_and_comes_back(dealt):
    editor = dealt(("kanawe", "yurina"))
    plot, aside = setting(editor, "a.plot"), len(editor.cards_in("a.set_aside"))
    first = next(card for card in plot.choices if not editor.why_not_set(plot, [card]))
    editor.set(plot, [first])
    assert len(editor.cards_in("a.set_aside")) == aside - 1
    editor.set(plot, [])
    shows(editor, a={"set_aside": aside, "plot": 0})


def test_a_goddesss_own_tokens_keep_their_number(dealt):
    editor = dealt(("megumi", "yurina"))
    editor.set(sprouted := setting(editor, "a.sprouted"), 2)
    shows(editor, a={"unsprouted": 3})
    refused(editor, "fault.editor.stock", editor.set, sprouted, 6)


def test_play_spirit(edit):
    editor = edit({}, "spirit")
    for _ in range(4):
        editor.move(at(editor, "b.unpicked", "Hellhound"), "b.field")
    editor.set(setting(editor, "frozen", CardAt("b.field", 1)), True)
    editor.move(CardAt("b.field", 0), "b.unpicked")
    assert editor.start["b"]["frozen"] == ["hellhound"] and doubts(editor) == []
    editor.move(at(editor, "b.unpicked", "Hellhound"), "b.hand")
    assert doubts(editor) == ["spirit.deck.copies"]
    refused(
        editor, "fault.position.spell", editor.move, at(editor, "a.unpicked", "Mjolnir"), "a.field"
    )
    shows(editor, b={"field": 3, "frozen": 1, "hand": 1})


def meddle(editor, rng):
    """One random change, which may be refused."""
    place = rng.choice([each for each in editor.places if editor.cards_in(each)])
    card = CardAt(place, rng.below(len(editor.cards_in(place))))
    if rng.below(3):
        editor.move(card, rng.choice(editor.places))
        return
    on_card = editor.card_settings(card) if editor.draft.pile(place) else []
    chosen = rng.choice(on_card or editor.settings)
    value = rng.choice(chosen.choices if chosen.lists_cards else chosen.choices[:6])
    editor.set(chosen, [value] if chosen.lists_cards else value)


@pytest.mark.parametrize("game", ["sakura", "spirit"])
@pytest.mark.parametrize(
    "seeds", [range(2), pytest.param(range(2, 100), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_a_real_position_is_taken_whole_and_any_edit_of_it_can_be_played(game, seeds):
    rules = edition(game)
    for seed in seeds:
        rng = Rng(seed)
        decks = [rules.dealer.random_deck(rng) for _ in range(2)]
        match = Match(rules.rules, rules.dealer.lay_out(decks, seed, Conditions()), logged=False)
        play_randomly(match, rng, 25)
        if match.decision is None:
            continue
        state = match.position.snapshot
        editor = PositionEditor(game, state)
        facts = (rules.facts(rules.rules(each.copy())) for each in (state, editor.state))
        assert editor.lost or not differing(*facts), seed
        for number in range(40):
            with suppress(InputError):
                if game == "sakura" and number == 30 and seed % 2:
                    editor.seat_automa(True)
                if game == "sakura" and number == 20:
                    kept = editor.state.goddesses[0][0]
                    others = [her for her in catalogue().every_form() if her.base != kept.base]
                    editor.set_lineup(0, [kept.id, rng.choice(others).id])
                meddle(editor, rng)
        play_randomly(Match(rules.rules, editor.state), rng, 30)
        editor.gather()
        assert not any("tokens" in each for each in doubts(editor)), seed


def play_randomly(match, rng, moves):
    for _ in range(moves):
        if match.decision is not None:
            match.answer(rng.choice(match.decision.options))
