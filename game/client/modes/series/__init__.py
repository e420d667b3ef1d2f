"""A series of duels in one of the six formats: its set-up, picks, reveals and scoreboard."""
