"""Whole matches between a host and a guest, and what becomes of them when a side goes away."""

import shutil

import pytest
from msgspec.structs import replace

from game.engine.clocks import TimeControl
from game.engine.decisions import END
from game.engine.events import Result
from game.network import messages as m
from game.network.addresses import Address
from game.network.agenda import GUEST, HOST, Bring, formats_of
from game.network.guest import Guest
from game.network.host import Host
from game.network.party import Status
from game.sakura.formats import Build, Choose, Reveal
from game.storage.network_games import READY_DECKS, Terms, stored_network_games
from game.storage.replays import Replay
from tests.network.pairs import QUICK, SPIRIT, Pair, data_in, random_choice
from tests.storage.samples import STORED


def slow(values):
    return [pytest.param(each, marks=pytest.mark.slow) for each in values]


def replays(data):
    return [Replay(data.matches.load(each.id)) for each in data.matches.listing(finished=True)]


def assert_mirrored(pair):
    for seat, party in enumerate(pair.parties):
        mirror = list(party.mirrors.values())[-1]
        assert mirror.sheet.view == pair.match.game.view(seat)
        assert mirror.events == pair.match.log.seen_by(seat)


def to_a_main_phase(pair, seat):
    while (pair.match.decision.seat, pair.match.decision.kind) != (seat, "main"):
        asked = pair.match.decision
        pair.move(END if asked.kind == "main" else asked.default or asked.options[0])
    return pair


@pytest.mark.parametrize("seed", [0, *slow(range(1, 60))])
@pytest.mark.parametrize("terms", [QUICK, SPIRIT], ids=["duel", "spirit"])
def test_a_whole_game_is_mirrored_and_leaves_each_player_the_replay(terms, seed):
    pair = Pair(replace(terms, forecast=seed % 2 == 1), seed).to_the_table()
    while pair.match.decision is not None:
        pair.move()
        assert pair.guest.status is Status.LINKED
    assert_mirrored(pair)
    pair.wait(8)
    for seat, data in enumerate(pair.data):
        (replay,) = replays(data)
        seating = replay.summary.setup.seating
        assert replay.log.entries == pair.match.log.entries and not replay.outdated
        assert [each.name for each in seating.players] == ["Aki", "Haru"]
        assert seating.people[0] == seat
        assert stored_network_games(data.files).value.games == []


@pytest.mark.parametrize(
    ("name", "duels"),
    [
        ("pick_three", 1),
        ("normal", 1),
        ("per_match", 1),
        ("mythic_war", 3),
        ("short_mythic_war", 3),
    ],
)
def test_each_format_runs_to_its_end_and_only_then_gives_up_its_replays(name, duels):
    assert name in formats_of("sakura") and len(formats_of("sakura")) == 6
    pair = Pair(Terms("sakura", name))
    for _ in range(duels):
        pair.to_the_table()
        assert not any(map(replays, pair.data))
        pair.concede(HOST)
    for party, data in zip(pair.parties, pair.data, strict=True):
        assert party.agenda.is_over and party.agenda.standing().champions == (GUEST,)
        assert [each.summary.result for each in replays(data)] == [Result(1, "conceded")] * duels


@pytest.mark.parametrize("quicker", [HOST, GUEST])
def test_picks_and_decks_are_made_at_the_same_time_in_either_order(quicker):
    pair = Pair(Terms("sakura", "pick_three"))
    first, second = pair.parties[quicker], pair.parties[1 - quicker]
    for kind in (Choose, Choose, Reveal, Build):
        assert isinstance(first.task(), kind) and isinstance(second.task(), kind)
        for party in (first, second):
            task, waiting = party.task(), second.task()
            if kind is Reveal:
                party.go_on_from(task)
                continue
            party.choose(task, random_choice("sakura", task, pair.rng))
            pair.wait()
            assert party is second or (first.task(), second.task()) == (None, waiting)
    assert pair.match.decision.kind == "mulligan"


