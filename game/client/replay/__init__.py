"""Watching a finished match."""
