"""The player's training: ratings, the choice of puzzles, and drills spaced over days."""
