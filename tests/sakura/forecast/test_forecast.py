"""The threat forecast: its figures by the rules, its soundness, and its secrecy."""

from dataclasses import replace

import msgspec
import pytest

from game.devtools.forecasts import SETTINGS, careful_answer, sampled_duel, samples
from game.engine.decisions import END
from game.engine.faults import TerminalError
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.sakura.catalogue import catalogue
from game.sakura.forecast import ceiling
from game.sakura.forecast.amounts import Reader, compiled
from game.sakura.forecast.blows import Blows, Cards, sides
from game.sakura.forecast.declarations import UNDECLARED, declaration, declared, each_of
from game.sakura.forecast.outlook import Outlook
from game.sakura.forecast.risks import Forecast
from game.sakura.forecast.survey import outlook
from game.sakura.rules.board import LIFE
from game.sakura.rules.duel import Duel
from game.sakura.twists.giving import give_twists
from game.sakura.twists.library import shipped

FORMS = len(catalogue().every_form())
HARMLESS = ["Silent Wall", "Break Point"]
SLOTS = ("also", "all_out", "held", "start", "fade", "provoked", "own", "backfire")


def duel_of(a, b, *, shown=True, twist=None, **start):
    b = {"deck": HARMLESS, "vigor": 0, "flare": 0, "aura": 3} | b
    state = edition("sakura").position({"turn": 5, "distance": 4, "a": a, "b": b} | start)
    for card in state.piles.all() if shown else ():
        state.piles.learn(0, card)
    if twist:
        give_twists(state, 1, [shipped()[twist]], stacked=True)
    return Match(Duel, state).game


def forecast_of(*sides, **options):
    return Forecast(outlook(duel_of(*sides, **options), 0))


def names(threats):
    return [catalogue().faces[threat.name].name["en"] for threat in threats]


@pytest.mark.parametrize(("aura", "lost"), [(0, 1), (2, 1), (3, 0), (5, 0)])
def test_a_known_slash_reaches_life_only_past_too_little_aura(aura, lost):
    risk = forecast_of({"aura": aura}, {"hand": ["Slash"]}).at(4)
    assert (risk.sure, risk.likely, risk.most, risk.worst) == (lost, lost, lost, 1)


def test_a_card_is_a_threat_as_far_out_as_vigor_and_spare_cards_can_walk():
    """One vigor and two drawn cards pay for three steps, and Slash reaches 3-4."""
    forecast = forecast_of({"aura": 0}, {"hand": ["Slash"], "aura": 2})
    assert [forecast.at(distance).most for distance in range(11)] == [1] * 8 + [0] * 3
    # Two aura allow only two retreats.
    assert [forecast.at(distance).sure for distance in range(11)] == [0] + [1] * 7 + [0] * 3
    assert [(names([r.threat]), r.steps) for r in forecast.reaches(6)] == [(["Slash"], 2)]


def test_the_first_attack_strips_the_aura_for_the_second():
    """Slash is 3/1 and Kunai Throw 2/2. Three aura stop either, and never both."""
    risk = forecast_of({"aura": 3}, {"hand": ["Slash", "Kunai Throw"]}).at(4)
    assert (risk.sure, risk.most, risk.worst) == (1, 2, 3)


@pytest.mark.parametrize(("flare", "lost"), [(3, 0), (4, 4), (7, 4)])
def test_a_special_counts_once_focusing_could_pay_for_it(flare, lost):
    """Tsukikage Crush is 4/4 for 7, and they have three actions."""
    forecast = forecast_of({"aura": 0}, {"specials": ["Tsukikage Crush"], "flare": flare})
    assert (forecast.at(4).most, forecast.at(4).sure) == (lost, 4 * (flare == 7))


def test_lethal_is_marked_and_no_figure_passes_the_life_left():
    forecast = forecast_of({"aura": 0, "life": 2}, {"specials": ["Tsukikage Crush"], "flare": 7})
    assert forecast.at(4).worst == 2
    assert forecast.is_lethal(forecast.at(4).sure)
    assert not forecast.is_lethal(forecast.at(10).worst)


def test_a_hidden_card_is_only_possible():
    """Their card in hand and two draws are 3 of their four goddesses' 28 unseen normal cards."""
    deck = [*HARMLESS, "Shoot", "Smoke"]
    forecast = forecast_of({"aura": 0}, {"hand": ["Slash"], "deck": deck}, shown=False)
    chances = {names([r.threat])[0]: r.threat.chance for r in forecast.reaches(4)}
    assert chances["Slash"] == chances["Shoot"] == chances["Cut Down"] == round(100 * 3 / 28)
    assert forecast.at(4).sure == 0 < forecast.at(4).likely <= forecast.at(4).most


