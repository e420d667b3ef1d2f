"""Mining one game, from the deal to the finished levels."""

import msgspec

from game.devtools.mining.prospecting import Prospector
from game.devtools.mining.rating import tags_for
from game.devtools.mining.self_play import turns_of
from game.engine.rng import Rng
from game.lessons.mined.listing import Theme
from game.lessons.mined.proof import Proof
from game.lessons.reader import digest_of
from game.lessons.schema import Table


class Job(msgspec.Struct, frozen=True):
    """One game. What it gives depends on nothing else but the rules and the rival."""

    game: str
    seed: int
    number: int
    themes: tuple[Theme, ...]


def mine(job: Job) -> tuple[Job, list[Table]]:
    rng = Rng(Rng(Rng(job.seed).seed() + job.number).seed())
    turns = turns_of(job.game, job.number, rng)
    puzzles = Prospector(job.game, job.themes, rng).puzzles(turns)
    return job, [tagged(table, proof, rng) for table, proof in puzzles]


def tagged(table: Table, proof: Proof, rng: Rng) -> Table:
    """Its id comes from its position, so no other puzzle can take over a player's record."""
    name = f"{proof.theme}-{digest_of(table['start'])[:8]}"
    return {"id": name, "training": msgspec.to_builtins(tags_for(proof, rng))} | table
