"""Decks: what makes one legal, their codes, and advice on building them."""
