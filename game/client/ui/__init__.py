"""Screens, dialogs and widgets, and what they may ask of the running program."""
