"""Each game's skin, by the game's name."""

from game.client.games.sakura import skin as sakura
from game.client.games.spirit import skin as spirit

SKINS = {"sakura": sakura.SKIN, "spirit": spirit.SKIN}
