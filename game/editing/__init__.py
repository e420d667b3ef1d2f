"""Setting up a position by hand, and making a level of it. It holds no screen."""
