"""Twists and boons: extra rules for one duel, written as data (docs/twists.md)."""
