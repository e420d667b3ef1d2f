"""The games on the engine, by name. Asking for one does not load the other."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from game.engine.edition import Edition
from game.engine.reading import unknown


def _sakura() -> Edition:
    from game.sakura.edition import SakuraEdition

    return SakuraEdition()


def _spirit() -> Edition:
    from game.spirit.edition import SpiritEdition

    return SpiritEdition()


_LOADERS: dict[str, Callable[[], Edition]] = {"sakura": _sakura, "spirit": _spirit}


@cache
def edition(name: str) -> Edition:
    if name not in _LOADERS:
        raise unknown("game", name, _LOADERS)
    return _LOADERS[name]()


class _Editions(Mapping[str, Edition]):
    def __getitem__(self, name: str) -> Edition:
        if name not in self:
            raise KeyError(name)
        return edition(name)

    def __contains__(self, name: object) -> bool:
        return name in _LOADERS

    def __iter__(self) -> Iterator[str]:
        return iter(_LOADERS)

    def __len__(self) -> int:
        return len(_LOADERS)


@cache
def editions() -> Mapping[str, Edition]:
    """Every game. Each is loaded when it is first looked up."""
    return _Editions()
