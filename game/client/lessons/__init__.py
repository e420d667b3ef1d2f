"""Lessons and puzzles on screen: the map, the coach and the spotlight."""
