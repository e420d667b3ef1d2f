"""Damaged copies of real messages."""

import msgspec

ODD_VALUES = [
    *(None, True, -1, 0, 1, 2, 7, 998, 10**6, 2**63, 1.5, float("nan"), b"\x00", [], {}, [[]] * 3),
    *("", "x", "a.hand", "b.life", "../../etc/passwd", "/etc/passwd", "{0}", "[aura]", "x" * 5000),
]


def spots(value):
    """Each container in a decoded message, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from spots(value[key])


def with_another_value(data, rng):
    """Still MessagePack, and often still of the right type."""
    plain = msgspec.msgpack.decode(data)
    found = list(spots(plain))
    holder, key = rng.choice(found)
    alike = [h[k] for h, k in found if type(h[k]) is type(holder[key]) in (int, str)]
    if not rng.below(6):
        del holder[key]
    else:
        holder[key] = rng.choice(alike if alike and rng.below(2) else ODD_VALUES)
    return msgspec.msgpack.encode(plain)


def with_other_bytes(data, rng):
    at, noise = rng.below(len(data)), bytes(rng.below(256) for _ in range(rng.below(4)))
    return data[:at] + noise + (data[at + rng.below(4) :] if rng.below(4) else b"")


def mutated(data, rng):
    return rng.choice([with_another_value, with_another_value, with_other_bytes])(data, rng)
