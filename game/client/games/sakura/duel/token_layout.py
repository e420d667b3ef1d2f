"""Where each token of each area or card comes to rest on the duel table."""

from collections.abc import Mapping

from game.client.base import theme
from game.client.cards.sprites import CardSprite, row
from game.client.games.sakura.card_faces import CardPicture
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.arena import Arena
from game.client.games.sakura.duel.cards import counters_on
from game.client.games.sakura.duel.chips import STRIP_PETAL, AreaStrip, Chip
from game.client.games.sakura.duel.petals import Holder, TokenSpot
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules.board import START_LIFE

_PETAL_SIDE = 28


def token_spot(
    arena: Arena,
    strips: Mapping[str, AreaStrip],
    chips: Mapping[str, Chip],
    viewer: int,
    holder: Holder,
    index: int,
    count: int,
) -> TokenSpot:
    if isinstance(holder, CardSprite):
        assert isinstance(holder.picture, CardPicture)
        art = holder.picture.bare_art()
        x = row(index, count, art.left + _PETAL_SIDE, art.right - _PETAL_SIDE, 58)
        colour = theme.AMBER if holder.zone in ("queue", "stranded") else theme.PINK
        # Tokens of a goddess's own kind lie first, since the last are the first to leave.
        own = [each.icon for each, n in counters_on(holder) if each.among_tokens for _ in range(n)]
        colour, icon = (theme.JADE, own[index]) if index < len(own) else (colour, "petal")
        return TokenSpot(holder.to_frame((x, art.centery)), art.h * holder.scale, colour, icon=icon)
    if holder == "distance":
        return TokenSpot(layout.distance_slot(index, count), 52, theme.PINK)
    if holder == "outside":
        return TokenSpot((layout.MIDDLE, -40), 52, theme.WHITE)
    if holder == "dust":
        return TokenSpot(layout.dust_slot(index, count), 34, theme.GREY, 60 + index * 67 % 70)
    if (strip := strips.get(holder)) is not None:
        at = strip.to_frame(strip.slot(index, count))
        return TokenSpot(at, STRIP_PETAL * strip.scale, theme.PINK)
    if (chip := chips.get(holder)) is not None and chip.read_out.token_at:
        at = chip.to_frame(chip.read_out.token_at(chip.known))
        return TokenSpot(at, STRIP_PETAL * chip.scale, theme.PINK)
    if chip is not None and (line := chip.read_out.token_rows.get(holder[2:])):
        at = chip.to_frame((line.first[0] + index * line.pitch, line.first[1]))
        icon = catalogue().areas[holder[2:]].icon
        return TokenSpot(at, line.size * chip.scale, line.colour, icon=icon)
    name, _, area = holder.partition(".")
    if area not in ("life", "flare", "aura"):
        raise LookupError(f"the table has no place for the area {holder}")
    seat = SEAT_NAMES.index(name)
    mine = seat == viewer
    if area == "life":
        return TokenSpot(layout.life_slot(index, max(count, START_LIFE), mine), 56, theme.PINK)
    if area == "flare":
        return TokenSpot(layout.flare_slot(index, count, mine), 34, theme.AMBER)
    duellist = arena.duellists[seat]
    slots = duellist.aura_spaces(count)
    turn = duellist.aura_turn(index, slots)
    return TokenSpot(duellist.aura_slot(index, slots), 46, theme.BLUE, turn)
