"""What Renri hides, and how the computer plays with and against it."""

from collections import Counter

import pytest

from game.ai.bots import new_bot
from game.ai.coach.hints import hint
from game.ai.registry import trained_judge
from game.ai.worker import Moment
from game.ai.worlds import World
from game.engine.decisions import PASS, YES
from game.engine.match import Match
from game.engine.reading import InputError
from game.engine.rng import Rng
from game.sakura import advice
from game.sakura.catalogue import catalogue
from game.sakura.decks.deck import random_deck, ready_decks
from game.sakura.goddesses.renri.claims import PERJURED, RELICS
from game.sakura.rules.board import HAND, UNPICKED
from game.sakura.rules.choices import Kind
from game.sakura.rules.duel import Duel
from game.sakura.rules.events import ResolutionReplaced
from game.sakura.setup import new_duel
from tests.sakura.helpers import EDITION, card_id, eager_move, fact, give, sampled, scenario

RELIC_NAMES = ("Fabricated Weapon", "Essence of Sword", "Primal Sakura Bell")
FOE = {"goddesses": ["yurina", "saine"], "hand": ["Cut Down"], "deck": ["Slash", "Brandish"]}


def claimed(real, *, foe=FOE, **hers):
    """Compound is claimed with one of these cards, and the opponent has yet to answer."""
    cards = ["Compound", "Art of Drawing", "Charm"]
    deck = [card for card in cards if card != real]
    a = {"goddesses": ["renri", "yurina"], "hand": [real, "Overawe"], "deck": deck, **hers}
    return scenario(f"a perjure {real}, Compound", distance=4, a=a, b=foe)


def seen_by_b(match):
    """All that the opponent is given, and the world that a bot in that seat would imagine."""
    asked, world = match.decision, match.game.state.copy()
    world.redeal(1, Rng(3))
    own = asked.seat == 1 and (asked.options, asked.prompt, [*map(previewed(match), asked.options)])
    imagined = {key: [c.face for c in pile] for key, pile in Duel(world).view(None).piles.items()}
    return match.log.seen_by(1), match.game.view(1), asked.seat, asked.kind, own, imagined


def previewed(match):
    return lambda move: advice.preview(match, move)


@pytest.mark.parametrize("lie", ["Art of Drawing", "Charm"])
def test_a_lie_looks_like_the_truth_at_every_moment(lie):
    true, false = claimed("Compound"), claimed(lie)
    for move in ("b pass", "b play Cut Down", "a aura", "b aura", "a end", "b pass"):
        assert seen_by_b(true) == seen_by_b(false)
        give(true, move)
        give(false, move)
    assert seen_by_b(true) == seen_by_b(false)
    assert fact(false, "a.covered").ids == (card_id(lie),)


def test_the_claims_on_offer_are_the_same_for_every_normal_card():
    a = {"goddesses": ["renri", "hagane"], "hand": ["Charm", "08-hagane-o-n-1", "08-hagane-o-n-4"]}
    moves = [move for move in scenario(distance=4, a=a).decision.options if move.verb == "perjure"]
    names = ("Compound", "Redact", "Beguile", "Motive")
    assert Counter(move.cards[1] for move in moves) == {card_id(name): 3 for name in names}


def test_an_imagined_card_is_the_one_that_a_disproof_turns_up():
    match, judge = claimed("Compound"), trained_judge("sakura")
    outcomes = set()
    for seed in range(60):
        world = World.sampled(match, judge, Rng(seed))
        (card,) = world.state.piles(PERJURED, 0)
        asked = world.enter().give(YES).decision
        outcomes.add((card.face.key == "compound", asked.kind))
    assert outcomes == {(True, Kind.DAMAGE), (False, Kind.MAIN)}


def test_a_perjury_cannot_be_taken_back_once_it_has_been_answered():
    match = claimed("Charm")
    give(match, "b yes")
    assert match.decision.seat == 0 and not match.can_undo(0)


def test_a_duel_is_stored_whole_after_a_claim():
    match = claimed("Charm")
    give(match, "b pass", "b pass", "b aura")
    moment = Moment.of("sakura", match.position)
    assert moment.match().game.view(None) == match.game.view(None)
    assert moment.match().decision.options == match.decision.options
    assert set(EDITION.write_start(match.game.state, 0).lost) == {"deeds"}


