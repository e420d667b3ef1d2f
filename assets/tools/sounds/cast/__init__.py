"""One module for each goddess, named by her id. Its `sounds` yields her weapon and any others."""

from importlib import import_module
from pkgutil import iter_modules

from assets.tools.sounds.signals import Named

NAMES = [module.name for module in iter_modules(__path__)]


def sounds_of(her: str) -> Named:
    return import_module(f"{__name__}.{her}").sounds()
