"""What the tables of both games share, and the screen that runs a match on one."""
