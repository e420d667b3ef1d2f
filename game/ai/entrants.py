"""How a computer seat gets through a series: goddesses at random, and a ready deck."""

from game.engine.rng import Rng
from game.sakura.catalogue import catalogue
from game.sakura.decks import suggested_deck
from game.sakura.formats import Build, Choose


def computer_answer(task: Choose | Build, rng: Rng) -> list[str]:
    if isinstance(task, Build):
        return [face.id for face in suggested_deck(task.pair).cards]
    cards = catalogue()
    among = task.among or [rng.choice(cards.forms_of(goddess)) for goddess in cards.roster()]
    return [goddess.id for goddess in rng.shuffled(among)[: task.size]]
