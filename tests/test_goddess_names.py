"""Shared code learns of a goddess from her own files, and so never names her."""

import re
from pathlib import Path

import game
from game.sakura.catalogue import catalogue

SOURCE = Path(game.__file__).parent
HER_OWN = ("sakura/goddesses/", "client/games/sakura/goddesses/", "devtools/")


def test_only_the_cast_of_the_menus_names_a_goddess():
    names = "|".join(her.base for her in catalogue().roster())
    pattern = re.compile(rf"(?<![a-z])({names})(?![a-z])", re.IGNORECASE)
    naming = {
        module: sorted(set(found))
        for path in SOURCE.rglob("*.py")
        if not (module := path.relative_to(SOURCE).as_posix()).startswith(HER_OWN)
        and (found := pattern.findall(path.read_text("utf-8")))
    }
    assert naming.pop("client/ui/cast.py")
    assert naming == {}
