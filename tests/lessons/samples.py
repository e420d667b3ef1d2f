"""Pieces of campaign files."""

import json


def road(title, *parts):
    """Keys of the campaign itself come before its encounters."""
    return f'\ntitle = "{title}"\ndeck.goddesses = ["yurina", "tokoyo"]\n' + "".join(parts)


def duel(name, pair, more="", after=None):
    return _encounter(name, after, f"opponent.goddesses = {json.dumps(pair.split())}\n{more}")


def riddle(unlocks, more="", after=None):
    """A puzzle of two moves. `more` goes into its level."""
    level = """
[encounter.level]
kind = "puzzle"
title = "One step"
goal = "win this turn"
solution = ["a advance", "a play Slash"]
start = { distance = 5, a = { hand = ["Slash"], vigor = 1 }, b = { life = 1, aura = 0 } }
"""
    return _encounter("riddle", after, f'unlocks = "{unlocks}"\n{level}{more}')


def doom(name, after):
    """A duel that the player begins at one life and no aura."""
    return duel(name, "oboro himika", "start = { distance = 4, a = { life = 1, aura = 0 } }", after)


def _encounter(name, after, more):
    roads = f"after = {json.dumps(after)}\n" if after else ""
    return f'\n[[encounter]]\nid = "{name}"\ntitle = "{name.title()}"\n{roads}{more}\n'
