"""Rebuild the game's fonts as subsets of Noto CJK.

    python assets/fonts/subset.py FOLDER

FOLDER holds the Noto CJK collections (Debian's fonts-noto-cjk). Run this after adding text with
a rare character: whatever the TOML files contain is kept.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent

SOURCES = {
    "sans.otf": "NotoSansCJK-Regular.ttc",
    "sans-bold.otf": "NotoSansCJK-Bold.ttc",
    "serif.otf": "NotoSerifCJK-Bold.ttc",
}
JAPANESE_FACE = 0  # It holds the Hangul too.

BLOCKS = [
    (0x0020, 0x007E),  # ASCII
    (0x00A0, 0x017F),  # Latin-1, Latin Extended-A
    (0x0400, 0x045F),  # Cyrillic
    (0x2010, 0x205E),  # general punctuation
    (0x2190, 0x2199),  # arrows
    (0x2460, 0x2473),  # circled numbers
    (0x3000, 0x30FF),  # CJK punctuation, kana
    (0x3131, 0x3163),  # Hangul letters
    (0xFF01, 0xFF65),  # full-width forms
]
SYMBOLS = "⇒⇔−×≤≥≦≧≠∞★☆▶◀▲▼△▽●○◎◆◇■□✓⏎♪"


def double_byte_rows(encoding: str, first: int, last: int) -> str:
    """The characters in a run of rows of an EUC character set."""
    return "".join(
        bytes([row, cell]).decode(encoding, errors="ignore")
        for row in range(first, last + 1)
        for cell in range(0xA1, 0xFF)
    )


def wanted_characters() -> set[int]:
    text = SYMBOLS
    text += double_byte_rows("euc_jp", 0xB0, 0xCF)  # JIS level 1 kanji
    text += double_byte_rows("euc_kr", 0xB0, 0xC8)  # KS X 1001 Hangul
    for folder in ("assets", "levels"):
        for path in (PROJECT / folder).rglob("*.toml"):
            text += path.read_text(encoding="utf-8")
    blocks = {code for first, last in BLOCKS for code in range(first, last + 1)}
    return blocks | {ord(character) for character in text}


def write_subset(source: Path, target: Path, characters: set[int]) -> None:
    # Vertical and regional alternates would double the size, and the game draws unhinted.
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs += [13, 14]  # the licence and its address
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    font = TTFont(source, fontNumber=JAPANESE_FACE, recalcTimestamp=False, recalcBBoxes=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    draft = target.with_suffix(".draft")  # A running game reads on from the old file.
    font.save(draft)
    draft.replace(target)


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the game's fonts from Noto CJK.")
    parser.add_argument("folder", type=Path, help="the folder of the Noto CJK .ttc files")
    folder = parser.parse_args().folder
    if missing := [name for name in SOURCES.values() if not (folder / name).is_file()]:
        parser.error(f"{folder} lacks {', '.join(missing)}")
    characters = wanted_characters()
    for name, source in SOURCES.items():
        write_subset(folder / source, HERE / name, characters)
        print(f"{name}: {(HERE / name).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
