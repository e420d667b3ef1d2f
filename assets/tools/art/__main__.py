"""Write every drawing to its file, or just those of some goddesses."""

import argparse
from pathlib import Path

from . import cast, prints, shared
from .svg import Drawings

ART = Path(__file__).resolve().parents[2] / "art"


def write(drawings: Drawings) -> None:
    for name, svg in drawings:
        path = ART / f"{name}.svg"
        path.parent.mkdir(exist_ok=True)
        path.write_text(svg.text(), encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw the pictures of assets/art.")
    parser.add_argument("goddess", nargs="*", help="draw only the files of these goddesses")
    named = parser.parse_args().goddess
    if unknown := [her for her in named if her not in cast.NAMES]:
        parser.error(f"assets/tools/art/cast has no module for {', '.join(unknown)}")
    for her in named or cast.NAMES:
        write(cast.drawings_of(her))
    if not named:
        write(shared.drawings())
        prints.write(ART / "scenery")


if __name__ == "__main__":
    main()
