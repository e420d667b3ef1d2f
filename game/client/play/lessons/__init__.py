"""A lesson or a puzzle being played."""