def test_an_enhancement_threatens_as_it_is_about_to_run_out():
    """Sunny Stage's Disenchant attack is -/1 at 3-6."""
    losses = [
        forecast_of({"aura": 5}, {"enhancements": {"Sunny Stage": n}}, dust=12).at(4).most
        for n in (1, 2)
    ]
    assert losses == [1, 0]


def test_the_automas_queue_is_sure():
    b = {"automa": True, "queue": ["Slash", "Glancing Strike"]}
    assert forecast_of({"aura": 2}, b).at(4).sure == 2


def test_a_twist_that_lengthens_attacks_is_allowed_for():
    far = next(t.id for t in shipped().values() if t.rules[:1] and t.rules[0].attack)
    assert shipped()[far].rules[0].attack.far == 1
    risks = [forecast_of({"aura": 0}, {"hand": ["Slash"]}, twist=t).at(8) for t in (None, far)]
    assert [risk.most for risk in risks] == [0, 1]


def test_a_card_that_wins_outright_is_named_as_unbounded():
    forecast = forecast_of({}, {"enhancements": {"Chikage's Grim Path": 1}})
    assert names(forecast.unbounded) == ["Chikage's Grim Path"]


def test_a_card_with_text_and_no_declaration_is_named_as_unbounded(monkeypatch):
    assert forecast_of({}, {"hand": ["Brandish"]}).unbounded == []
    monkeypatch.delitem(declared().cards, catalogue().find("Brandish").id)
    assert names(forecast_of({}, {"hand": ["Brandish"]}).unbounded) == ["Brandish"]


def test_a_search_that_is_cut_short_still_gives_a_ceiling(monkeypatch):
    hands = {"aura": 3}, {"hand": ["Slash", "Kunai Throw"]}
    monkeypatch.setattr(ceiling, "_MOST_NODES", 0)
    assert forecast_of(*hands).at(4).most >= 2


def test_every_shipped_card_is_declared_in_sums_that_can_be_read():
    faces = [side for face in catalogue().faces.values() for side in sides(face)]
    assert [face.id for face in faces if declaration(face) is UNDECLARED] == []
    blows = Blows(Reader(duel_of({}, {}), 1), Cards((), (), (), ()), fades_at_once=True)
    for entry in (*declared().cards.values(), *declared().rules.values()):
        for effect in (entry, *(e for slot in SLOTS for e in each_of(getattr(entry, slot)))):
            blows.of(msgspec.structs.replace(effect, condition=1))
        for amount in (entry.condition, entry.needs, entry.cost, entry.times, entry.brings_if):
            compiled(str(amount or 0))
    assert declaration(replace(catalogue().find("Brandish"), id="new")) is UNDECLARED


@pytest.mark.parametrize("text", ["nonsense", "1 +", "open('x')", "plan.is_divine"])
def test_a_sum_names_only_public_figures(text):
    with pytest.raises(TerminalError, match="not a sum"):
        compiled(text)


@pytest.mark.parametrize(
    "spoilt",
    [
        {"hands": [[99]]},
        {"queue": [-1]},
        {"farthest": 10**9},
        {"hands": [], "threats": [{"name": "x", "ceiling": {"picks": [[]]}}]},
        {"hands": [], "threats": [{"name": "x", "ceiling": {}, "exact": "yes"}]},
    ],
)
def test_an_outlook_that_does_not_hang_together_is_refused_as_it_is_read(spoilt):
    sound = msgspec.to_builtins(outlook(duel_of({}, {"hand": ["Slash"]}), 0))
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | spoilt, Outlook)


def faults(setting, seeds, peeks):
    found = [each for seed in seeds for each in samples(setting, seed, peeks=peeks)]
    assert any(each.lost for each in found)
    return [(each.seed, each.turn, each.lost, each.risk) for each in found if not each.is_sound]


@pytest.mark.parametrize("setting", ["random", "automa", "twists"])
def test_no_loss_exceeds_the_ceiling_in_a_sample(setting):
    assert faults(setting, range(0, FORMS, 12), peeks=True) == []


@pytest.mark.slow
@pytest.mark.parametrize("peeks", [False, True])
@pytest.mark.parametrize("setting", SETTINGS)
def test_no_loss_exceeds_the_ceiling_across_the_roster(setting, peeks):
    assert faults(setting, range(FORMS), peeks) == []


