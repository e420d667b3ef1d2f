"""The duel's core: its state, its verbs and its hooks. It names no card."""
