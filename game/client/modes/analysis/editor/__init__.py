"""The position editor, and the making of levels from its positions."""
