"""Tools for those who work on the game: screenshots, benchmarks, tuning and balance."""
