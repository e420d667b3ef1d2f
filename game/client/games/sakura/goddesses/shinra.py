"""Shinra's plan."""

from collections.abc import Iterator

from game.client.games.sakura.duel.announcing import herald
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import Look, ReadOut
from game.scene import Node


def _plan(chip: Chip) -> Iterator[Node]:
    plan = chip.known.value("plan")
    value = chip.words.term(str(plan)) if plan else chip.words("rack.secret")
    yield from chip.titled(f"plan-{plan or 'hidden'}", chip.words.term("plan"), value)


look = Look(
    reads=("plan",),
    read_out=ReadOut(("plan",), _plan),
    announcements={"divine": herald, "devious": herald},
)
