"""What the rules say of themselves: events, reasons for refusals, and the automa's narration."""

from collections import Counter

import pytest

from game.engine.decisions import IllegalMove, Move
from game.engine.events import CardMoved, Explained, TraitChanged
from game.engine.zones import SEAT_NAMES
from game.sakura.rules.basics import FIVE
from game.sakura.rules.choices import Kind
from game.sakura.rules.events import (
    BasicActionTaken,
    CardPlayed,
    FlinchChanged,
    TokensMoved,
    VigorChanged,
)
from tests.sakura.helpers import EDITION, card_id, give, moment, scenario, seeded_match, walk

BOTH_KINDS = pytest.mark.parametrize("automa", [False, True], ids=["two players", "automa"])


def counts(view):
    found = Counter({**view.areas, **view.on_cards})
    found.update({key: len(pile) for key, pile in view.piles.items()})
    for seat, side in enumerate(view.sides):
        found.update({(seat, "vigor"): side.vigor, (seat, "flinch"): int(side.flinch)})
    return found


def apply(found, event):
    match event:
        case TokensMoved(source, target, amount):
            found[getattr(source, "tag", source)] -= amount
            found[getattr(target, "tag", target)] += amount
        case CardMoved(_, source, target):
            found[source] -= 1
            found[target] += 1
        case VigorChanged(seat, _, by):
            found[seat, "vigor"] += by
        case FlinchChanged(seat, flinch):
            found[seat, "flinch"] = int(flinch)
    for key in ("outside", "a.unpicked", "b.unpicked"):  # No view shows these.
        del found[key]
    assert min(found.values()) >= 0


