"""The log tells what happened: the amounts that it states are those that the table changed by."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.client.base.words import Words, plain
from game.client.games.sakura.card_words import duel_words
from game.client.games.sakura.duel.narration import describe
from game.client.games.spirit.narration import Narrator
from game.engine.events import CardMoved
from game.engine.rng import Rng
from game.engine.zones import SEAT_NAMES
from game.sakura.rules.events import TokensMoved
from game.spirit.catalogue import catalogue
from game.spirit.events import Burned
from game.storage.replays import read_replay
from tests.sakura.helpers import eager_move, give, scenario
from tests.storage.helpers import AUTOMA, FORMS, PEOPLE, dealt

VILLAGE_GATE = Path(__file__).parent / "replays" / "village-gate.sakura"
DUEL = replace(duel_words("en"), seats=SEAT_NAMES)
SPIRIT = Words("en", "spirit", lambda card: catalogue().faces[card].name, seats=SEAT_NAMES)
UNCOUNTED = ("basic", "decay", "rule")
"""The moves for which the log gives no number."""


def lines(events):
    return [plain(line) for event in events if (line := describe(DUEL, event))]


def damage_lines(match):
    return [line for line in lines(match.log.seen_by(0)) if " took " in line]


def stretches(match, seed, viewer):
    """The events between each decision and the next, as they are told at the time."""
    rng, told = Rng(seed), []
    while True:
        new = match.log.seen_by(viewer, len(told))
        told += new
        yield new
        if match.decision is None:
            assert told == match.log.seen_by(viewer), "a line was told that later proved wrong"
            return
        match.answer(eager_move(match.decision.options, rng))


def area(name):
    found = re.fullmatch(r"(.+) \((a|b)\)", name)
    return f"{found[2]}.{found[1].lower().replace(' ', '_')}" if found else name.lower()


def read_duel_line(line, table):
    """Change a table as someone would who had only this line to go by."""
    if found := re.match(r"(a|b) took \d+ damage", line):
        for amount, side in re.findall(r"(\d+) (?:damage )?to (aura|life|flare)", line):
            table[f"{found[1]}.{side}"] -= int(amount)
    elif found := re.fullmatch(r"(.+) → (.+): (\d+)", line):
        table[area(found[1])] -= int(found[3])
        table[area(found[2])] += int(found[3])
    elif found := re.fullmatch(r"(a|b): vigor ([+-]\d+), making (\d+)\.", line):
        table[f"{found[1]}.vigor"] += int(found[2])
        assert table[f"{found[1]}.vigor"] == int(found[3])
    elif found := re.fullmatch(r"(a|b): (Wind|Thunder|Machine)( Gauge)? is now (\d+)\.", line):
        table[f"{found[1]}.{found[2].lower()}"] = int(found[4])


def read_unnumbered(move, table):
    """Add what the log leaves unsaid. It says what damage takes, and not where that goes."""
    source, target = (end if isinstance(end, str) else "card" for end in (move.source, move.target))
    if move.cause in UNCOUNTED:
        assert not source.endswith("life") and not target.endswith("life")
        table[source] -= move.amount
    if move.cause in (*UNCOUNTED, "damage"):
        table[target] += move.amount


def duel_table(view):
    table = dict(view.areas)
    for name, side in zip(SEAT_NAMES, view.sides, strict=True):
        table[f"{name}.vigor"] = side.vigor
        gauges = {"wind", "thunder", "machine"} & set(side.traits)
        table |= {f"{name}.{gauge}": side.traits[gauge] for gauge in gauges}
    return table


def check_duel(form, seating, seed):
    match, viewer = dealt(form, seating, seed), (0, 1, None)[seed % 3]
    table = Counter(duel_table(match.rules(match.trail[0].copy()).view(viewer)))
    for events in stretches(match, seed, viewer):
        for event in events:
            for line in lines([event]):
                read_duel_line(line, table)
                if found := re.match(r"(a|b) took \d+ damage to aura", line):
                    guarded = f"{found[1]}.aura"
            if isinstance(event, TokensMoved):
                read_unnumbered(event, table)
                if event.cause == "damage" and not isinstance(event.source, str):
                    table[guarded] += event.amount  # These tokens stood in for aura.
        real = duel_table(match.game.view(viewer))
        assert {key: table[key] for key in real} == real, lines(events)


@pytest.mark.parametrize("form", FORMS)
def test_the_amounts_in_a_duels_log_add_up_to_the_table(form):
    at = FORMS.index(form)
    check_duel(form, (PEOPLE, AUTOMA)[at % 2], at)


@pytest.mark.slow
@pytest.mark.parametrize("seating", [PEOPLE, AUTOMA], ids=["people", "automa"])
@pytest.mark.parametrize("form", FORMS)
def test_the_amounts_add_up_in_many_more_duels(form, seating):
    for seed in range(8):
        check_duel(form, seating, 100 * (seed + 1) + FORMS.index(form))


@pytest.mark.parametrize("seed", range(12))
def test_the_amounts_in_play_spirits_log_add_up_to_the_table(seed):
    match, viewer = dealt("spirit", PEOPLE, seed), (0, 1, None)[seed % 3]
    narrator, life, drawn, moved = Narrator(SPIRIT, {}), {"a": 20, "b": 20}, Counter(), Counter()
    burning = 0
    for events in stretches(match, seed, viewer):
        for event in events:
            line = plain(narrator.describe(event) or [])
            if found := re.fullmatch(r"(a|b) (gained|lost) (\d+) life, \w+ (\d+)\.", line):
                life[found[1]] += int(found[3]) * (1 if found[2] == "gained" else -1)
                assert life[found[1]] == int(found[4])
            elif found := re.match(r"(a|b) drew ", line):
                drawn[found[1]] += 1
            elif found := re.search(r"now has power (\d+)", line):
                assert int(found[1]) == event.after.power != event.before.power
            if isinstance(event, Burned):
                burning += event.amount
            elif isinstance(event, CardMoved) and event.source.endswith("deck"):
                moved[event.source[0]] += event.target.endswith("hand")
            burning -= line.endswith("was burnt.")
        assert list(life.values()) == match.game.state.life
        assert (drawn, burning) == (moved, 0)


def test_the_released_village_gate_replay_tells_the_one_token_that_moved():
    replay = read_replay(VILLAGE_GATE)
    log = lines(replay.log.seen_by(0))
    turn = log[next(at for at, line in enumerate(log) if "13" in line) :]
    assert next(line for line in turn if " took " in line) == "b took 1 damage to life."


def test_the_replay_viewer_floats_the_amount_that_moved(user):
    user.post(pygame.DROPFILE, file=str(VILLAGE_GATE))
    user.wait(0)
    playback, floated = user.screen.playback, []
    playback.jump(user.session.turn_starts()[13])
    user.screen.table.effects.float_words = lambda words, *_, **__: floated.append(words)
    while "Reaction" not in floated:
        playback.forward()
        while playback.busy:
            user.app.update(1)
    assert next(words for words in floated if "−" in words) == "Life −1"


def test_damage_that_a_drawn_special_interrupts_is_told_in_its_two_parts():
    b = {"automa": True, "flare": 1, "aura": 0, "weak": ["Red Bullet"]}
    match = scenario("a full Art of Drawing", distance=4, a={"hand": ["Art of Drawing"]}, b=b)
    assert damage_lines(match) == [
        "b took 1 damage to life.",
        "b took 2 damage to life. (continued)",
    ]


def test_damage_past_the_last_life_is_not_told():
    b = {"aura": 0, "life": 2}
    match = scenario("a full Art of Drawing", distance=4, a={"hand": ["Art of Drawing"]}, b=b)
    assert damage_lines(match) == ["b took 2 damage to life."]


@pytest.mark.parametrize("aura", [0, 1])
def test_damage_past_the_aura_is_not_told(aura):
    a = {"specials": ["Uranami Storm"], "flare": 3}
    match = scenario("a play Uranami Storm", distance=4, a=a, b={"aura": aura})  # 2/-
    assert damage_lines(match) == [f"b took {aura} damage to aura."]


def test_damage_is_not_told_until_its_player_has_shared_it_out():
    b = {"enhancements": {"Silent Wall": 3}}
    match = scenario("a play Slash", "b aura", distance=4, a={"hand": ["Slash"]}, b=b)
    assert damage_lines(match) == []
    give(match, "b take 1")
    assert damage_lines(match) == ["b took 3 damage to aura."]
