"""Who appears on the menus, and which goddesses a screen begins with.

No other shared module names a goddess. These are ids alone, so the title loads no cards for them.
"""

TITLE = ("yurina", "tokoyo")
"""They face each other until the duel behind the title begins."""
TITLE_DECKS = ("yurina-saine", "tokoyo-kururu")
"""The ready decks of the first duel behind the title."""
FREE_PLAY_DECKS = ("yurina-saine", "himika-tokoyo")
STAND_INS = ("yurina", "saine")
"""They stand for the two sides while those have no goddesses."""
WALKERS = ("yurina", "saine", "himika", "tokoyo", "utsuro", "honoka")
"""They take turns to walk the chapters of the lesson map."""

HEROINE = "yurina"
"""She stands for the player, and lends her cards as samples."""
SCHOLAR = "shinra"
"""She waits wherever something is to be written or studied."""
SMITH = "hagane"
"""She waits over an empty list of decks."""
ARCHIVIST = "tokoyo"
"""She waits over an empty list of games."""
