"""The screens of a game between two computers."""
