"""Makes the game into a folder that runs with no Python (docs/bundle.md)."""
