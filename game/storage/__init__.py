"""All that the game writes to disk."""
