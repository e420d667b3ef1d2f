"""The duel, as the editor sees it. It names no goddess, and reads their declarations."""
