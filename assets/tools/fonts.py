"""Rebuild the game's fonts as subsets of Noto CJK.

    python -m assets.tools.fonts FOLDER [--rare]

FOLDER holds the Noto CJK collections (Debian's fonts-noto-cjk). Run this after adding text with
a rare character: whatever the TOML files contain is kept. Each face that the table of languages
names gets a folder. The fonts in rare/ are for typed names, and do not depend on the game's texts.
"""

import argparse
from pathlib import Path
from typing import get_args

from fontTools import subset
from fontTools.ttLib import TTFont

from game.engine.languages import LANGUAGE_TABLE, FontFace

PROJECT = Path(__file__).resolve().parents[2]
FOLDER = PROJECT / "assets" / "fonts"

SOURCES = {
    "sans.otf": "NotoSansCJK-Regular.ttc",
    "sans-bold.otf": "NotoSansCJK-Bold.ttc",
    "serif.otf": "NotoSerifCJK-Bold.ttc",
}
RARE_SOURCE = "NotoSansCJK-Regular.ttc"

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
RARE_BLOCKS = [
    (0x0180, 0x024F),  # Latin Extended-B
    (0x0370, 0x03FF),  # Greek
    (0x1E00, 0x1EFF),  # Vietnamese
    (0x2600, 0x266F),  # suits, notes and other signs
    (0xAC00, 0xD7A3),  # every Hangul syllable
]
RARE_ENCODINGS = ("cp932", "euc_kr")  # JIS level 2 with Windows' name kanji, and the hanja
# Kanji that the law allows in Japanese names, or that are common in surnames, beyond those sets.
NAME_KANJI = (
    "𠮷𠮟俠俱剝吞啞噓嚙囊塡姸屛幷搔摑攢曻栁桒枻梛椛榊槇橅櫤毗沪渚溫潑瀆焰琢瑢禱禰簞繡繫萊蔣蟬蠟"
    "醬頰顚驒鷗麴龝步每涉淚渴狀瘦緣虛錄鍊卽卷巢徵揭擊晚曆歷綠薰賴郞黃黑增寬德瀨橫緖"
)
SYMBOLS = "⇒⇔−×≤≥≦≧≠∞★☆▶◀▲▼△▽●○◎◆◇■□✓⏎♪"


def double_byte_rows(encoding: str, first: int, last: int) -> str:
    """The characters in a run of rows of an EUC character set."""
    return "".join(
        bytes([row, cell]).decode(encoding, errors="ignore")
        for row in range(first, last + 1)
        for cell in range(0xA1, 0xFF)
    )


def common_characters(face: FontFace) -> set[int]:
    text = SYMBOLS
    if face == "sc":
        text += double_byte_rows("gb2312", 0xB0, 0xD7)  # GB 2312 level 1 hanzi
    else:
        text += double_byte_rows("euc_jp", 0xB0, 0xCF)  # JIS level 1 kanji
    text += double_byte_rows("euc_kr", 0xB0, 0xC8)  # KS X 1001 Hangul
    return in_blocks(BLOCKS) | set(map(ord, text))


def in_blocks(blocks: list[tuple[int, int]]) -> set[int]:
    return {code for first, last in blocks for code in range(first, last + 1)}


def shipped_characters() -> set[int]:
    paths = (path for folder in ("assets", "levels") for path in (PROJECT / folder).rglob("*.toml"))
    return set(map(ord, "".join(path.read_text(encoding="utf-8") for path in paths)))


def rare_kanji_and_hangul() -> set[int]:
    ideographs = (chr(code) for code in (*range(0x4E00, 0xA000), *range(0xF900, 0xFB00)))
    coded = [c for c in ideographs if any(c.encode(each, "ignore") for each in RARE_ENCODINGS)]
    return (in_blocks(RARE_BLOCKS) | set(map(ord, (*coded, *NAME_KANJI)))) - common_characters("jp")


def rare_hanzi() -> set[int]:
    """All of GBK's, since Chinese names are not held to a list."""
    return in_blocks([(0x4E00, 0x9FA5)]) - (common_characters("jp") & common_characters("sc"))


def write_subset(source: Path, face: FontFace, target: Path, characters: set[int]) -> None:
    # Vertical and regional alternates would double the size, and the game draws unhinted.
    options = subset.Options(layout_features=["kern"], hinting=False, notdef_outline=True)
    options.name_IDs += [13, 14]  # the licence and its address
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    number = get_args(FontFace).index(face)
    font = TTFont(source, fontNumber=number, recalcTimestamp=False, recalcBBoxes=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(".draft")  # A running game reads on from the old file.
    font.save(draft)
    draft.replace(target)
    print(f"{target.relative_to(FOLDER).as_posix()}: {target.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description="Rebuild the game's fonts from Noto CJK.")
    parser.add_argument("folder", type=Path, help="the folder of the Noto CJK .ttc files")
    parser.add_argument("--rare", action="store_true", help="rebuild the fonts in rare/ instead")
    options = parser.parse_args()
    folder = options.folder
    if missing := [name for name in SOURCES.values() if not (folder / name).is_file()]:
        parser.error(f"{folder} lacks {', '.join(missing)}")
    if options.rare:
        write_subset(folder / RARE_SOURCE, "jp", FOLDER / "rare/jp.otf", rare_kanji_and_hangul())
        write_subset(folder / RARE_SOURCE, "sc", FOLDER / "rare/sc.otf", rare_hanzi())
        return
    shipped = shipped_characters()
    for face in sorted({record.font_face for record in LANGUAGE_TABLE.values()}):
        characters = shipped | common_characters(face)
        for name, source in SOURCES.items():
            write_subset(folder / source, face, FOLDER / face / name, characters)


if __name__ == "__main__":
    main()
