"""An attack's numbers, and the order in which modifiers apply to them [5-6, 5-7]."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.sakura.rules.board import AURA_CAP

if TYPE_CHECKING:
    from game.sakura.rules.turn_state import Attack

OVERWHELM = "overwhelm"
UNAVOIDABLE = "unavoidable"
TRACKING = "tracking"
"""Its range is checked against its player's aim, in place of the current distance [A 23-4]."""
TAKES_BOTH = "takes_both"
FIXED_DAMAGE = "fixed_damage"
"""No modifier of any stage changes its damage."""
NO_REACTIONS = "no_reactions"
NO_NORMAL_REACTIONS = "no_normal_reactions"
NO_SPECIAL_REACTIONS = "no_special_reactions"
NO_REACTIONS_OF_TYPE = {
    kind: f"no_{kind}_reactions" for kind in ("attack", "action", "enhancement")
}

# What effects can do to an attack without there being a printed keyword for it.
CANCELLED = "cancelled"
DAMAGE_CANCELLED = "damage_cancelled"
AFTER_ATTACK_CANCELLED = "after_attack_cancelled"
NO_AFTER_ATTACK = "no_after_attack"
"""Its After Attack text does not resolve. That is no cancelling, so nothing protects from it."""
UNCANCELLABLE = "uncancellable"
ATTACKER_CHOOSES = "attacker_chooses"
NO_AURA_CHOICE = "no_aura_choice"
"""The defender cannot choose aura. Its aura damage is still a number, and no "-" [FAQ]."""
LACERATED = "lacerated"
"""Its damage is written in braces. A side is chosen as usual, but no damage is dealt [A 22-9]."""

_EVERY_NO_REACTIONS = (
    *(NO_REACTIONS, NO_NORMAL_REACTIONS, NO_SPECIAL_REACTIONS),
    *NO_REACTIONS_OF_TYPE.values(),
)
_EVERY_CANCEL = (CANCELLED, DAMAGE_CANCELLED, AFTER_ATTACK_CANCELLED)


class AttackStats(NamedTuple):
    """Range, damage and keywords. Damage of None is the printed "-"."""

    range: tuple[int, ...]
    aura: int | None
    life: int | None
    keywords: frozenset[str] = frozenset()


class Change(NamedTuple):
    """A modifier that is plain data, and so can stay on an attack or wait for one."""

    aura: int = 0
    life: int = 0
    extend_near: int = 0
    extend_far: int = 0
    shrink_near: int = 0
    shrink_far: int = 0
    shift: int = 0
    adds_range: tuple[int, ...] = ()
    removes_range: tuple[int, ...] = ()
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()


class LiveStats:
    """Collects an attack's modifiers, so that each applies at its own stage.

    Once `fix_base` has run, `aura` and `life` are the damage before any adding: the values that
    a damage modifier's own condition reads [9-1-3-2].
    """

    swaps = 0
    multiplier = 1
    divisor = 1
    rounds_up = False
    ignores_increases = False
    """Set at the base stage. Nothing is added to its damage, though it can still be lowered."""
    keeps_only_ends = False
    """As values are removed from its range, all but the least and the greatest go."""
    _sets: tuple[tuple[bool, int | None, int | None], ...] = ()
    _changes: tuple[Change, ...] = ()

    def __init__(self, attack: "Attack", active: int) -> None:
        self.attack = attack
        self.range, self.aura, self.life, _ = attack.printed
        self._active = active

    def set_damage(self, seat: int, *, aura: int | None = None, life: int | None = None) -> None:
        self._sets += ((seat != self._active, aura, life),)

    def change(self, change: Change) -> None:
        self._changes += (change,)

    def add(self, aura: int, life: int) -> None:
        self.change(Change(aura, life))

    def gain(self, *keywords: str) -> None:
        self.change(Change(gains=keywords))

    def fix_base(self) -> None:
        printed = self.attack.printed
        if FIXED_DAMAGE in printed.keywords:
            self.aura, self.life = printed.aura, printed.life
            return
        if self.ignores_increases and self.attack.how and (own := self.attack.face.stats):
            # An effect that plays the card with a higher number has added to it [FAQ].
            self.aura = self.aura and min(self.aura, own.aura or 0)
            self.life = self.life and min(self.life, own.life or 0)
        aura, life = self.aura, self.life
        if self._sets:  # Of rival sets the active player's wins, and of theirs the smallest.
            auras = [(rank, each) for rank, each, _ in self._sets if each is not None]
            lives = [(rank, each) for rank, _, each in self._sets if each is not None]
            aura = min(auras)[1] if auras else aura
            life = min(lives)[1] if lives else life
        if self.swaps % 2:
            aura, life = life, aura
        self.aura, self.life = self._scaled(aura), self._scaled(life)

    def _scaled(self, value: int | None) -> int | None:
        if value is None:
            return None
        quotient, rest = divmod(value * self.multiplier, self.divisor)
        return quotient + (self.rounds_up and rest > 0)

    def stats(self) -> AttackStats:
        printed, changes = self.attack.printed, self._changes
        if self.ignores_increases:
            changes = tuple(c._replace(aura=min(0, c.aura), life=min(0, c.life)) for c in changes)
        stats = _changed(
            self.range, self.aura, self.life, printed.keywords, changes, self.keeps_only_ends
        )
        if FIXED_DAMAGE in printed.keywords:
            return stats._replace(aura=printed.aura, life=printed.life)
        return stats


