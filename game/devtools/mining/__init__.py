"""Mining training puzzles from self-play (docs/mining.md)."""
