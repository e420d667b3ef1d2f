"""Colours, words, sounds and devices. Nothing here is a node on the stage."""
