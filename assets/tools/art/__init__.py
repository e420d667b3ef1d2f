"""Draws every SVG under assets/art. Run `python -m assets.tools.art` from the repository's root."""
