"""One module for each goddess, named by her id. Its `ART` is all that is drawn for her."""

from importlib import import_module
from pkgutil import iter_modules

from ..svg import Drawings

NAMES = [module.name for module in iter_modules(__path__)]


def drawings_of(her: str) -> Drawings:
    return import_module(f"{__name__}.{her}").ART.drawings(her)
