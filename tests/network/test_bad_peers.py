"""Whatever a peer sends, it is at worst dropped: nothing is raised, and no match is lost."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.engine.dealer import Lineup
from game.engine.decisions import END, Move
from game.engine.events import CardMoved, Explained, Shuffled, TurnBegan
from game.engine.rng import Rng
from game.engine.words import Translated, phrase
from game.engine.zones import CardView
from game.network import messages as m
from game.network.agenda import GUEST, HOST
from game.network.party import Status
from game.network.reading import read_from_guest, read_from_host
from game.network.transport import GUEST_BYTES, HOST_BYTES
from game.network.versions import version
from game.sakura.rules.events import TokensMoved
from game.storage.network_games import DuelLog, Terms
from tests.network.mutations import mutated
from tests.network.pairs import QUICK, SPIRIT, Pair

READERS = [
    read_from_guest,
    *(lambda data, game=game: read_from_host(data, game) for game in (None, "sakura", "spirit")),
]
BOMBS = [b"\x91" * 4000, b"\xdd\xff\xff\xff\xff", b"\xdf\xff\xff\xff\xff", b"\xdb\xff\xff\xff\xff"]


def asking(seat, terms=QUICK):
    pair = Pair(terms).to_the_table()
    while pair.match.decision.seat != seat:
        pair.move()
    return pair


def step(pair):
    return pair.guest.mirror("1/fight").sheet.step


@given(st.binary(max_size=200))
def test_noise_is_no_message(data):
    for read in READERS:
        with pytest.raises(m.ProtocolError):
            read(data)


@pytest.mark.parametrize("bomb", BOMBS, ids=range(len(BOMBS)))
def test_deep_nesting_and_false_lengths_are_refused_wherever_they_stand(bomb):
    for kind, field in (
        ("Chosen", "ids"),
        ("Sheet", "events"),
        ("Progress", "answers"),
        ("Hello", "x"),
    ):
        start = b"\x82" + b"".join(map(m.encode, ("type", kind, field)))
        for read in READERS:
            with pytest.raises(m.ProtocolError):
                read(start + bomb)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        (HOST, lambda pair: m.Answer(step(pair), pair.match.decision.options[0])),
        (GUEST, lambda pair: m.Answer(step(pair), END)),
        (GUEST, lambda pair: m.Answer(step(pair) + 1, pair.match.decision.options[0])),
        (GUEST, lambda pair: m.Undo(step(pair))),
        (GUEST, lambda _: m.Chosen(1, "1/fight", ["1"])),
        (GUEST, lambda _: m.Chosen(1, "again/1", ["same"])),
        (GUEST, lambda pair: m.Chosen(1, "bring/0", pair.host.game.answers["bring/1"])),
        (GUEST, lambda _: m.Received(1)),
        (GUEST, lambda pair: m.Join(version(), pair.code, "", False)),
        (GUEST, lambda _: m.Progress(1, {})),
        (GUEST, lambda pair: m.Answer(step(pair), Move("x" * GUEST_BYTES))),
        (GUEST, lambda _: b""),
    ],
)
def test_a_guest_that_breaks_the_protocol_is_dropped_and_the_match_is_as_it_was(asked, message):
    pair = asking(asked)
    before = m.encode((pair.host.game.answers, pair.host.game.duels))
    pair.as_guest(message(pair))
    pair.wait(2)
    assert (pair.host.status, pair.host.notice.key) == (Status.LOST, "network.dropped_guest")
    pair.wait_for_link()
    assert m.encode((pair.host.game.answers, pair.host.game.duels)) == before


@pytest.mark.parametrize(
    ("terms", "ids"),
    [
        (QUICK, []),
        (QUICK, ["yurina", "saine"]),
        (QUICK, ["yurina", "yurina", *["01-yurina-o-n-1"] * 10]),
        (SPIRIT, ["../x"] * 30),
        (Terms("sakura", "normal"), ["yurina"]),
        (Terms("sakura", "normal"), ["Yurina", "saine"]),
    ],
)
def test_an_illegal_pick_or_deck_is_refused(terms, ids):
    pair = Pair(terms)
    pair.as_guest(m.Chosen(1, pair.guest.task().key, ids))
    pair.wait(2)
    assert pair.host.status is Status.LOST and pair.host.game.answers == {}


@pytest.mark.parametrize("flooder", [HOST, GUEST])
def test_a_flood_of_harmless_messages_is_dropped(flooder):
    pair = Pair()
    for _ in range(800):
        if pair.parties[flooder]._link is not None:
            (pair.as_guest if flooder else pair.as_host)(
                m.Concede(1, "none") if flooder else m.Progress(1, {})
            )
        pair.wait(1, step=1 / 60)
        if pair.parties[1 - flooder].notice:
            break
    assert pair.parties[1 - flooder].notice.key.startswith("network.dropped")


def test_a_host_cannot_begin_match_after_match_unasked():
    pair = Pair()
    for number in (2, 3):
        pair.as_host(m.Progress(number, {}))
    pair.wait()
    assert (pair.guest.number, pair.guest.notice.key) == (2, "network.dropped_host")


def telling(*events):
    return lambda sheet: replace(sheet, events=list(events))


def showing(**changes):
    return lambda sheet: replace(sheet, view=replace(sheet.view, **changes))


@pytest.mark.parametrize(
    "spoil",
    [
        telling(Shuffled("../../etc/passwd")),
        telling(Shuffled("/etc/passwd")),
        telling(TurnBegan(2, 1)),
        telling(TokensMoved("dust", "distance", 10**6, "basic")),
        telling(CardMoved(CardView("normal", "no-such-card", 1), "a.deck", "a.hand")),
        telling(Explained(0, phrase("no.such.sentence"))),
        telling(Explained(0, phrase("log.card"))),
        telling(Explained(0, phrase("log.card", card=Translated(en="[aura]")))),
        telling(Explained(0, phrase("log.card", card=Translated(en="\u202e")))),
        telling(Explained(0, phrase("ask.pay_either", term="no_such_term"))),
        telling(*[Shuffled("a.deck")] * 60_000),
        showing(viewer=HOST),
        showing(areas={"dust": 10**5}),
        showing(piles={"a.hand": (CardView("normal"),) * 1000}),
        lambda sheet: replace(sheet, since=10**6),
        lambda _: m.Played(1, "1/fight", (Lineup(), Lineup()), DuelLog(0)),
        lambda _: m.Ticket("0" * 32, QUICK, ("", "")),
        lambda _: m.encode(m.Goodbye())[:-1],
        lambda _: b"\x00" * (HOST_BYTES + 1),
    ],
)
def test_a_host_that_breaks_the_protocol_is_left_and_the_guest_keeps_its_seat(spoil):
    pair = asking(GUEST)
    sheet = pair.guest.mirror("1/fight").sheet
    pair.as_host(sheet)
    pair.wait(1)
    assert pair.guest.status is Status.LINKED
    pair.as_host(spoil(sheet))
    pair.wait(1)
    assert (pair.guest.status, pair.guest.notice.key) == (Status.ENDED, "network.dropped_host")
    assert pair.data[GUEST].files.open("network.json", None, 1).value.games == [pair.guest.game]


def conversation(terms, seed):
    """Every message of a short match, each way."""
    pair, said = Pair(terms, seed), []
    heard, send = pair.overhear(), pair.guest._link.send
    pair.guest._link.send = lambda data: (said.append(data), send(data))
    pair.to_the_table()
    for _ in range(14):
        pair.move()
    pair.concede(GUEST)
    return [data for _, data in heard], said


@pytest.mark.parametrize("trials", [60, pytest.param(2500, marks=pytest.mark.slow)])
@pytest.mark.parametrize("terms", [Terms("sakura", "pick_three"), SPIRIT], ids=["duel", "spirit"])
def test_mutated_messages_raise_nothing_on_either_side(terms, trials):
    (heard, said), rng, refused = conversation(terms, 0), Rng(trials), 0
    for trial in range(trials):
        if trial % 30 == 0:
            pair = Pair(terms, 0)
            if trial % 90:
                pair.to_the_table()
            if trial % 90 == 60:
                pair.concede(GUEST)
        guest, referee = pair.guest, pair.host.referee
        kinds = {msgspec.msgpack.decode(each)["type"]: each for each in rng.shuffled(heard)}
        try:
            guest._take(read_from_host(mutated(rng.choice([*kinds.values()]), rng), terms.game))
            guest.task()
            guest.agenda.standing()
        except m.ProtocolError:
            refused += 1
        try:
            if isinstance(act := read_from_guest(mutated(rng.choice(said), rng)), m.Act):
                referee.take(GUEST, act)
                referee.news_for(GUEST)
        except m.ProtocolError:
            refused += 1
    assert trials / 2 < refused < 2 * trials
