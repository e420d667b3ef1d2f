"""The command line (docs/commands.md)."""

from game.cli.commands import main

__all__ = ["main"]
