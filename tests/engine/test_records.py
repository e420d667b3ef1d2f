import gzip
import json

import pytest

from game.engine.reading import InputError, read_toml
from game.engine.records import (
    FORMAT_VERSION,
    Recorder,
    pack,
    read_record,
    recorded_log,
    resume,
)
from game.resources import ASSETS
from game.sakura.catalogue import Catalogue
from game.sakura.edition import SakuraEdition
from game.sakura.goddesses import yurina
from tests.engine.helpers import write_record
from tests.sakura.helpers import EDITION, fact, give, moment, scenario, seeded_match, walk

EDITIONS = {"sakura": EDITION}


def reopened(data, edition=EDITION):
    return resume(read_record(data, EDITIONS), edition)


@pytest.mark.parametrize(
    ("seed", "automa"), [pytest.param(1, False, marks=pytest.mark.slow), (3, True)]
)
def test_a_record_written_at_any_decision_resumes_to_the_same_continuation(seed, automa):
    match = seeded_match(seed, automa=automa)
    resumed, mid_attack = reopened(write_record(match)), 0
    recorder = Recorder(match)
    for move in walk(match, seed):
        assert moment(resumed) == moment(match)
        assert resumed.log.entries == match.log.entries
        mid_attack += bool(match.game.state.attacks)
        resumed = reopened(pack(recorder.text()))
        assert len(resumed.history) == len(match.history)
        resumed.answer(move)
    assert moment(resumed) == moment(reopened(write_record(match))) == moment(match)
    assert mid_attack


@pytest.mark.parametrize("automa", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_every_snapshot_is_stored_whole(seed, automa):
    match = seeded_match(seed, automa=automa)
    for _ in walk(match, seed):
        pass
    record = read_record(write_record(match), EDITIONS)
    for checkpoint, state in zip(record.turns, match.turns.values(), strict=True):
        restored = EDITION.restore(checkpoint.snapshot)
        assert restored.checksum() == checkpoint.checksum
        assert match.rules(restored).view(0) == match.rules(state).view(0)
    assert recorded_log(record, EDITION).entries == match.log.entries


@pytest.fixture
def slashed():
    """Slash has dealt 1 life damage, and Brandish waits for its side to be chosen."""
    match = scenario(distance=3, a={"hand": ["Slash", "Brandish"]})
    give(match, "a play Slash", "b life", "a play Brandish")
    return match


@pytest.fixture
def errata():
    table = read_toml(ASSETS / "cards" / "yurina.toml")
    table["cards"]["01-yurina-o-n-1"]["damage"] = "3/2"
    cards = Catalogue()
    cards.add(table, yurina.cards)
    return SakuraEdition(cards)


def test_a_record_outlives_a_change_to_a_card(slashed, errata):
    data = write_record(slashed)
    assert recorded_log(read_record(data, EDITIONS), errata).entries == slashed.log.entries
    resumed = reopened(data, errata)
    assert resumed.log.entries == slashed.log.entries
    give(resumed, "b life")
    assert fact(resumed, "b.life") == 10 - 1 - 2


def test_a_match_resumed_from_its_snapshot_keeps_its_past_when_saved_again(slashed, errata):
    resumed = reopened(write_record(slashed), errata)
    assert reopened(write_record(resumed), errata).log.entries == slashed.log.entries


def test_a_record_cut_short_anywhere_is_refused(slashed):
    data = write_record(slashed)
    for length in range(0, len(data), 7):
        with pytest.raises(InputError):
            reopened(data[:length])


def test_a_record_with_a_damaged_byte_is_refused(slashed):
    data = write_record(slashed)
    for at in range(10, len(data), 7):  # The first ten bytes are gzip's header.
        with pytest.raises(InputError):
            reopened(data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :])


@pytest.mark.parametrize("text", [b"", b"[]", b"{}", b'{"version": "1"}', b'"\xff"', b"[" * 99999])
def test_other_gzipped_text_is_refused(text):
    with pytest.raises(InputError):
        reopened(gzip.compress(text))


SNAPSHOT = ("latest", "snapshot")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("version",), FORMAT_VERSION + 1, "format 2, and this game reads up to 1"),
        (("game",), "chess", "unknown game 'chess'"),
        (("turns",), [], "set-up is missing"),
        (("answers",), 3, "answers"),
        (SNAPSHOT, None, "snapshot"),
        ((*SNAPSHOT, "seats"), ["player", "ghost"], "ghost"),
        ((*SNAPSHOT, "goddesses"), [["nobody"], []], "unknown goddess"),
        ((*SNAPSHOT, "areas"), {}, "snapshot"),
        ((*SNAPSHOT, "shared", "step"), "nap", "snapshot"),
        ((*SNAPSHOT, "shared", "active"), 2, "snapshot"),
        ((*SNAPSHOT, "shared", "piles", "piles"), {}, "snapshot"),
        ((*SNAPSHOT, "shared", "piles", "cards", 0, 1), 2, "snapshot"),
        ((*SNAPSHOT, "shared", "piles", "learned"), [0], "snapshot"),
        ((*SNAPSHOT, "shared", "piles", "cards", 0), ["no-such-card", 0], "unknown card"),
    ],
)
def test_a_record_with_a_wrong_value_is_refused(slashed, path, value, message):
    inner = plain = json.loads(gzip.decompress(write_record(slashed)))
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    with pytest.raises(InputError, match=message):
        reopened(gzip.compress(json.dumps(plain).encode()))
