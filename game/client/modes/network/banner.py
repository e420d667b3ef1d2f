"""A line over every screen of a game, while the link is down or a rematch is on offer."""

from game.client.base import theme
from game.client.base.words import Words
from game.client.modes.network.wording import other_of
from game.client.ui.context import Context
from game.client.ui.widgets import glyph, label
from game.engine.words import phrase
from game.network.addresses import spaced
from game.network.host import Host
from game.network.party import Party, Status
from game.scene import WIDTH, Panel

_WIDTH, _HEIGHT = 860, 52


def news(words: Words, party: Party) -> str:
    """Empty while all is well."""
    if (agenda := party.agenda) is None:
        return ""
    name, seat = other_of(words, party.game), party.game.seat
    if isinstance(party, Host) and party.door.code is not None:
        address, code = str(party.addresses[0]), spaced(party.door.code)
        return words("network.banner.code", address=address, code=code)
    if party.status is Status.LEFT:
        return words("network.banner.gone" if agenda.is_over else "network.banner.left", name=name)
    if party.status is not Status.LINKED:
        notice = party.notice or phrase("network.banner.lost", name=name)
        return words(notice.key, **notice.values)
    if (offer := agenda.offer_of(1 - seat)) is not None:
        return words("network.banner.offered", name=name, kind=words(f"network.rematch.{offer}"))
    return "" if agenda.offer_of(seat) is None else words("network.banner.asked", name=name)


class Banner(Panel):
    inert = True

    def __init__(self, app: Context, text: str, y: float) -> None:
        super().__init__(_WIDTH, _HEIGHT, theme.SOLID_LACQUER, radius=26, border=theme.EMBER)
        self.position, self.anchor, self.name = (WIDTH / 2, y), (0.5, 0), "link"
        self.add(glyph("hourglass", 30, 34, _HEIGHT / 2, theme.EMBER))
        middle, room = _WIDTH / 2 + 18, _WIDTH - 84
        self.add(label(app, text, middle, _HEIGHT / 2, 24, align="centre", width=room))
