"""With one seat's knowledge, the board neither shows nor uses what is hidden from that seat."""

import pygame
import pytest

from game.ai.coach.analysis import position_chance
from game.ai.coach.lookalikes import guessed
from game.client.base.words import plain
from game.client.modes.analysis.board import Board
from game.client.modes.analysis.naming import move_name
from game.client.modes.analysis.positions import PositionNode, main_line
from game.client.modes.analysis.session import BoardSession
from game.engine.events import TraitChanged
from game.engine.rng import Rng
from game.engine.zones import SEATS
from tests.client.modes.analysis.boards import STARTS, answered, at_the_board, laid_out, score
from tests.client.sittings import click
from tests.storage.helpers import PEOPLE, dealt, eager_move, sampled

NAMES = ("seat.one", "seat.two")


def nodes_of(match):
    return main_line(match.rules, match.history, match.log, match.position)


def wander(node, seat, moves):
    """All that the board tells, as moves are made at random for both seats and taken back."""
    session = BoardSession(node, NAMES, ("", ""), seat)
    (port,), board, rng, told = session.ports(), Board(session), Rng(5), []
    for at in range(moves):
        while port.advance():
            pass
        names = [board.name(row.id) for row in board.rows()]
        asked = port.decision and (port.decision.kind, set(port.decision.options))
        view, events = port.view(), port.events(0)
        if seat not in (None, port.seat):  # Each new deal moves the other seat's tags on.
            view = {place: [card.face for card in pile] for place, pile in view.piles.items()}
            events = [type(event) for event in events]
        told.append((view, events, asked, names, board.take_refusal()))
        if board.waits_for is not None:
            board.take_seat()
        elif port.decision is None or at % 7 == 6:
            board.step(-1)
        else:
            port.submit(eager_move(sorted(port.decision.options, key=str), rng))
    return told


@pytest.mark.parametrize("game", STARTS)
def test_no_hidden_card_changes_anything_on_the_board(game):
    cards = {"sakura": ["Slash", "Brandish", "Cut Down"], "spirit": ["kasha", "tyr", "jotunn"]}[
        game
    ]
    told = []
    for order in (cards, cards[::-1]):
        start = STARTS[game]
        start = start | {
            "a": start["a"] | {"deck": order},
            "b": start["b"] | {"hand": order[:1], "deck": order[1:]},
        }
        told.append([wander(nodes_of(laid_out(game, start))[0], seat, 20) for seat in (0, None)])
    assert told[0][0] == told[1][0]
    assert told[0][1] != told[1][1]


def assert_named_as_seen(node, after):
    """The seat that looked on has been told of every card that it hears named, and of no secret."""
    onlooker, name = 1 - node.given.seat, move_name(node).seen
    view, told = after.game.view(onlooker), after.log.seen_by(onlooker)
    for card in (v for piece in name for key, v in piece.values.items() if key.startswith("card")):
        assert repr(card) in repr(view.piles) + repr(told) + repr(getattr(view, "units", "")), name
    since = told[len(node.parent.enter().log) :]
    if any(isinstance(event, TraitChanged) and event.value is None for event in since[:1]):
        assert name[0].key == "analysis.move.unseen"


@pytest.mark.parametrize(("kind", "seating", "seed"), list(sampled(["oboro-people"])))
def test_any_moment_of_a_game_can_be_guessed_and_its_twin_looks_the_same(kind, seating, seed):
    match, rng = dealt(kind, seating, seed), Rng(1)
    while match.decision is not None and len(match.history) < 60:
        match.answer(eager_move(match.decision.options, rng))
    people = [seat for seat in SEATS if seating.players[seat].bot != "automa"]
    for at, node in enumerate(nodes_of(match)[:-1]):
        seat = people[at % len(people)]
        truth = node.enter()
        twin = guessed(truth, seat, Rng(99))
        assert twin is not None, (at, truth.decision.kind)
        assert twin.game.view(seat) == truth.game.view(seat)
        assert twin.log.seen_by(seat) == truth.log.seen_by(seat)
        if node.given is not None:
            assert_named_as_seen(node, truth)
        if at % 9 == 0 and node.is_stop(seat):
            first, second = (wander(PositionNode.of(each), seat, 6) for each in (truth, twin))
            for mine, other in zip(first, second, strict=True):
                assert mine == other, at