def lone_card_faults(form, rng):
    """With one card and one plain attack to its name, a ceiling has nothing to hide a fault in."""
    for face in form.pool * 5:
        held = {"hand": ["Shoot"] * rng.below(2), "specials": []}
        held["specials" if face.back == "special" else "hand"].append(face.id)
        b = held | {"goddesses": [form.id, "himika"], "deck": ["Smoke", "Smoke"]}
        b |= {"flare": rng.choice((2, 8)), "life": rng.choice((3, 9)), "aura": rng.below(4)}
        if form.base == "himika":
            b["goddesses"] = [form.id]
        a = {"aura": rng.choice((0, 0, 1, 2, 3)), "deck": HARMLESS, "hand": ["Slash"]}
        reach = face.stats.range if face.stats else ()
        distance = min(10, rng.choice(reach or (2, 3, 4, 5)))
        duel = duel_of(a, b, distance=distance, dust=rng.choice((0, 14)))
        forecast, match = Forecast(outlook(duel, 0)), Match(Duel, duel.state)
        match.answer(END)
        while (asked := match.decision) and match.game.state.turn < 7:
            plays = [move for move in asked.options if move.verb in ("play", "full", "yes")]
            idle = asked.default if asked.kind == "rebuild" else None
            mine = careful_answer(asked) if asked.seat == 0 else idle
            match.answer(mine or rng.choice(plays or asked.options))
        lost = 10 - match.game.state.tokens[LIFE[0]]
        if lost > forecast.at(distance).most and not forecast.unbounded:
            yield face.key, a, b, distance, lost


@pytest.mark.slow
def test_no_card_alone_takes_more_than_its_ceiling():
    rng = Rng(0)
    assert [fault for her in catalogue().every_form() for fault in lone_card_faults(her, rng)] == []


def own_turns(setting, seed):
    match, rng = sampled_duel(setting, seed), Rng(seed)
    while (asked := match.decision) and match.game.state.turn < 14:
        if asked.kind == "main" and not rng.below(4):
            yield match, asked.seat
        match.answer(rng.choice(asked.options))


def assert_secret(setting, seed):
    for match, seat in own_turns(setting, seed):
        state = match.game.state.copy()
        state.redeal(seat, Rng(state.turn))
        told = msgspec.json.encode(outlook(match.game, seat))
        assert msgspec.json.encode(outlook(Duel(state), seat)) == told, (setting, seed, state.turn)
        assert msgspec.json.decode(told, type=Outlook) == outlook(match.game, seat)


@pytest.mark.parametrize("setting", ["random", "automa"])
def test_no_hidden_card_changes_the_outlook_in_a_sample(setting):
    for seed in range(0, FORMS, 6):
        assert_secret(setting, seed)


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["random", "automa", "twists"])
def test_no_hidden_card_changes_the_outlook_across_the_roster(setting):
    for seed in range(2 * FORMS):
        assert_secret(setting, seed)


def test_the_automa_always_takes_what_was_called_sure():
    cards = ["Slash", "Brandish", "Hilt Strike", "Cut Down", "Glancing Strike", "Art of Drawing"]
    rng, called = Rng(0), 0
    for _ in range(60):
        b = {"automa": True, "queue": rng.shuffled(cards)[: 1 + rng.below(3)]}
        b |= {"vigor": rng.below(3), "aura": rng.below(6), "movement": rng.below(3)}
        duel = duel_of({"aura": rng.below(6), "deck": HARMLESS}, b, distance=1 + rng.below(7))
        sure, match = Forecast(outlook(duel, 0)).at(duel.distance).sure, Match(Duel, duel.state)
        match.answer(END)
        while match.decision and match.game.state.turn < 7:
            match.answer(rng.choice(match.decision.options))
        assert 10 - match.game.state.tokens[LIFE[0]] >= sure, b
        called += bool(sure)
    assert called > 10


def can_force(match, life):
    """Whether b can bring a down to some life this turn, whichever sides a chooses."""
    state, asked = match.game.state, match.decision
    if state.tokens[LIFE[0]] <= life or asked is None or state.turn > 6:
        return state.tokens[LIFE[0]] <= life

    def after(move):
        other = match.fork()
        other.answer(move)
        return can_force(other, life)

    moves = [move for move in asked.options if move.verb not in ("recover", "focus", "rebuild")]
    return (all if asked.seat == 0 else any)(map(after, moves))


@pytest.mark.slow
@pytest.mark.parametrize("distance", [2, 4, 6, 8])
def test_what_is_sure_is_just_what_the_rules_let_plain_attacks_force(distance):
    hands = {"aura": 3}, {"hand": ["Slash", "Kunai Throw"], "deck": ["Smoke", "Quagmire"]}
    duel = duel_of(*hands, distance=distance)
    sure, match = Forecast(outlook(duel, 0)).at(distance).sure, Match(Duel, duel.state)
    assert sure == (distance < 8)
    assert can_force(match, 10 - sure)
    assert not can_force(match, 9 - sure)
