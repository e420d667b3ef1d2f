"""The duel's cards, goddesses, decks and table."""
