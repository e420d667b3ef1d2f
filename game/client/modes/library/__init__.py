"""The card library and the glossary."""
