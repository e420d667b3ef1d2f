"""The clock for spans of a few milliseconds."""

import sys
import time

now = time.perf_counter if sys.platform == "win32" else time.thread_time
"""The thread's CPU seconds. Windows counts those in steps of 16 ms, so there it is real time."""
