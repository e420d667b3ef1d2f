"""Sakura Duel."""
