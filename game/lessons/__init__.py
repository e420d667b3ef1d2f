"""Lessons and puzzles: their files, running them, and solving them."""
