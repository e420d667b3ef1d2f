"""Setting up a single game, of the duel or of Play Spirit."""
