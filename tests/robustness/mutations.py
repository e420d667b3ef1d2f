"""Small, seeded changes to sound input, which reach far deeper into a reader than noise does."""

import copy
import gzip
import json
from functools import cache
from pathlib import Path

from game.engine.languages import LANGUAGES
from game.storage.match_files import unpack_match
from tests.storage.samples import STORED

ODD_VALUES = [
    *(-1, 0, 1, 2, 3, 11, 99, 100, 10**9, -(2**63), 2**63 - 1, 0.5, True, False),
    *("", " ", "a", "b", "*", "#", "{0}", "[x]", "../x", "\x00", "終", "x" * 5000),
    *([], [[]], [""], [0], [{}], {}, {"": 0}, {"a": {}}, {"at_least": 1}, {"has": []}),
]
ODD_LETTERS = [
    *" \t\n\r\x00#,:.*=\"'[]{}\\%+-_/?&09aZ",
    "“",
    "²",
    "٣",
    "İ",
    "\u3000",
    "\ud800",
    "😀",
]


def spots(value):
    """Every (container, key) inside a value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from spots(value[key])


def by_key(samples):
    """All the values that each key has anywhere: the wrong ones that look most right."""
    found = {}
    for holder, key in spots(samples):
        if isinstance(key, str):
            found.setdefault(key, []).append(holder[key])
    return found


def garbled(text, rng):
    for _ in range(1 + rng.below(3)):
        at, length = rng.below(len(text) + 1), rng.below(4)
        other = rng.below(len(text) + 1)
        put = rng.choice(["", rng.choice(ODD_LETTERS), text[other : other + 1 + rng.below(8)]])
        text = text[:at] + put + text[at + length :]
    return text


def mutate(holder, key, rng, known):
    value, roll = holder[key], rng.below(10)
    if roll < 4 and key in known:
        holder[key] = copy.deepcopy(rng.choice(known[key]))
    elif roll < 5 and isinstance(holder, dict):
        other = rng.choice(list(known))
        holder[other] = copy.deepcopy(rng.choice(known[other]))
    elif roll < 5:
        holder.insert(key, copy.deepcopy(rng.choice(holder)))
    elif roll < 6:
        del holder[key]
    elif roll < 8 and type(value) is int:
        holder[key] += rng.choice([-2, -1, 1, 2, 7])
    elif roll < 8 and isinstance(value, str):
        holder[key] = garbled(value, rng).encode(errors="replace").decode()
    else:
        holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))


def mutated(sample, rng, known):
    sample = copy.deepcopy(sample)
    for _ in range(1 + rng.below(2)):
        if found := [spot for spot in spots(sample) if spot[1] not in LANGUAGES]:
            mutate(*rng.choice(found), rng, known)
    return sample


@cache
def stored_matches(kind):
    """The text of each, less most of its trail, which would only slow the test."""
    found = []
    for path in sorted(STORED.glob(f"{kind}-*.sakura")):
        summary, record = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
        record["trail"] = record["trail"][:: len(record["trail"]) - 1]
        record["turns"] = record["turns"][:2]
        found.append((json.dumps([summary, record]), by_key([summary, record])))
    return found


def mutated_match(rng, kind):
    text, known = rng.choice(stored_matches(kind))
    summary, record = parts = json.loads(text)
    snapshots = (record["turns"][0], record["latest"], record["trail"])
    part = rng.choice([summary, record["answers"], record["events"], *snapshots, *snapshots])
    mutate(*rng.choice(list(spots(part))), rng, known)
    data = b"".join(gzip.compress(json.dumps(each).encode(), 1) for each in parts)
    return unpack_match(Path("fuzzed.sakura"), data)
