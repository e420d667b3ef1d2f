"""The map of lessons and puzzles."""
