"""Write every drawing to its file."""

from pathlib import Path

from . import (
    bridge,
    cards,
    components,
    crafts,
    effects,
    figures,
    icons,
    motifs,
    night,
    realms,
    shrine,
)

ART = Path(__file__).resolve().parent.parent


def main() -> None:
    pictures = (motifs, crafts, components, realms)
    for module in (night, bridge, shrine, figures, *pictures, cards, icons, effects):
        for name, svg in module.drawings():
            path = ART / f"{name}.svg"
            path.parent.mkdir(exist_ok=True)
            path.write_text(svg.text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
