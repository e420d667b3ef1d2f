"""What the cards do, one module for each file in assets/cards/spirit."""
