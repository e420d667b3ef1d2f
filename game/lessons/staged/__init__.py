"""Levels that stand on the deck builder or the goddess picker instead of a table."""
