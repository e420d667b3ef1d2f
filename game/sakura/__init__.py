"""The rules of the duel. Numbers in brackets cite the comprehensive rules (docs/rules.md)."""
