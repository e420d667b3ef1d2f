"""A story campaign's screens."""
