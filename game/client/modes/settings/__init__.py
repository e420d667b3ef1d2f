"""The settings, and rebinding keys and buttons."""
