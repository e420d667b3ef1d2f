"""One module for each file in assets/cards, holding what her cards do."""
