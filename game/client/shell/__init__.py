"""The running program: its window, its input, and the router that opens each mode."""
