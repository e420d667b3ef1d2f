"""The training puzzles, which `mine` finds in self-play: their list, proof and words."""
