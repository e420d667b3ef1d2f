"""The lists of unfinished and finished matches."""
