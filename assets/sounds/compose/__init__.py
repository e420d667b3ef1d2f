"""Synthesises every effect and piece of music. Run `python -m assets.sounds.compose`."""