@pytest.mark.parametrize("mishap", ["cut", "host", "guest", "both"])
def test_play_goes_on_at_the_same_decision(mishap, tmp_path):
    pair = Pair(QUICK, 3, tmp_path).to_the_table()
    for _ in range(9):
        pair.move()
    before = pair.match.game.state.checksum(), pair.match.decision.options
    if mishap == "cut":
        pair.cut()
    for seat in {"host": [HOST], "guest": [GUEST], "both": [HOST, GUEST]}.get(mishap, []):
        pair.restart(seat)
    pair.wait_for_link()
    assert (pair.match.game.state.checksum(), pair.match.decision.options) == before
    assert pair.asked()[1].sheet.advice.decision.options == before[1]
    pair.move()
    assert_mirrored(pair)


def test_a_guest_whose_old_link_still_seems_open_takes_its_seat_again():
    pair = Pair().to_the_table()
    pair.guest._link.other = None  # As a laptop that slept: only its own end knows.
    pair.wait_for_link()
    pair.move()
    assert_mirrored(pair)


def test_a_deck_confirmed_while_the_link_is_down_is_sent_later_and_a_move_is_asked_again():
    pair = Pair()
    pair.cut()
    for party in pair.parties:
        party.choose(task := party.task(), random_choice("sakura", task, pair.rng))
    pair.wait_for_link()
    to_a_main_phase(pair, GUEST)
    asked = pair.match.decision
    pair.cut()
    pair.move()
    pair.wait_for_link()
    assert pair.match.decision is asked and not pair.asked()[1].is_answered


def test_a_guest_who_missed_the_end_gets_its_replay_after_both_restart(tmp_path):
    pair = Pair(QUICK, 0, tmp_path).to_the_table()
    guest, pair.guest = pair.guest, None
    pair.concede(HOST)
    pair.guest = guest
    pair.restart(GUEST)
    pair.restart(HOST)
    pair.wait_for_link()
    for folder, data in zip(pair.folders, pair.data, strict=True):
        assert len(replays(data)) == 1
        assert stored_network_games(data_in(folder).files).value.games == []


def test_an_undo_takes_the_move_back_on_both_screens():
    pair = to_a_main_phase(Pair(QUICK, 1).to_the_table(), GUEST)
    (guest, mirror), before = pair.asked(), pair.match.game.state.checksum()
    assert not mirror.sheet.advice.can_undo
    pair.move(next(each for each in pair.match.decision.options if each.verb == "advance"))
    assert mirror.sheet.advice.can_undo
    guest.undo(mirror)
    pair.wait()
    assert pair.match.game.state.checksum() == before and mirror.generation == 1
    assert_mirrored(pair)


def test_a_move_that_crosses_a_concession_is_ignored_and_costs_no_link():
    pair = to_a_main_phase(Pair().to_the_table(), GUEST)
    guest, mirror = pair.asked()
    pair.host.concede(pair.host.mirror(mirror.sheet.key))
    pair.host.update()
    guest.answer(mirror, END)
    link = guest._link
    pair.wait(8)
    assert guest._link is link and mirror.sheet.result == Result(GUEST, "conceded")


def test_a_clock_runs_for_whoever_is_asked_while_the_two_are_linked():
    pair = Pair(Terms("spirit", READY_DECKS, TimeControl(20))).to_the_table()
    pair.wait(30, step=1)
    assert pair.asked()[1].clocks.left == (20, 20)  # Nobody has come to the table yet.
    _, mirror = to_a_main_phase(pair, GUEST).asked()
    host_left, guest_left = mirror.clocks.left
    pair.wait(5, step=1)
    assert mirror.clocks.left == (host_left, pytest.approx(guest_left - 5))
    guest, pair.guest = pair.guest, None
    guest._link.close()
    pair.wait(60, step=1)
    pair.guest = guest
    pair.wait_for_link()
    assert mirror.sheet.result is None
    pair.wait(20, step=1)
    assert mirror.sheet.result == Result(HOST, "time")


