"""How often the window draws: at full rate while anyone is watching, and else hardly at all."""

import gc

RESTFUL, RESTFUL_UNFOCUSED = 8.0, 2.0
"""Seconds without input or action, after which the window rests."""
FULL_RATE, RESTING_RATE = 60, 4


def calm_collector() -> None:
    """The collector's pauses are then few, and skip all that was loaded at launch."""
    gc.freeze()
    gc.set_threshold(20_000)


def frame_rate(idle_seconds: float, *, focused: bool, minimised: bool) -> int:
    resting = minimised or idle_seconds >= (RESTFUL if focused else RESTFUL_UNFOCUSED)
    return RESTING_RATE if resting else FULL_RATE
