"""Level files, the lesson runner and puzzles, for any game on the engine (docs/levels.md)."""
