"""The duel in words: log lines, and the numbers of attacks."""

from game.client.base.words import Rich, Words
from game.client.table.forfeits import victory_line
from game.engine.events import (
    CardMoved,
    CardsShown,
    Event,
    Explained,
    GameEnded,
    TraitChanged,
    TurnBegan,
)
from game.engine.zones import SEAT_NAMES, CardView
from game.glossary import glossary
from game.sakura.catalogue import catalogue
from game.sakura.rules import events
from game.sakura.rules.attack_stats import damage_text, range_text
from game.sakura.rules.views import View

_CARD_MOVES = {
    ("deck", "hand"): "drew",
    ("deck", "queue"): "queued",
    ("weak", "queue"): "queued",
    ("strong", "queue"): "queued",
    ("hand", "covered"): "covered",
    ("hand", "discard"): "discarded",
    ("queue", "discard"): "discarded",
    ("hand", "deck"): "under_deck",
    ("deck", "covered"): "covered",
    ("discard", "covered"): "covered",
    ("deck", "discard"): "discarded",
    ("covered", "discard"): "discarded",
    ("sealed", "discard"): "discarded",
}
_ARRIVALS = {
    "sealed": "sealed",
    "removed": "removed",
    "unpicked": "unpicked",
    "hand": "to_hand",
    "queue": "to_hand",
    "specials": "gained",
}
_DEPARTURES = {"discard": "discarded", "covered": "covered"}
"""For a card that comes straight from a goddess's zone."""
_UNTOLD = (("used", "specials"), ("discard", "deck"), ("covered", "deck"))
"""A Resurgence and a rebuild have lines of their own."""
_NAMED_HARMS = ("impatience", "rebuild")
_TOLD_CAUSES = ("arrow", "effect", "cost", "charge")


def describe(words: Words, event: Event) -> Rich | None:
    match event:
        case TurnBegan(seat=seat, turn=turn):
            return words.rich("log.turn", who=seat, turn=turn)
        case Explained(seat=seat, reason=reason):
            return [*words.rich("log.reason", who=seat), *words.say(reason)]
        case TraitChanged(seat=seat, name=name, value=int(value)) if _is_logged(name):
            return words.rich("log.gauge", who=seat, term=name, n=value)
        case events.CounterChanged(card=CardView(face=str(card)), name=name, count=count):
            term = catalogue().counters[name].term
            return words.rich("log.counter", card=card, term=term, n=count)
        case events.Announced(says=says):
            return words.say(says)
        case events.CardPlayed(seat=seat, card=card, how=how, counts_as=now):
            card = now if now and catalogue().faces[card].stand_in else card
            return words.rich(f"log.played.{how}", who=seat, card=card)
        case events.ResolutionReplaced(card=card, by=by):
            return words.rich("log.replaced", card=card, card_by=by)
        case events.BasicActionTaken(seat=seat, action=action):
            return words.rich("log.basic", who=seat, term=action)
        case events.AttackReached(stage=stage, attack=attack):
            if stage in ("hit", "over") or (stage == "made" and not attack.generated):
                return None
            return words.rich(f"log.attack.{stage}", card=attack.card, **_numbers(attack))
        case events.DamageDealt():
            return _damage(words, event)
        case events.DamageResumed(damage=damage):
            return _damage(words, damage) + words.rich("log.resumed")
        case events.TokensMoved() if event.cause in _TOLD_CAUSES:
            return flow(words, event)
        case events.VigorChanged(seat=seat, vigor=vigor, by=by):
            return words.rich("log.vigor", who=seat, by=f"{by:+}", n=vigor)
        case events.FlinchChanged(seat=seat, flinch=flinch):
            return words.rich("log.flinched" if flinch else "log.unflinched", who=seat)
        case events.TwistActed(name=name):
            return words.rich("twists.acted", twist=name)
        case events.Rebuilt(seat=seat):
            return words.rich("log.rebuilt", who=seat)
        case events.CardTurned(card=card, keyword=keyword):
            return words.rich(f"log.{keyword}", card=card)
        case CardMoved():
            return _card_move(words, event)
        case CardsShown(seat=seat, cards=cards):
            shown = (words.of(words.card_name(c.face)) for c in cards if c.face)
            names = words.record.list_separator.join(shown)
            return words.rich("log.shown" if names else "log.shown_empty", who=seat, names=names)
        case GameEnded(result=result):
            return victory_line(words, result)
    return None


