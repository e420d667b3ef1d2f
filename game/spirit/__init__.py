"""The rules and cards of Play Spirit. P and R numbers cite docs/spirit.md."""
