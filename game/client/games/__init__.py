"""How each game looks and is controlled. Neither imports the other."""
