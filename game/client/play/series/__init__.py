"""What several modes know of a series: its formats, its scoreboard, and the saved ones."""
