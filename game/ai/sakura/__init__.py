"""What the computer knows about the duel."""
