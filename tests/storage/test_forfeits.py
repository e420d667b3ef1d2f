"""Conceding, the clocks, rematches, and the results by matchup and by name."""

import pytest

from game.engine.clocks import Clocks, TimeControl
from game.engine.decisions import IllegalMove
from game.engine.events import GameEnded, Result
from game.engine.match import Match
from game.engine.rng import Rng
from game.games import edition
from game.sakura import formats
from game.sakura.decks.deck import ready_decks
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from game.spirit.decks import starter_decks
from game.spirit.setup import new_spirit_game
from game.storage.match_files import MatchSetup, Summary
from game.storage.matches import MatchShelf
from game.storage.rematches import rematch
from game.storage.replays import Replay
from game.storage.results import Tally, by_matchup, by_player
from game.storage.seating import Player, Seating
from tests.storage.helpers import PEOPLE, saved_session


def opening(game, first=None):
    if game == "spirit":
        return new_spirit_game([each.deck for each in starter_decks().values()][:2], 3, first=first)
    decks = [each.deck for each in ready_decks().values() if not each.rival]
    return new_duel(decks[:2], 3, first=first)


@pytest.mark.parametrize("how", ["conceded", "time"])
@pytest.mark.parametrize(
    ("game", "kind"),
    [("sakura", "mulligan"), ("sakura", "damage"), ("spirit", "mana"), ("spirit", "emergency")],
)
def test_a_forfeit_at_any_decision_is_stored_and_replayed(tmp_path, game, kind, how):
    match, rng = Match(edition(game).rules, opening(game)), Rng(1)
    while match.decision.kind != kind:
        options = match.decision.options
        lively = [m for m in options if m.verb in ("play", "attack", "advance", "mana")]
        match.answer(rng.choice(lively or options))
    loser, answers = 1 - match.decision.seat, len(match.history)
    match.forfeit(loser, how)
    with pytest.raises(IllegalMove):
        match.forfeit(1 - loser, how)
    shelf = MatchShelf(tmp_path)
    saved_session(shelf, match, PEOPLE, answers=0).save()
    shelf.flush()
    replay = Replay(MatchShelf(tmp_path).load("game"))
    assert replay.summary.result == replay.played().last.result == Result(1 - loser, how)
    assert replay.log.seen_by(0)[-1] == GameEnded(Result(1 - loser, how))
    assert not replay.outdated and len(replay.played().history) == answers


def test_a_clock_gains_its_increment_once_for_each_finished_turn():
    control = TimeControl(60, 10)
    clocks = Clocks.start(control).spend(1, 25).at_turn(control, 2, 0).at_turn(control, 2, 0)
    assert (clocks.left, clocks.flagged) == ((60, 45), None)
    assert clocks.at_turn(control, 5, 1).left == (80, 55)
    assert clocks.spend(0, 61).flagged == 0


@pytest.mark.parametrize("game", ["sakura", "spirit"])
def test_a_rematch_swaps_the_sides_or_the_decks(game):
    def brought(state, setup):
        players = setup.seating.players
        return [
            (players[s].name, edition(game).lineup(state, s), setup.deck_names[s]) for s in (0, 1)
        ]

    state, setup = opening(game, first=0), MatchSetup(PEOPLE, ("Red", "Blue"))
    mina, haruto = brought(state, setup)
    assert brought(*rematch(game, state, setup, 5)) == [mina, haruto]
    assert brought(*rematch(game, state, setup, 5, "decks")) == [
        ("Mina", *haruto[1:]),
        ("Haruto", *mina[1:]),
    ]
    for seed in range(6):
        again, agreed = rematch(game, state, setup, seed, "sides")
        assert brought(again, agreed) == [haruto, mina] and again.active == 0


def test_the_first_duels_first_player_goes_with_the_deck():
    decks = [each.deck for each in ready_decks().values() if each.rival][:2]
    for swap in ("sides", "decks"):
        state, _ = rematch(
            "sakura", new_duel(decks, 1, first=0), MatchSetup(PEOPLE, first=0), 2, swap
        )
        assert Match(Duel, state).decision.seat == 1


def summary(names, lineups, winner, at, bot=None):
    seating = Seating((Player("seat.one", names[0]), Player("seat.two", names[1], bot)))
    facts = {"turn": 3, "life": (1, 1), "bot_seed": 0, "saved_at": at, "result": Result(winner)}
    return Summary(game="sakura", setup=MatchSetup(seating), lineups=lineups, **facts)


def test_results_by_matchup_and_by_name():
    swords, guns = ("saine", "yurina"), ("himika", "tokoyo")
    games = [
        summary(("mina ", "Haruto"), (swords, guns), 0, 1),
        summary(("Haruto", "Ｍｉｎａ"), (guns, swords[::-1]), 1, 2),
        summary(("Haruto", ""), (swords, guns), None, 3),
        summary(("Mina", "Haruto"), (swords, guns), 1, 4, bot="greedy"),
    ]
    ids = lambda picks: tuple(pick.ids[0] for pick in picks)  # noqa: E731
    assert [(ids(each.own), ids(each.other), tally) for each, tally in by_matchup(games)] == [
        (swords, guns, Tally(2, 1, 1)),
        (guns, swords, Tally(0, 2, 1)),
    ]
    assert by_player(games) == [
        ("Mina", Tally(2, 1, 0), [("Haruto", Tally(2, 0, 0))]),
        ("Haruto", Tally(0, 2, 1), [("Mina", Tally(0, 2, 0))]),
    ]


def test_both_players_picks_are_open_together_and_never_a_later_step():
    def due(answers):
        return [task.key for task in formats.open_tasks("pick_three", 2, answers)]

    three = [each.id for each in formats.catalogue().every_form() if each.id == each.base][:3]
    assert due({}) == ["register/0", "register/1"]
    assert due({"register/1": three}) == ["register/0"]
    answers = {"register/0": three, "register/1": three}
    assert due(answers) == ["1/strike/0", "1/strike/1"]
    answers |= {"1/strike/1": three[:1], "1/strike/0": three[1:2]}
    assert due(answers) == []
    assert due(answers | {"1/0v1/reveal": []}) == ["1/0v1/build/0", "1/0v1/build/1"]
