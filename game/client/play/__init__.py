"""What several modes run: saved matches, hints and levels."""