def changed(stats: AttackStats, changes: tuple[Change, ...]) -> AttackStats:
    return _changed(*stats, changes, False)


@lru_cache(maxsize=4096)
def _changed(
    reach: tuple[int, ...],
    aura: int | None,
    life: int | None,
    keywords: frozenset[str],
    changes: tuple[Change, ...],
    only_ends: bool,
) -> AttackStats:
    keywords = _changed_keywords(keywords, changes)
    if aura is not None:
        aura = max(0, aura + sum(change.aura for change in changes))
        if OVERWHELM not in keywords:
            aura = min(aura, AURA_CAP)
    if life is not None:
        life = max(0, life + sum(change.life for change in changes))
    return AttackStats(_changed_range(reach, changes, only_ends), aura, life, keywords)


def _changed_keywords(printed: frozenset[str], changes: tuple[Change, ...]) -> frozenset[str]:
    keywords = printed.union(*(change.gains for change in changes))
    lost = [keyword for change in changes for keyword in change.loses]
    if NO_REACTIONS in lost:
        lost += _EVERY_NO_REACTIONS
    if UNCANCELLABLE in keywords:
        lost += _EVERY_CANCEL
    return keywords.difference(lost)


def _changed_range(
    reach: tuple[int, ...], changes: tuple[Change, ...], only_ends: bool
) -> tuple[int, ...]:
    shift = sum(change.shift for change in changes)
    added = [value for change in changes for value in change.adds_range]
    removed = [value for change in changes for value in change.removes_range]
    values = sorted({*(value + shift for value in reach), *added})
    if only_ends:
        removed += values[1:-1]
    values = [value for value in values if value not in removed]
    if not values:
        return ()
    near = values[0] - sum(change.extend_near for change in changes)
    far = values[-1] + sum(change.extend_far for change in changes)
    values = [*range(near, values[0]), *values, *range(values[-1] + 1, far + 1)]
    near += sum(change.shrink_near for change in changes)
    far -= sum(change.shrink_far for change in changes)
    return tuple(value for value in values if max(0, near) <= value <= far)


def parse_range(text: str) -> tuple[int, ...]:
    """The distances in a printed range such as "3-4" or "1,3,5". An X has none until it is set."""
    values: list[int] = []
    for run in text.split(",") if text != "X" else ():
        first, _, last = run.partition("-")
        values += range(int(first), int(last or first) + 1)
    return tuple(values)


def parse_stats(range_text: str, damage: str, keywords: Iterable[str]) -> AttackStats:
    """An X counts as 0 until the card's text sets it [5-11]."""
    if damage.startswith("{"):
        damage, keywords = damage.strip("{}"), (*keywords, LACERATED)
    aura, life = (
        None if side == "-" else int(side) if side.isdecimal() else 0 for side in damage.split("/")
    )
    return AttackStats(parse_range(range_text), aura, life, frozenset(keywords))


def range_text(values: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for value in values:
        if runs and runs[-1][-1] == value - 1:
            runs[-1].append(value)
        else:
            runs.append([value])
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs) or "-"


def damage_text(aura: int | None, life: int | None, keywords: Collection[str] = ()) -> str:
    text = "/".join("-" if side is None else str(side) for side in (aura, life))
    return f"{{{text}}}" if LACERATED in keywords else text
