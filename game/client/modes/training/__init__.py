"""Training: rated puzzles, the daily puzzle, drills, and the graph of the ratings."""
