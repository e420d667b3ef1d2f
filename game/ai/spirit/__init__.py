"""What the computer knows about Play Spirit."""
