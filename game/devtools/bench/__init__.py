"""What `bench` measures of the window: frames, launch, rest and memory (docs/speed.md)."""
