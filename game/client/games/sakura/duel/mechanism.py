"""What the viewer knows of one goddess's mechanism, as the table has shown it so far."""

from collections.abc import Mapping

from game.client.games.sakura.duel.looks import FOE, look_of
from game.engine.events import TraitValue
from game.sakura.catalogue import catalogue
from game.sakura.rules.declarations import KeptBy
from game.sakura.rules.faces import Goddess
from game.sakura.rules.views import SideView, View


class Mechanism:
    """Holds the values that her look reads. It runs behind the view while events play."""

    def __init__(self, goddess: Goddess, seat: int, view: View) -> None:
        self.goddess, self.seat, self.look = goddess, seat, look_of(goddess.base)
        self.values: dict[str, TraitValue | None] = dict.fromkeys(
            (*self.look.reads, *self.look.derives)
        )
        for read in self.look.reads:
            if read not in _readable(goddess, view.sides[seat]):
                raise LookupError(f"{goddess.id} reads {read}: it is no trait, reading or board")
        self.sync(view)

    def owner(self, read: str) -> int:
        """The seat whose value or place a name stands for."""
        return 1 - self.seat if read.startswith(FOE) else self.seat

    def value(self, name: str) -> TraitValue | None:
        """None if it is a secret, or another form's. A name that she does not read raises."""
        return self.values[name]

    def number(self, name: str) -> int:
        value = self.value(name)
        return value if isinstance(value, int) else 0

    def take(self, seat: int, values: Mapping[str, TraitValue | None]) -> bool:
        """Note those of a seat's values that she reads. Says whether one has changed."""
        changed = False
        for read in self.look.reads:
            if self.owner(read) == seat and (name := read.removeprefix(FOE)) in values:
                changed |= self.values[read] != values[name]
                self.values[read] = values[name]
        return changed

    def sync(self, view: View) -> None:
        for read in self.look.reads:
            side, name = view.sides[self.owner(read)], read.removeprefix(FOE)
            self.values[read] = side.traits.get(name, side.readings.get(name))
        for name, derive in self.look.derives.items():
            self.values[name] = derive(view, self.seat)


def _readable(goddess: Goddess, side: SideView) -> set[str]:
    """One look serves all her forms, so it may read what only some of them have."""
    forms = catalogue().forms_of(goddess)
    traits = [trait for form in forms for trait in form.traits]
    return {
        *side.readings,
        *(trait.name for trait in traits),
        *(FOE + trait.name for trait in traits if trait.kept_by is not KeptBy.HER_PLAYER),
        *(zone.name for form in forms for zone in form.zones if zone.shown in ("board", "hand")),
    }
