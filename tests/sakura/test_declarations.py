"""The catalogue refuses a faulty declaration by name, and what the shipped ones name exists."""

import pytest

from game.engine.hooks import Rule
from game.engine.reading import InputError, read_toml
from game.engine.sentences import sentences
from game.engine.starts import Start
from game.engine.state import Trait
from game.engine.zones import Audience, Zone
from game.glossary import glossary
from game.resources import ASSETS
from game.sakura.catalogue import catalogue, load_catalogue
from game.sakura.rules import notation
from game.sakura.rules.board import HAND
from game.sakura.rules.declarations import (
    CardClass,
    CardCounter,
    GoddessArea,
    GoddessTrait,
    GoddessZone,
    Marker,
    ScenarioKey,
    Worth,
)
from game.sakura.rules.script import Script
from tests.sakura.helpers import EDITION, scenario
from tests.visitor import FOLDER

BOTH, HOLDER = Audience.BOTH, Audience.HOLDER


@pytest.fixture(scope="module")
def cards():
    """Nothing is ever added to it, since a goddess who is refused leaves no trace."""
    return load_catalogue()


def table(card=None, **goddess):
    her = read_toml(FOLDER / "cards.toml")["goddess"] | {"kit": {}} | goddess
    blank = {"key": "blank", "glyph": "白", "type": "action", "name": {"en": "Blank"}}
    return {"goddess": her, "cards": {"blank": blank | (card or {})}}


def zone(name="bag", audience=BOTH, **more):
    return Script(zones=(GoddessZone(name, audience, **{"shown": "board", "term": "bag"} | more),))


def trait(name="mood", default=0, **more):
    return Script(traits=(GoddessTrait(name, default, **more),))


def having(**parts):
    script = Script()
    vars(script).update(parts)
    return script


FAULTY = [
    (Script(zones=(Zone("bag", BOTH),)), "zone 'bag': it must be a GoddessZone"),
    (Script(traits=(Trait("mood", 0),)), "trait 'mood': it must be a GoddessTrait"),
    (zone(shown="tray"), "zone 'bag': it needs an icon"),
    (zone(shown="floor"), "zone 'bag': it must be shown as"),
    (zone(term=""), "zone 'bag': it needs a glossary term"),
    (zone(audience=HOLDER, shown="shelf"), "zone 'bag': a shelf"),
    (zone(forms=("a1",)), "zone 'bag': she has no form 'a1'"),
    (zone(worth=Worth("life", 1, 1)), "zone 'bag': its worth"),
    (zone("a.bag"), "zone 'a.bag': a name has only"),
    (trait(choices=(1, 2)), "trait 'mood': its default"),
    (trait(audience=HOLDER), "trait 'mood': a secret needs"),
    (trait(choices=(0, 1), open_values=(0,)), "trait 'mood': open values"),
    (trait(audience=HOLDER, choices=(0, 1), worth=Worth("stores", 1, 1)), "only a public count"),
    (trait(default="calm", logged=True), "trait 'mood': only a public count"),
    (trait(shared=True, trial_worth=1), "trait 'mood': one that is shared"),
    (trait(marker=Marker("dust", "dot", "mood")), "trait 'mood': a marker lies on"),
    (trait(marker=Marker("aura", "", "mood")), "trait 'mood': a marker needs an icon"),
    (trait(default=1, marker=Marker("aura", "dot", "mood")), "begins with no markers"),
    (trait(marker=Marker("aura", "dot", "mood", step=1)), "only a marker on the distance"),
    (trait(marker=Marker("life", "dot", "mood", fills=True)), "spaces to fill"),
    (trait(marker=Marker("aura", "dot", "mood", fills=True), bears_on_text=False), "bears on"),
    (Script(areas=(GoddessArea("well", icon=""),)), "area 'well': it needs an icon"),
    (Script(counters=(CardCounter("buds", "dot", "buds", HAND),)), "counter 'buds': it must lie"),
    (having(scenario_keys=(ScenarioKey("odd", bool, kind=int),)), "key 'odd': `kind` and `lay`"),
    (zone("pouch"), "name 'pouch' is taken by chikage"),
    (zone("queue"), "name 'queue' is taken by the game"),
    (trait("back"), "name 'back' is taken by thallya"),
    (Script(areas=(GoddessArea("wind", icon="dot"),)), "name 'wind' is taken by raira"),
    (Script(zones=zone().zones, traits=trait("bag").traits), "name 'bag' is taken by visitor"),
    (Script(classes=(CardClass("poison", "poison"),)), "class 'poison' is taken by chikage"),
    (having(rules=[Rule("last_research")]), "rule 'last_research' is taken by kururu"),
    (having(number_verbs=("forward",)), "move 'forward' already takes nothing, for thallya"),
    (having(bare_verbs=("play",)), "move 'play' already takes cards, for the game"),
]


