"""The scripts that make the art, the sounds and the fonts. They are not installed."""