@pytest.mark.parametrize(
    "bot",
    ["greedy", *(pytest.param(each, marks=pytest.mark.slow) for each in ("novice", "master"))],
)
def test_a_bot_sometimes_calls_and_cannot_tell_a_lie_from_the_truth(bot):
    true, false = (
        [new_bot(bot)(match, Rng(seed)) for seed in range(30)]
        for match in (claimed("Compound"), claimed("Charm"))
    )
    assert true == false
    assert set(true) == {YES, PASS}


def test_a_bot_always_calls_a_claim_whose_card_it_can_see():
    a = {"goddesses": ["renri", "yurina"], "hand": ["Slash"], "discard": ["Compound"]}
    match = scenario("a perjure Slash, Compound", distance=4, a=a, b=FOE)
    assert match.decision.odds() == 1
    assert hint(Moment.of("sakura", match.position), 0).steps[0].move == YES


def test_a_bot_always_calls_a_relic_that_has_not_left_its_pile():
    a = {"goddesses": ["renri-a1", "yurina"], "hand": ["Slash"], "deck": ["Divine Gift"]}
    assert scenario("a perjure Slash, Essence of Sword", distance=4, a=a).decision.odds() == 1


def test_a_bot_does_not_stake_its_last_life_on_a_harmless_claim():
    a = {"goddesses": ["renri", "yurina"], "hand": ["Slash"]}
    match = scenario("a perjure Slash, Motive", a=a, b={**FOE, "life": 1, "aura": 0})
    assert match.decision.odds() == 0


def test_the_coach_admits_that_a_call_is_a_guess():
    told = [hint(Moment.of("sakura", claimed(c).position), 0) for c in ("Compound", "Charm")]
    assert told[0] == told[1]
    assert told[0].why.says[0].key == "coach.because.guess"


def test_a_bot_both_lies_and_claims_in_truth():
    decks = [ready_decks()[name].deck for name in ("renri-yurina", "yurina-saine")]
    match, rng, bot = Match(Duel, new_duel(decks, 0), logged=False), Rng(0), new_bot("greedy")
    while match.decision is not None:
        match.answer(bot(match, rng))
    claims = [each.move.cards for each in match.history if each.move.verb == "perjure"]
    assert {card == claim for card, claim in claims} == {True, False}


@pytest.mark.parametrize(("life", "warned"), [(1, True), (2, False)])
def test_a_replay_of_resolution_for_the_last_life_is_warned_of(life, warned):
    a = {"goddesses": ["renri-a1", "yurina"], "used": ["Resolution"], "life": life}
    assert bool(advice.warning(scenario("a end", a=a), YES)) == warned


def traded_for(relic):
    a = {"goddesses": ["renri-a1", "yurina"], "discard": ["Divine Gift", "Slash", "Charm"]}
    return scenario("a rebuild", f"a choose {relic}", "a end", phase="start", a=a, b=FOE)


def test_which_relic_was_taken_is_a_secret():
    one, *others = (seen_by_b(traded_for(relic)) for relic in RELIC_NAMES)
    assert others == [one, one]


def test_a_redeal_takes_any_one_relic_and_keeps_it_in_the_game():
    state, taken = traded_for("Essence of Sword").game.state, set()
    relics = {card_id(name) for name in RELIC_NAMES}
    for seed in range(30):
        world = state.copy()
        world.redeal(1, Rng(seed))
        kept = {card.face.id for card in world.piles(RELICS, 0)}
        assert len(kept & relics) == 2 and card_id("Divine Gift") in kept
        assert not relics & {card.face.id for card in world.piles(UNPICKED, 0)}
        taken |= relics - kept
    assert taken == relics


def test_the_evaluation_does_not_know_which_relic_was_taken():
    value = trained_judge("sakura").evaluator.value
    assert len({value(traded_for(relic).game, 1) for relic in RELIC_NAMES}) == 1


def test_fog_asks_the_opponent_whether_or_not_they_hold_the_card():
    def seen(hand, deck):
        a = {"goddesses": ["renri-a1", "yurina"], "hand": ["Fog of Deception"]}
        b = {"goddesses": ["yurina", "saine"], "hand": [hand], "deck": [deck]}
        match = scenario(distance=4, a=a, b=b)
        give(match, "a play Fog of Deception", "a choose Slash")
        asked = match.decision.seat, match.decision.kind
        give(match, "b pass")
        return asked, match.log.seen_by(0), match.game.view(0)

    assert seen("Slash", "Brandish") == seen("Brandish", "Slash")


