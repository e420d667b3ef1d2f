"""Write every drawing to its file."""

from pathlib import Path

from . import bridge, cards, effects, figures, icons, motifs, night, realms, shrine

ART = Path(__file__).resolve().parent.parent


def main() -> None:
    for module in (night, bridge, shrine, figures, motifs, realms, cards, icons, effects):
        for name, svg in module.drawings():
            path = ART / f"{name}.svg"
            path.parent.mkdir(exist_ok=True)
            path.write_text(svg.text(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
