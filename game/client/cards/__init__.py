"""Cards on screen, for either game: pictures, sprites, and the dialogs that show them."""
