"""First-encounter tips: what a table brings up, and what a player has already been shown."""
