"""The Gauntlet's screens."""
