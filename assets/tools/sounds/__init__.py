"""Synthesises every effect and piece of music. Run `python -m assets.tools.sounds`."""
