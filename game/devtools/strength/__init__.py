"""Measuring the bots. Games are played once, to a file, and every figure is counted from it."""
