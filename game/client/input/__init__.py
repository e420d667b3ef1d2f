"""Mouse, keys and gamepads. Screens see only the usual keys, whatever was really pressed."""
