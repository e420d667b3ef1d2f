"""The review of a finished game, and second tries at its decisions."""
