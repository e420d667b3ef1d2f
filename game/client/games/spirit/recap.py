"""Why a seat lost life in the opponent's last turn of Play Spirit, told from its own events."""

from game.client.base.words import Words
from game.client.table.port import SeatPort
from game.client.table.recap import Moment, their_turn_began
from game.engine.events import CardMoved, TurnBegan
from game.engine.zones import SEAT_NAMES
from game.spirit import events
from game.spirit.catalogue import catalogue


def recap(words: Words, port: SeatPort) -> list[Moment] | None:
    """None until the opponent has had a turn."""
    told, seat, first = port.events(0), port.seat, port.first_view()
    if (began := their_turn_began(told, seat)) is None:
        return None
    field = f"{SEAT_NAMES[seat]}.field"
    units: dict[int, events.UnitView] = dict(first.units)
    mine = {card.tag for card in first.piles[field]}
    chain: list[str] = []
    attacker: events.UnitView | None = None
    found: list[Moment] = []

    def say(key: str, life: int = 0, **values: str | int) -> None:
        if at >= began:
            found.append(Moment(words.rich(f"spirit.recap.{key}", **values), life))

    for at, event in enumerate(told):
        match event:
            case TurnBegan() if at > began:
                break
            case events.UnitChanged(card=card, after=after):
                units[card.tag] = after
            case CardMoved(card=card, source=source, target=target) if field in (source, target):
                mine = mine | {card.tag} if target == field else mine - {card.tag}
            case events.EffectActivated(face=face):
                chain.append(face)
            case events.EffectResolved():
                del chain[-1:]
            case events.AttackDeclared(attacker=card):
                attacker = units.get(card.tag)
            case events.Blocked(seat=who, blocker=card) if who == seat and attacker:
                say("blocked", card=attacker.face, card_blocker=units[card.tag].face)
            case events.Destroyed(seat=who, card=card) if who == seat and card.tag in units:
                say("destroyed", card=units[card.tag].face)
            case events.LifeChanged(seat=who, by=by) if who == seat and by < 0:
                if chain:
                    say("effect", -by, card=chain[-1])
                elif attacker is not None:
                    why = _why_unblocked(attacker, [units[tag] for tag in mine if tag in units])
                    say(why, -by, card=attacker.face)
    return found


def _why_unblocked(attacker: events.UnitView, mine: list[events.UnitView]) -> str:
    if _has(attacker, "unblockable"):
        return "unblockable"
    able = (u for u in mine if u.power is not None and not (u.inactive or _has(u, "cannot_block")))
    return "let_through" if any(able) else "no_blocker"


def _has(unit: events.UnitView, keyword: str) -> bool:
    keywords = catalogue().faces[unit.face].keywords
    return keyword in keywords and (not unit.purified or "unaffected" in keywords)
