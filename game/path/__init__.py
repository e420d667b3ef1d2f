"""The path: the one best next step for a player. The title reads it, so it loads no game."""
