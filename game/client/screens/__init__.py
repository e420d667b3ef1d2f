"""The screens around the tables: title, set-up, map, library and settings."""