def flow(words: Words, move: events.TokensMoved) -> Rich:
    """One arrow, with the owner of each end that has one."""

    def end(spot: str | CardView) -> Rich:
        if isinstance(spot, CardView):
            return words.rich("log.card", card=spot.face) if spot.face else words.link("special")
        if "." not in spot:
            return words.link(spot)
        return words.rich("log.area", who=SEAT_NAMES.index(spot[0]), term=spot[2:])

    return [*end(move.source), " → ", *end(move.target), *words.rich("log.amount", n=move.amount)]


def attack_numbers(words: Words, attack: events.AttackView) -> Rich:
    line = words.rich("table.attack", **_numbers(attack))
    for keyword in attack.keywords:
        if keyword in glossary("sakura"):
            line += [" · ", *words.link(keyword)]
    return line


def boosts(words: Words, view: View) -> Rich:
    """What waits for the next attack. Only the turn's player can have anything waiting."""
    parts: Rich = []
    for boost in view.sides[view.active].boosts:
        change = boost.change
        if change.aura or change.life:
            parts.append(f" {change.aura:+}/{change.life:+}")
        for keyword in change.gains:
            parts += [" ", *words.link(keyword)]
        for side, amount in (("near", change.extend_near), ("far", change.extend_far)):
            if amount:
                parts += [" ", *words.rich(f"table.extend_{side}", n=amount)]
        if boost.other_than is not None:
            parts += [" ", *words.rich("table.boost_source", card=boost.source)]
    return parts and [*words.rich("table.next_attack"), *parts]


def _is_logged(trait: str) -> bool:
    return trait in catalogue().traits and catalogue().traits[trait].logged


def _damage(words: Words, damage: events.DamageDealt) -> Rich:
    aura, life, harm = damage.aura, damage.life, damage.harm
    if damage.flare is not None:
        return words.rich("log.damage.flare", who=damage.seat, flare=damage.flare)
    side = "life" if aura is None else "aura" if life is None else "both"
    line = words.rich(f"log.damage.{side}", who=damage.seat, aura=aura or 0, life=life or 0)
    return line + (words.rich("log.harm", term=harm) if harm in _NAMED_HARMS else [])


def _numbers(attack: events.AttackView) -> dict[str, str]:
    damage = damage_text(attack.aura, attack.life, attack.keywords)
    return {"range": range_text(attack.range), "damage": damage}


def _card_move(words: Words, move: CardMoved) -> Rich | None:
    if move.card.face is not None and catalogue().faces[move.card.face].stand_in:
        return None  # The card that it stands for follows it.
    zones, who = (move.source[2:], move.target[2:]), SEAT_NAMES.index(move.target[0])
    name = _CARD_MOVES.get(zones) or _ARRIVALS.get(zones[1])
    if zones[0] in catalogue().zones:
        name = name or _DEPARTURES.get(zones[1])
    if hers := catalogue().zones.get(zones[1]):
        name = hers.log.get(zones[0]) or hers.log.get(None)
    if zones[1] == "deck" and move.top:
        name = "topped"
    elif zones in _UNTOLD:
        return None
    elif zones[1] == "deck":
        name = "under_deck"
    if name is None or (move.card.face and catalogue().faces[move.card.face].stand_in):
        return None
    if move.card.face is not None:
        return words.rich(f"log.{name}", who=who, card=move.card.face)
    if by_back := catalogue().classes[move.card.back].log_unseen:
        return words.rich(f"log.unseen.{by_back}", who=who, term=hers.term if hers else zones[1])
    return words.rich(f"log.unseen.{name}", who=who)
