"""The saved series, as replays, reviews and the title must know them."""
