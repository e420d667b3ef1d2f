"""Where each token of each area or card comes to rest on the duel table."""

from game.client.base import theme
from game.client.cards.sprites import CardSprite, row
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.arena import Arena
from game.client.games.sakura.duel.petals import Holder, TokenSpot
from game.engine.zones import SEAT_NAMES
from game.sakura.rules.board import AURA_CAP, START_LIFE


def token_spot(arena: Arena, viewer: int, holder: Holder, index: int, count: int) -> TokenSpot:
    if isinstance(holder, CardSprite):
        x = row(index, count, 50, 190, 58)
        colour = theme.AMBER if holder.zone in ("queue", "stranded") else theme.PINK
        return TokenSpot(holder.to_world((x, 126)), 76 * holder.scale, colour)
    if holder == "distance":
        return TokenSpot(layout.distance_slot(index, count), 52, theme.PINK)
    if holder == "outside":
        return TokenSpot((layout.MIDDLE, -40), 52, theme.WHITE)
    if holder == "dust":
        return TokenSpot(layout.dust_slot(index, count), 34, theme.GREY, 60 + index * 67 % 70)
    seat, zone = SEAT_NAMES.index(holder[0]), holder[2:]
    mine = seat == viewer
    if zone == "life":
        return TokenSpot(layout.life_slot(index, max(count, START_LIFE), mine), 56, theme.PINK)
    if zone == "flare":
        return TokenSpot(layout.flare_slot(index, count, mine), 34, theme.AMBER)
    duellist, slots = arena.duellists[seat], max(count, AURA_CAP)
    turn = -duellist.facing * layout.aura_angle(index, slots)
    return TokenSpot(layout.aura_slot(index, slots, duellist.x, mine), 46, theme.BLUE, turn)