@pytest.mark.parametrize(("script", "fault"), FAULTY, ids=[fault for _, fault in FAULTY])
def test_a_faulty_declaration_is_refused_by_name(cards, script, fault):
    with pytest.raises(InputError, match=f"^visitor: .*{fault}"):
        cards.add(table(), script)
    assert "blank" not in cards.faces


@pytest.mark.parametrize(
    "card",
    [
        {"keywords": ["combust"]},
        {"attacks": [{"range": "1", "damage": "1/1", "keywords": ["combust"]}]},
        {"numbers": {"combust": 1}},
        {"class": "combust"},
    ],
)
def test_a_card_cannot_use_a_word_that_its_goddess_does_not_declare(cards, card):
    with pytest.raises(InputError, match=r"cards\.blank.*combust"):
        cards.add(table(card), Script())


def test_no_id_is_used_twice(cards):
    with pytest.raises(InputError, match="'yurina' is taken by yurina"):
        cards.add(table(id="yurina"), Script())
    twice = table()
    twice["cards"]["01-yurina-o-n-1"] = twice["cards"].pop("blank")
    with pytest.raises(InputError, match="01-yurina-o-n-1: the id is taken by yurina"):
        cards.add(twice, Script())


def test_two_goddesses_may_share_a_move_word():
    cards = load_catalogue()
    cards.add(table(), having(bare_verbs=("forward",)))
    assert type(EDITION)(cards).bare_verbs.count("forward") == 1


def test_the_keys_that_no_goddess_may_take_are_the_games_own(monkeypatch):
    read = []
    monkeypatch.setattr(Start, "finish", lambda start: read.extend(start.read))
    match = scenario(a={"goddesses": []}, b={"goddesses": [], "automa": True})
    keys = {key.rpartition(".")[2] for key in (*read, *EDITION.facts(match.game))}
    assert keys | {"a", "b", "winner", "outside"} == notation.KEYS


def missing(script):
    markers = [each.marker for each in script.traits if each.marker]
    drawn = (*script.zones, *script.counters, *markers)
    terms = [each.term for each in (*drawn, *script.classes)]
    terms += [each.name for each in script.areas]
    terms += [each.name for each in script.traits if each.logged]
    terms += [*script.keywords, *script.numbers, *script.marks]
    icons = [f"{each.icon}.svg" for each in (*drawn, *script.areas) if each.icon]
    lines = [f"log.unseen.{each.log_unseen}" for each in script.classes if each.log_unseen]
    lines += [f"log.{line}" for each in script.zones for line in each.log.values()]
    return [
        *(term for term in terms if term not in glossary("sakura")),
        *(icon for icon in icons if not (ASSETS / "art" / "icons" / icon).is_file()),
        *(line for line in lines if line not in sentences("en")),
    ]


@pytest.mark.parametrize("her", catalogue().scripts)
def test_the_terms_icons_and_log_lines_that_she_declares_exist(her):
    assert missing(catalogue().scripts[her]) == []


def test_that_check_passes_the_visitor_and_finds_what_is_missing(visitor):
    assert missing(visitor.cards.scripts["visitor"]) == []
    lacking = zone(shown="tray", icon="bag", log={None: "bagged"})
    assert missing(lacking) == ["bag", "bag.svg", "log.bagged"]
