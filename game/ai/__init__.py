"""Computer players that are bound by the same rules, and the same secrecy, as a person."""
