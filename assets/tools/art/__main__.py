"""Write every drawing to its file."""

from pathlib import Path

from . import (
    bridge,
    cards,
    components,
    countries,
    crafts,
    effects,
    figures,
    icons,
    landmarks,
    motifs,
    night,
    prints,
    realms,
    shrine,
    trails,
    weather,
)

ART = Path(__file__).resolve().parents[2] / "art"


def main() -> None:
    pictures = (motifs, crafts, components, realms, countries, landmarks)
    for module in (
        night,
        bridge,
        shrine,
        weather,
        figures,
        *pictures,
        cards,
        icons,
        effects,
        trails,
    ):
        for name, svg in module.drawings():
            path = ART / f"{name}.svg"
            path.parent.mkdir(exist_ok=True)
            path.write_text(svg.text(), encoding="utf-8", newline="\n")
    prints.write(ART / "scenery")


if __name__ == "__main__":
    main()
