"""Boards to sit at, and a coach whose answers come when a test says so."""

from functools import partial

from game.ai.coach.analysis import Analysis, Option, analyse
from game.ai.coach.wording import Told, Why
from game.ai.registry import profile
from game.ai.worker import Thinker, Thought
from game.client.base.words import plain
from game.client.ui import routes
from game.engine.decisions import END
from game.engine.match import Match
from game.engine.words import phrase
from game.games import edition
from tests.client.helpers import User

DECK = ["Slash", "Brandish", "Cut Down", "Hilt Strike"]
STARTS = {
    "sakura": {
        "distance": 5,
        "dust": 3,
        "a": {"hand": ["Slash", "Hilt Strike"], "vigor": 2, "aura": 1, "deck": DECK},
        "b": {"hand": ["Brandish"], "aura": 3, "deck": DECK},
    },
    "spirit": {
        "a": {"hand": ["kasha"], "field": ["jotunn"], "mana": 6, "deck": ["tyr"] * 9},
        "b": {"hand": ["kasha"], "field": ["ember-imp"], "deck": ["kasha"] * 9},
    },
}


class Coach(Thinker):
    """Its lines are the first three legal moves, each followed by the end of the turn."""

    def __init__(self):
        self.waiting, self.dropped = [], []

    def think(self, task, fallback, seconds):
        self.waiting.append(thought := Thought(task, fallback, seconds))
        return thought

    def drop(self, thought):
        self.waiting.remove(thought)
        self.dropped.append(thought)

    @property
    def outlook(self):
        (thought,) = self.waiting
        return thought.task.args[-1]

    def answer(self, chance=0.7, why=("analysis.title",)):
        thought = self.waiting.pop(0)
        if thought.task.func is not analyse:
            thought.finish(chance)
            return
        match = thought.task.args[0].match()
        asked, step = match.decision, profile(match.rules.name).wording.step
        ending = [END] * (asked.kind == "main")
        options = tuple(
            Option(
                line=(),
                moves=tuple(
                    Told(asked.seat, step(match.game, asked, each))
                    for each in dict.fromkeys([move, *ending])
                ),
                chance=chance - at / 10,
                why=Why(tuple(map(phrase, why)), "basics"),
                wins=False,
                advice=None,
            )
            for at, move in enumerate(asked.options[:3])
        )
        thought.finish(Analysis(asked.seat, chance, options))


def laid_out(game, start=None, *moves):
    rules = edition(game)
    match = Match(rules.rules, rules.position(start or STARTS[game]))
    for move in moves:
        match.answer(rules.read_move(move)[1])
    return match


def with_coach(user):
    user.app.thinker = Coach()
    return user


def at_the_board(match, user=None, **route):
    user = user or with_coach(User())
    user.app.go(routes.Analysis(match, partial(user.app.go, routes.Title()), **route))
    user.watch()
    return user


def answered(user, *arguments, **keywords):
    """The coach has finished all that it was asked, as far as the position on the table."""
    while user.screen.board.reading is None:
        user.app.thinker.answer(*arguments, **keywords)
        user.wait(0)
    return user


def score(user):
    """The list of moves, with a dash for each variation that one is inside."""
    board, words = user.screen.board, user.table.words
    return [
        "-" * row.depth + "".join(plain(words.say(piece)) for piece in board.name(row.id))
        for row in board.rows()
    ]
