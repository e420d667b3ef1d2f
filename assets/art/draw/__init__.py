"""Draws every SVG under assets/art. Run `python -m assets.art.draw` from the repository's root."""