@pytest.mark.parametrize("covered", ["Fabricated Weapon", "Slash"])
def test_the_perjury_trap_is_offered_whatever_is_covered(covered):
    a = {"goddesses": ["renri-a1", "yurina"], "covered": [covered]}
    match = scenario("a rebuild", phase="start", distance=3, a=a)
    assert [str(move) for move in match.decision.options] == [
        f"perjure {card_id(covered)}, {card_id('Fabricated Weapon')}",
        "pass",
    ]


def told_of(match, move):
    """What the opponent is given from a perjury that they let pass, up to her next choice."""
    trial, foe, asked = match.fork(logged=True), 1 - match.decision.seat, []
    trial.answer(move)
    while (decision := trial.decision) and decision.seat == foe and decision.kind != Kind.MAIN:
        asked.append((decision.options, decision.odds and decision.odds(), trial.game.view(foe)))
        world = trial.fork()
        world.game.state.redeal(foe, Rng(0))
        assert world.game.view(foe) == trial.game.view(foe)
        trial.answer(decision.default or decision.options[0])
    events = trial.log.seen_by(foe)
    if any(isinstance(event, ResolutionReplaced) for event in events):
        return asked[:1]  # The Lighthouse discards the card face up [FAQ].
    return asked, events, decision and (decision.seat, decision.kind)


@sampled("seeds", range(120), 3)
def test_in_random_games_no_hidden_card_can_be_told_from_another_behind_a_claim(seeds):
    partners, compared = [f for f in catalogue().every_form() if f.base != "renri"], 0
    for seed in seeds:
        rng = Rng(seed)
        pair = (catalogue().goddess(rng.choice(("renri", "renri-a1"))), rng.choice(partners))
        match = Match(
            Duel, new_duel([random_deck(rng, pair), random_deck(rng)], seed), logged=False
        )
        while (decision := match.decision) is not None:
            move, piles = eager_move(decision.options, rng), match.game.state.piles
            if move.verb == "perjure" and decision.kind == Kind.MAIN:
                hand = piles(HAND, decision.seat)
                hidden = [c.face.id for c in hand if not piles.knows(1 - decision.seat, c)]
                alike = [
                    other
                    for other in decision.options
                    if other.cards[1:] == move.cards[1:] and other.cards[0] in hidden
                ]
                if alike[1:]:
                    assert told_of(match, alike[0]) == told_of(match, alike[-1]), seed
                    compared += 1
            match.answer(move)
    assert compared


@pytest.mark.slow
@pytest.mark.parametrize("form", catalogue().every_form(), ids=lambda form: form.id)
def test_fog_plays_every_card_that_it_can_name_and_is_itself_afterwards(form):
    fog, rng = catalogue().find("Fog of Deception"), Rng(form.number)
    partner = "yurina" if form.base == "renri" else form.id
    for distance in range(9):
        for mine in ("saine", partner):
            a = {"goddesses": ["renri-a1", mine], "hand": [fog.id, "Charm"], "flare": 3}
            b = {"goddesses": [form.id, "himika"], "deck": ["Shoot", "Magnum", "Smoke"]}
            start = scenario(distance=distance, turn_start_distance=0, dust=6, a=a, b=b)
            give(start, f"a full {fog.id}")
            for name in start.decision.options:
                match = start.fork(logged=True)
                match.answer(name)
                while match.decision and match.game.state.turn < start.game.state.turn + 3:
                    match.answer(eager_move(match.decision.options, rng))
                between_steps = Match(Duel, match.position.snapshot, halt=lambda _: True).game
                fogs = (c for c in between_steps.state.piles.all() if c.face is fog)
                assert match.decision is None or {between_steps.face(c) for c in fogs} == {fog}


@pytest.mark.parametrize(("pile", "aura"), [("conscripted", 3), ("hand", 2)])
def test_a_claim_from_the_barracks_shows_the_gates_bonus_before_the_disproof(pile, aura):
    a = {"goddesses": ["renri", "mizuki"], "used": ["18-mizuki-o-s-3"], pile: ["Leverage"]}
    match = scenario("a perjure Leverage, Compound", distance=4, a=a, b=FOE)
    view = match.game.view(1)
    (claim,) = view.piles["a.in_use"]
    assert view.live[claim.tag].attack.aura == aura


@pytest.mark.parametrize(
    "pair", [["renri", "renri"], ["renri", "renri-a1"], ["innealra-o1", "innealra-o2"]]
)
def test_a_goddess_with_one_set_of_pieces_cannot_be_named_twice(pair):
    with pytest.raises(InputError, match=r"^a\.goddesses: a player cannot have \w+ twice"):
        EDITION.position({"a": {"goddesses": pair}})
