from game.engine.records import Recorder, pack


def write_record(match):
    """As the second part of a match's file holds it."""
    return pack(Recorder(match).text())
