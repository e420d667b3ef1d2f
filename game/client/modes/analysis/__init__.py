"""The analysis board: a table with the coach's best lines, and a tree of variations."""
