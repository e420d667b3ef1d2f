"""The solo opponent. R-numbers cite our rulings in docs/automa.md."""
