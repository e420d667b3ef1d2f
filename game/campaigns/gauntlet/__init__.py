"""The Gauntlet: a seeded run of duels against the automa, with boons (docs/gauntlet.md)."""
