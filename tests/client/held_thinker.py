"""A thinker that answers only when a test says so."""

import pickle

from game.ai.worker import Thinker, Thought


class HeldThinker(Thinker):
    def __init__(self):
        self.open = []

    def think(self, task, fallback, seconds):
        self.open.append(Thought(task, fallback, seconds))
        return self.open[-1]

    def answer(self):
        """Tasks and answers are pickled, as on their way to and from the worker."""
        while self.open:
            thought = self.open.pop(0)
            thought.finish(pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(thought.task))())))
