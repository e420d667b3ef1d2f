"""Play Spirit on screen: its table, its set-up and its deck builder."""