def test_the_other_seats_moves_are_named_only_as_they_were_seen():
    moves = ("a end", "b pass", "b advance covering Brandish")
    user = at_the_board(laid_out("sakura", None, *moves))
    assert score(user)[-1] == "Advance (covering Brandish)"
    assert score(click(user, "know a"))[-1] == "Advance (covering a card)"
    assert "Brandish" not in user.reads()
    assert score(click(user, "know b"))[-1] == "Advance (covering Brandish)"


def test_a_reaction_window_is_listed_whether_or_not_a_reaction_was_held():
    lists = []
    for held in ("01-yurina-o-n-1", "Hilt Slam"):
        theirs = {"goddesses": ["yurina", "saine"], "hand": [held], "aura": 3}
        start = {"distance": 3, "a": {"hand": ["Slash"]}, "b": theirs}
        match = laid_out("sakura", start, "a play Slash", "b pass", "b aura")
        board = Board(BoardSession(nodes_of(match)[0], NAMES, ("", ""), 0))
        lists.append([board.name(row.id) for row in board.rows()])
    assert lists[0] == lists[1] and len(lists[0]) == 3


def test_the_other_seat_is_moved_for_on_a_guess_which_is_marked_as_one():
    user = at_the_board(laid_out("sakura", None, "a end", "b pass"), knowledge=0)
    assert user.app.thinker.waiting[0].task.func is position_chance
    assert "would show their hand" in answered(user).reads(user.find("lines"))
    assert user.table.seat == 0 and not any(c.face for c in user.table.view.piles["b.hand"])
    hands = set()
    for button in ("take seat", "guess again", "guess again", "guess again"):
        click(user, button)
        assert user.table.seat == 1 and user.find("guess")
        hands.add(tuple(card.face for card in user.table.view.piles["b.hand"]))
    assert len(hands) > 1
    assert plain(user.screen.journal.lines[-1].words) == "Player 2 drew a card."
    click(user, "advance")
    assert [row.is_guess for row in user.screen.board.rows()] == [False, False, True]
    user.press(pygame.K_LEFT)
    assert user.table.seat == 0 and not user.screen.find("guess").shown


def test_a_move_for_which_no_guess_fits_is_refused(monkeypatch):
    monkeypatch.setattr("game.ai.coach.lookalikes._TRIES", 0)
    user = click(at_the_board(laid_out("sakura"), knowledge=0), "advance")
    assert score(user) == [] and "No other deal" in user.reads(user.table.caption)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["spirit", "renri", "shinra", "oboro"])
def test_the_table_agrees_with_the_board_however_it_is_wandered(kind):
    match, rng = dealt(kind, PEOPLE, 2), Rng(2)
    while match.decision is not None and len(match.history) < 80:
        match.answer(eager_move(match.decision.options, rng))
    user = at_the_board(match, at=30, knowledge=0)
    keys = [pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_UP, pygame.K_PAGEDOWN, "o", "="]
    for _ in range(70):
        screen = user.screen
        if user.dialog is not None:
            user.dialog.close()
        if rng.below(2):
            user.press(rng.choice(keys))
        elif screen.board.waits_for is not None:
            user.click("take seat")
        elif screen.port.decision is not None:
            screen.submit(eager_move(screen.port.decision.options, rng))
        screen.skip()
        assert (user.table.seat, user.table.view) == (screen.port.seat, screen.port.view())
        knowledge = screen.board.knowledge
        if knowledge is not None and user.table.seat != knowledge:
            assert user.session.guess.seat == knowledge
        assert screen.board.current in (None, *(row.id for row in screen.board.rows()))
