"""Trying a decision again, from a review or as a drill."""