@pytest.mark.parametrize("kind", ["same", "sides", "decks", "afresh"])
def test_a_rematch_begins_once_both_have_asked_for_the_same_kind(kind):
    pair = Pair(SPIRIT).to_the_table()
    decks, first = pair.host.referee.agenda.bouts[0].lineups, pair.match.game.state.first
    pair.concede(GUEST)
    pair.guest.offer_rematch(kind)
    pair.host.offer_rematch("sides" if kind == "same" else "same")
    pair.wait()
    assert pair.host.number == 1 and pair.host.agenda.offer_of(GUEST) == kind
    pair.host.offer_rematch(kind)
    pair.wait(8)
    assert pair.host.number == pair.guest.number == 2
    if kind == "afresh":
        assert all(isinstance(party.task(), Bring) for party in pair.parties)
        return
    assert pair.host.referee.agenda.bouts[0].lineups == (decks[::-1] if kind == "decks" else decks)
    assert kind != "sides" or pair.match.game.state.first == 1 - first
    pair.concede(HOST)
    assert [len(replays(data)) for data in pair.data] == [2, 2]


def test_a_drawn_duel_of_a_series_is_played_again():
    pair = Pair(Terms("sakura", "normal")).to_the_table()
    drawn, forfeit = pair.match, pair.match.forfeit
    drawn.forfeit = lambda *how: (forfeit(*how), setattr(drawn.game.state, "result", Result(None)))
    pair.concede(HOST)
    assert pair.guest.mirror(pair.guest.task().key).sheet.result == Result(None)
    pair.to_the_table().move()
    assert pair.match is not drawn and pair.guest.task().key.endswith("fight/2")


@pytest.mark.parametrize(("host", "guest"), [(True, True), (True, False), (False, True)])
def test_there_is_a_forecast_only_if_both_want_one(host, guest):
    pair = Pair(Terms("sakura", READY_DECKS, forecast=host), join=False)
    pair.join(forecast=guest)
    assert [each.game.terms.forecast for each in pair.parties] == [host and guest] * 2


@pytest.mark.parametrize("leaver", [HOST, GUEST])
def test_leaving_says_goodbye_and_keeps_the_game(leaver):
    pair = Pair().to_the_table()
    pair.parties[leaver].close()
    pair.wait()
    assert pair.parties[1 - leaver].status is Status.LEFT
    assert bool(pair.network.listeners) == (leaver == GUEST)
    assert all(stored_network_games(data.files).value.games for data in pair.data)


def test_a_game_is_announced_only_while_its_seat_is_empty_and_never_with_its_code():
    pair = Pair(join=False)
    browser = pair.network.browse()
    pair.wait()
    (found,) = browser.found()
    assert found.notice == ("Aki", "sakura", READY_DECKS)
    pair.join()
    assert browser.found() == []
    pair.as_guest(m.Goodbye())
    pair.wait(1)
    assert browser.found() == [found]


def test_the_stored_sample_resumes_on_both_sides_after_its_last_move(tmp_path):
    shutil.copy(STORED / "network-1.json", tmp_path / "network.json")
    pair, data = Pair(join=False), data_in(tmp_path)
    hosted, joined = stored_network_games(data.files).value.games
    moves = list(hosted.duels["1/0v1/fight/1"].moves)
    pair.host.close()
    pair.host = Host(pair.network, data, hosted)
    pair.guest = Guest(pair.network, data, [Address(joined.host, joined.port)], joined)
    pair.wait_for_link()
    assert [each.move for each in pair.match.history] == moves != []
    assert_mirrored(pair)


def test_two_windows_with_one_data_folder_each_keep_their_side(tmp_path):
    pair = Pair(QUICK, 0, tmp_path, join=False)
    pair.data[GUEST], pair.folders[GUEST] = data_in(pair.folders[HOST]), pair.folders[HOST]
    pair.join()
    pair.to_the_table().move()
    asked = pair.match.decision.options
    for seat in (HOST, GUEST):
        pair.restart(seat)
    pair.wait_for_link()
    assert pair.asked()[1].sheet.advice.decision.options == asked
