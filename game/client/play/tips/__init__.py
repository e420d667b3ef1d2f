"""First-encounter tips at the table, and the briefing before a duel."""
