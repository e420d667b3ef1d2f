"""What data cannot describe of each goddess. A module has her id, and defines her `look`."""
