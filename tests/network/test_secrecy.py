"""No byte that the guest receives, nor when it comes, depends on what the guest may not know."""

import pytest

from game.engine.dealer import Conditions
from game.engine.decisions import END, PASS
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.network import messages as m
from game.network.agenda import GUEST, HOST, Bring
from game.network.hosted_duel import advice_for
from game.sakura.formats import Build, Choose
from game.storage.network_games import READY_DECKS, Terms
from tests.network.pairs import Pair, random_choice
from tests.sakura.helpers import eager_move

GODDESSES = ["yurina", "saine", "tokoyo"]


def quiet_move(asked, rng):
    """One that shows no card. Which hidden card it uses is up to `rng`."""
    if asked.kind == "mulligan":
        return rng.choice([each for each in asked.options if len(each.cards) == 2])
    covers = [each for each in asked.options if each.verb == "advance" and each.cards]
    if asked.kind == "main" and covers:
        return rng.choice(covers)
    return next((each for each in (END, PASS) if each in asked.options), rng.choice(asked.options))


def overheard(terms, secrets):
    """The host picks the same goddesses and makes the same public moves, with other cards."""
    pair, own, theirs = Pair(terms, seed=5), Rng(secrets), Rng(0)
    heard = pair.overhear()
    while pair.match is None:
        for party, rng in zip(pair.parties, (own, theirs), strict=True):
            task = party.task()
            if isinstance(task, Choose):
                ids = GODDESSES if task.among is None else [task.among[0].id]
                party.choose(task, ids)
            elif isinstance(task, Build | Bring):
                party.choose(task, random_choice(terms.game, task, rng))
            elif task is not None:
                party.go_on_from(task)
            pair.wait()
    while pair.match.game.state.turn < 5:
        asked = pair.match.decision
        pair.move(quiet_move(asked, own) if asked.seat == HOST else quiet_move(asked, theirs))
    pair.host.referee.start_over(GUEST)  # As after a dropped link.
    pair.host._publish(pair.host.referee)
    return heard, pair.match.game.view(HOST).piles["a.hand"], pair.host.game.answers


@pytest.mark.parametrize(
    "terms", [Terms("sakura", "pick_three", forecast=True), Terms("spirit", READY_DECKS)], ids=str
)
def test_another_deck_and_hand_change_no_byte_and_no_moment(terms):
    (heard, hand, answers), (again, other_hand, others) = (overheard(terms, n) for n in (1, 2))
    assert answers != others and hand != other_hand
    assert len(heard) > 8 and heard == again


def test_a_secret_pick_is_not_even_hinted_at_until_both_have_picked():
    pair = Pair(Terms("sakura", "pick_three"))
    heard = pair.overhear()
    pair.host.choose(pair.host.task(), GODDESSES)
    pair.wait()
    assert heard == [] and pair.host.game.answers


def test_neither_the_seed_nor_the_key_is_sent_before_the_end():
    pair = Pair()
    heard = pair.overhear()
    pair.to_the_table()
    for _ in range(10):
        pair.move()
    (log,) = pair.host.game.duels.values()
    sent = b"".join(data for _, data in heard)
    for secret in (log.seed, pair.match.game.state.rng.state, pair.host.game.key):
        assert m.encode(secret) not in sent
    pair.concede(HOST)
    assert any(m.encode(log.seed) in data for _, data in heard)


def told(match, seat):
    view = match.game.view(seat)
    return m.encode((view, advice_for(match, seat, view, forecast=True)))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 40))]
)
@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_at_any_free_move_a_redealt_world_is_told_in_the_same_bytes(game, seed):
    rules, rng = edition(game), Rng(seed)
    decks = [rules.dealer.random_deck(rng) for _ in range(2)]
    match = Match(rules.rules, rules.dealer.lay_out(decks, seed, Conditions()), logged=False)
    differed = 0
    while (asked := match.decision) is not None:
        if asked.kind == "main" and not match.position.answers:
            state, other = match.position.snapshot, match.position.snapshot.copy()
            other.redeal(GUEST, rng)
            one, two = Match(rules.rules, state), Match(rules.rules, other)
            differed += one.game.view(None) != two.game.view(None)
            assert told(one, GUEST) == told(two, GUEST)
        match.answer(eager_move(asked.options, rng))
    assert differed
