"""The evaluation that self-play has taught, in the parts that know neither game."""
