"""How each system names and pictures the program."""

from pathlib import Path
from typing import Any

import pygame

from assets.tools.bundle.packages import VERSION
from game.network.discovery import SERVICE
from game.resources import ASSETS

TITLE = "Sakura Duel"
PROGRAM = "sakura-duel"
MAC_IDENTIFIER = "game.sakura-duel"
MAC_PROPERTIES = {
    "LSApplicationCategoryType": "public.app-category.card-games",
    "NSHighResolutionCapable": True,
    "NSBonjourServices": [SERVICE.removesuffix(".local.")],
}


def draw_icon(folder: Path) -> Path:
    """PyInstaller turns it into Windows' and macOS's own formats."""
    path = folder / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(ASSETS / "art" / "icon.svg", (1024, 1024)), path)
    return path


def windows_version() -> Any:
    """The name that the taskbar and the firewall show. Only Windows can import its classes."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(each) for each in VERSION.split(".")[:3]), 0)
    strings = {"FileDescription": TITLE, "ProductName": TITLE, "ProductVersion": VERSION}
    english, unicode = 0x0409, 1200
    table = [info.StringStruct(*each) for each in strings.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", table)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
