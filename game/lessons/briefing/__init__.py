"""The briefing before a duel: the plan of a deck, and what to fear, from public facts."""
