"""Picking goddesses, and building, saving and sharing the duel's decks."""
