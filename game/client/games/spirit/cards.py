"""Where Play Spirit's cards lie, and the marks that those on the field wear."""

from collections.abc import Mapping

from game.client.base import theme
from game.client.base.words import Words
from game.client.cards.layer import SpriteLayer
from game.client.cards.picture import CARD_HEIGHT, CARD_WIDTH
from game.client.cards.pile_box import PileBox
from game.client.cards.sprites import CardSprite, Pose, fan, row
from game.client.games.spirit import layout
from game.client.games.spirit.card_faces import SpiritPicture, Standing
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import glyph
from game.scene import Panel
from game.spirit.catalogue import catalogue
from game.spirit.events import UnitView

_OUT_OF_THE_GAME = ("supply", "vanished")
_INACTIVE_TILT = 11
_ICE = "ice"


class SpiritLayer(SpriteLayer):
    picture = SpiritPicture

    def __init__(self, app: DialogHost, seat: int, near: int, heaps: Mapping[str, PileBox]) -> None:
        super().__init__(app, seat, heaps)
        self._near = near

    def units(self) -> dict[CardSprite, UnitView]:
        """What each card on the field is shown as."""
        return {s: s.marks for s in self.sprites() if isinstance(s.marks, UnitView)}

    def mark(self, sprite: CardSprite, unit: UnitView | None, words: Words) -> None:
        sprite.marks = unit
        sprite.form = unit.face if unit else None
        sprite.detail = unit and Standing(unit.power, unit.purified)
        sprite.tag("state", words(f"spirit.mark.{name}") if (name := _state(unit)) else "", 130, 28)
        ice, frozen = sprite.find(_ICE), unit is not None and unit.frozen
        if frozen and ice is None:
            ice = Panel(CARD_WIDTH, CARD_HEIGHT, (150, 220, 255, 96), radius=14, name=_ICE)
            ice.border, ice.border_width = theme.BLUE, 6
            ice.add(glyph("snowflake", 64, 196, 80, theme.WHITE))
            sprite.add(ice)
        elif not frozen and ice is not None:
            ice.remove()

    def undress(self, sprite: CardSprite) -> None:
        self.mark(sprite, None, self.picture.words(self._app))

    def spread_pose(self, sprite: CardSprite, index: int, count: int) -> tuple[Pose, float]:
        zone, near = sprite.zone, sprite.seat == self._near
        field = layout.field(near)
        if zone == "hand" and sprite.seat == self._seat:
            return fan(index, count, layout.HAND), 100 + index
        if zone == "hand":
            box = layout.NEAR_HAND if near else layout.THEIR_HAND
            x = row(index, count, box.x + 60, box.right - 60, 96 if sprite.face else 56)
            return Pose(x, box.centery, 0.37), index
        if zone == "casting":
            return Pose(
                1430 + 120 * (not near) + 26 * index, layout.PROMPT.centery, 0.56
            ), 200 + index
        if zone in _OUT_OF_THE_GAME:
            return Pose(layout.PROMPT.centerx, field.centery, 0.001), 0
        anima = _is_anima(sprite)
        peers = [each for each in self.pile(sprite.place) if _is_anima(each) == anima]
        at, shelf = peers.index(sprite), layout.objects(near)
        tilt = _INACTIVE_TILT if isinstance(sprite.marks, UnitView) and sprite.marks.inactive else 0
        if anima:
            x = row(at, len(peers), field.x + 96, shelf.x - 96, 174)
            return Pose(x, field.centery, 0.62 - 0.04 * bool(tilt), tilt), at
        return Pose(
            row(at, len(peers), shelf.x + 64, shelf.right - 64, 120), field.centery, 0.47
        ), at


def _is_anima(sprite: CardSprite) -> bool:
    return sprite.face is not None and catalogue().faces[sprite.face].is_anima


def _state(unit: UnitView | None) -> str | None:
    """The one mark that matters most, where a card has several."""
    if unit is None:
        return None
    marks = {
        "frozen": unit.frozen,
        "inactive": unit.inactive,
        "sheltered": unit.sheltered,
        "used": unit.used,
        "fresh": unit.fresh and unit.power is not None,
    }
    return next((name for name, worn in marks.items() if worn), None)
