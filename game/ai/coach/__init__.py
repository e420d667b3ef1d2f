"""Hints and reviews. Everything here is worked out from what one seat may know."""