@BOTH_KINDS
@pytest.mark.parametrize("seed", range(9))
def test_events_lead_from_each_view_to_the_next(seed, automa):
    match = seeded_match(seed, automa=automa)
    viewer = (0, 1, None)[seed // 3]
    found, since = counts(match.game.view(viewer)), len(match.log)

    def catch_up():
        for event in match.log.seen_by(viewer, since):
            apply(found, event)
        assert found == counts(match.game.view(viewer))
        return len(match.log)

    for _ in walk(match, seed):
        since = catch_up()
    catch_up()


@pytest.mark.parametrize("seed", range(6))
def test_every_illegal_move_has_a_reason_of_its_own(seed):
    match = seeded_match(seed, logged=False)
    for _ in walk(match, seed):
        decision = match.decision
        if decision.kind not in (Kind.MAIN, Kind.REACTION):
            continue
        cards = [(name,) for name in match.game.view(decision.seat).sides[decision.seat].pool]
        moves = [Move(verb, card) for verb in ("play", "full", *FIVE) for card in cards]
        for move in (*moves, *map(Move, FIVE), Move("end")):
            reason = decision.why_not(move)
            assert (reason is None) == (move in decision.options)
            assert reason is None or reason.key != "why.not_now", move


@pytest.mark.parametrize(
    ("start", "before", "move", "key"),
    [
        ({"distance": 5}, [], "a play Slash", "why.range"),
        ({}, [], "a play Brandish", "why.not_held"),
        ({}, [], "a play Tsukikage Crush", "why.cost"),
        ({}, [], "a play Uranami Storm", "why.used"),
        ({}, [], "a play Art of Drawing", "why.needs_full_power"),
        ({}, [], "a advance", "why.no_vigor"),
        ({}, [], "a advance covering Tsukikage Crush", "why.not_held"),
        ({}, [], "a breakaway covering Slash", "why.breakaway"),
        ({}, [], "a recover covering Slash", "why.empty"),
        ({"distance": 2}, [], "a advance covering Slash", "why.advance"),
        ({"distance": 10}, [], "a retreat covering Slash", "why.full"),
        ({}, ["a focus covering Slash"], "a full Art of Drawing", "why.standard_chosen"),
        ({}, ["a play Slash"], "b play Shoot", "why.not_reaction"),
        ({}, ["a play Slash"], "b play Hilt Slam", "why.range"),
        ({}, ["a play Slash"], "b advance", "why.reacting"),
    ],
)
def test_a_refusal_names_its_cause(start, before, move, key):
    a = {
        "hand": ["Slash", "Art of Drawing"],
        "specials": ["Tsukikage Crush"],
        "used": ["Uranami Storm"],
    }
    match = scenario(**{"distance": 4, **start}, a=a, b={"hand": ["Shoot", "Hilt Slam"]})
    give(match, *before)
    assert match.decision.why_not(EDITION.read_move(move)[1]).key == key


@BOTH_KINDS
def test_a_refused_answer_changes_nothing(automa):
    match = seeded_match(1, automa=automa)
    wrong = [Move("play", ("no-such-card",)), Move("charge", number=99), Move("choose"), Move("x")]
    for _ in walk(match, 1):
        before = (moment(match), len(match.log), len(match.history))
        for move in wrong:
            if match.decision.why_not(move):
                with pytest.raises(IllegalMove):
                    match.answer(move)
        assert (moment(match), len(match.log), len(match.history)) == before


def is_automas_doing(event, seat):
    name = SEAT_NAMES[seat]
    match event:
        case CardPlayed():
            return event.seat == seat and event.how != "effect"
        case BasicActionTaken():
            return event.seat == seat
        case TraitChanged():
            return event.name in ("movement", "specials_drawn", "fate")
        case CardMoved(_, source, target):
            drawn = source in (f"{name}.weak", f"{name}.strong")
            return (
                drawn
                or target == f"{name}.stranded"
                or (source, target)
                == (
                    f"{name}.queue",
                    f"{name}.covered",
                )
            )
    return False


# The kinds of reason that can lead to each kind of action.
STEPS = ("steps", "keen_counter")
REASONS = {
    CardPlayed: ("plays", "reacts", *STEPS),
    BasicActionTaken: (
        *("edge", "blocked_in", "blocked_out", "fallback", "free_basic", "full_vigor"),
        *("closing_retreat", "option", "accepts", *STEPS),
    ),
    TraitChanged: (
        *("full_vigor", "option", "damage", "ladder", "saves_up", "saves_up_in_range"),
        *("closing_retreat", "habit", *STEPS),
    ),
    CardMoved: ("ladder", "cost_zero", "replaces", "stranded", "covers", "pick"),
}


@pytest.mark.parametrize("seed", range(48))
def test_the_automa_gives_its_reason_first_and_names_no_hidden_card(seed):
    match, seat = seeded_match(seed, automa=True), seed % 2
    for _ in walk(match, seed):
        pass
    reason, face_up, last_moved, resolving = None, set(), None, 0
    for event in match.log.seen_by(1 - seat):
        if isinstance(event, CardMoved):
            resolving += event.target.endswith(".in_use") - event.source.endswith(".in_use")
        if isinstance(event, BasicActionTaken) and resolving:
            continue  # A card may name a basic action, and then that is the reason.
        if isinstance(event, CardMoved) and event.target.startswith(SEAT_NAMES[seat]):
            hidden = event.target.endswith((".deck", ".covered"))
            (face_up.discard if hidden else face_up.add)(event.card.face)
            last_moved = event.card.face  # It may speak of the card that it has just covered.
        if isinstance(event, Explained):
            reason = event.reason
            named = {value for key, value in reason.values.items() if key.startswith("card")}
            assert named <= {*face_up, last_moved}
        elif is_automas_doing(event, seat):
            assert reason.key.split(".")[1] in REASONS[type(event)], (reason, event)
            if isinstance(event, CardPlayed):
                assert reason.values["card"] == event.card


def reasons(match):
    return [each.reason.key for each in match.log.seen_by(0) if isinstance(each, Explained)]


def test_the_automa_explains_a_discard_that_it_has_no_choice_in():
    match = scenario(
        "a play Perpetual Wind",
        distance=4,
        a={"specials": ["Perpetual Wind"], "flare": 1},
        b={"automa": True, "queue": ["Slash", "Backstep"]},
    )
    assert reasons(match)[-1] == "automa.pick.rightmost"


def test_the_automa_explains_the_order_of_simultaneous_effects():
    b = {"automa": True, "enhancements": {"Windy Stage": 1, "Sunny Stage": 1}}
    match = scenario(active="b", phase="start", distance=4, b=b)
    assert reasons(match)[:2] == ["automa.vigor", "automa.order"]


def test_two_smokes_ask_for_no_order():
    smoke = {"enhancements": {"Smoke": 2}}
    match = scenario("a play Slip Under", distance=4, a={"hand": ["Slip Under"], **smoke}, b=smoke)
    assert match.decision.kind == Kind.MAIN
    assert match.game.distance == 4
    assert CardPlayed(0, card_id("Slip Under"), "normal") in match.log.seen_by(0)
