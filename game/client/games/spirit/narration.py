"""Play Spirit in words: the lines of its log."""

from collections.abc import Callable, Mapping

from game.client.base.words import Rich, Words
from game.client.table.forfeits import victory_line
from game.engine.events import CardMoved, Event, GameEnded, TurnBegan
from game.engine.zones import SEAT_NAMES, CardView
from game.spirit import events

_CARD_MOVES = {
    ("deck", "hand"): "drew",
    ("hand", "mana"): "mana",
    ("deck", "mana"): "mana",
    ("hand", "boosted"): "boost",
    ("boosted", "vanished"): "vanished",
    ("deck", "graveyard"): "burnt",
    ("deck", "field"): "summoned",
    ("supply", "field"): "summoned",
    ("graveyard", "field"): "revived",
    ("graveyard", "hand"): "to_hand",
    ("field", "hand"): "to_hand",
    ("field", "deck"): "to_deck",
}


_OWNED = (events.EffectActivated, events.Blocked, events.Destroyed, events.Withstood)


class Narrator:
    """Is told every event in order, and so knows the form that each card had at the time."""

    def __init__(self, words: Words, units: Mapping[int, events.UnitView]) -> None:
        self._words = words
        self._forms = {tag: unit.face for tag, unit in units.items()}

    def describe(self, event: Event) -> Rich | None:
        """A line that names only a card says first whose it is, as both sides may have one."""
        line = _describe(self._words, event, self._form)
        if isinstance(event, events.UnitChanged):
            self._forms[event.card.tag] = event.after.face
        elif isinstance(event, CardMoved):
            self._forms.pop(event.card.tag, None)
        if line and isinstance(event, _OWNED):
            return self._words.rich("log.reason", who=event.seat) + line
        return line

    def _form(self, card: CardView) -> str | None:
        return self._forms.get(card.tag, card.face)


def _describe(words: Words, event: Event, form: Callable[[CardView], str | None]) -> Rich | None:
    def line(key: str, **values: str | int | None) -> Rich:
        return words.rich(f"spirit.log.{key}", **{k: v for k, v in values.items() if v is not None})

    match event:
        case TurnBegan(seat=seat, turn=turn):
            return words.rich("log.turn", who=seat, turn=turn)
        case GameEnded(result=result) if result.winner is not None:
            return victory_line(words, result)
        case CardMoved(card=card, source=source, target=target):
            name = _CARD_MOVES.get((source[2:], target[2:]))
            who = SEAT_NAMES.index(source[0])
            return (
                line(name if card.face else "drew_unseen", who=who, card=form(card))
                if name
                else None
            )
        case events.CardPlayed(seat=seat, card=card, emergency=emergency):
            return line("emergency" if emergency else "played", who=seat, card=form(card))
        case events.EffectActivated(face=face, timing=timing, target=target):
            if target is not None and target.face is not None:
                return line("picked", card=face, card_target=form(target))
            return None if timing == "cast" else line("activated", card=face)
        case events.AttackDeclared(seat=seat, attacker=attacker, target=None):
            return line("attack", card=form(attacker), who=1 - seat)
        case events.AttackDeclared(attacker=attacker, target=target) if target:
            return line("attack_at", card=form(attacker), card_target=form(target))
        case events.Blocked(blocker=blocker):
            return line("blocked", card=form(blocker))
        case events.Battled(powers=powers):
            return line("battle", attacker=powers[0], defender=powers[1])
        case events.AttackEnded(outcome="stopped"):
            return line("stopped")
        case events.Destroyed(card=card, cause=cause):
            return line(f"destroyed.{cause}", card=form(card))
        case events.Withstood(card=card):
            return line("withstood", card=form(card))
        case events.LifeChanged(seat=seat, life=life, by=by) if by:
            return line("gained" if by >= 0 else "lost", who=seat, n=abs(by), life=life)
        case events.DeckRanOut(seat=seat):
            return line("deck_out", who=seat)
        case events.UnitChanged(before=before, after=after) if before:
            name = change_of(before, after)
            values = {"card": before.face, "card_form": after.face, "power": after.power}
            return line(name, **values) if name else None
    return None


def change_of(before: events.UnitView, after: events.UnitView) -> str | None:
    """The change to a card on the field that is worth telling, if any."""
    changes = {
        "transformed": after.face != before.face,
        "purified": after.purified and not before.purified,
        "frozen": after.frozen and not before.frozen,
        "thawed": before.frozen and not after.frozen,
        "power": after.power != before.power,
    }
    return next((name for name, happened in changes.items() if happened), None)
