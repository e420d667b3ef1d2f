"""Why a seat lost life, told from its own events since the opponent's last turn began."""

from collections.abc import Sequence

from game.client.base.words import Rich, Words
from game.client.table.port import SeatPort
from game.client.table.recap import Moment, their_turn_began
from game.engine.events import CardMoved, Event, TurnBegan
from game.engine.zones import SEAT_NAMES
from game.sakura.catalogue import catalogue
from game.sakura.rules import attack_stats, events
from game.sakura.rules.board import DISTANCE

_RECENT = 250
"""Events enough for most pairs of turns."""
_NO_CHOICE = (attack_stats.TAKES_BOTH, attack_stats.ATTACKER_CHOOSES, attack_stats.NO_AURA_CHOICE)


def recap(words: Words, port: SeatPort) -> list[Moment] | None:
    """It runs on through the seat's own start phase. None until the opponent has had a turn."""
    told = port.events(max(0, port.event_count - _RECENT))
    if (began := their_turn_began(told, port.seat)) is None:
        told = port.events(0)
        if (began := their_turn_began(told, port.seat)) is None:
            return None
    return _Teller(words, port.seat, port.view().areas, told[began:]).moments()


class _Teller:
    def __init__(self, words: Words, seat: int, now: dict[str, int], told: Sequence[Event]) -> None:
        self._words, self._seat, self._told = words, seat, told
        self._life, self._aura = (f"{SEAT_NAMES[seat]}.{name}" for name in ("life", "aura"))
        self._aura_left = now[self._aura] - sum(_gain(event, self._aura) for event in told)
        self._walked = 0
        self._attacks: list[events.AttackView] = []
        self._in_use: list[str] = []
        self._behind: Rich = []
        """The card, twist or mechanism that has just acted without being played."""
        self._fading: str | None = None
        self._phase = "start"
        self._is_my_turn = False
        self._found: list[Moment] = []

    def moments(self) -> list[Moment]:
        for event in self._told:
            if self._is_my_turn and event == events.PhaseBegan("main"):
                break
            self._hear(event)
            self._aura_left += _gain(event, self._aura)
            self._walked += _gain(event, DISTANCE.key)
        return self._found

    def _say(self, key: str, life: int = 0, **values: str | int) -> None:
        self._found.append(Moment(self._words.rich(f"recap.{key}", **values), life))

    def _hear(self, event: Event) -> None:
        words = self._words
        match event:
            case TurnBegan(seat=seat):
                self._is_my_turn = seat == self._seat
            case events.PhaseBegan(phase=phase):
                self._phase, self._behind = phase, []
            case events.CardPlayed(card=card, counts_as=now):
                self._in_use.append(now if now and catalogue().faces[card].stand_in else card)
                self._behind = []
            case CardMoved(source=source) if source.endswith(".in_use"):
                self._in_use, self._behind = self._in_use[:-1], []
            case CardMoved(source=source) if source.endswith(".enhancements"):
                self._behind, self._fading = [], None
            case events.CardTurned(card=card, keyword="disenchant"):
                self._behind, self._fading = words.rich("recap.after.fade", card=card), card
            case events.TwistActed(name=name):
                self._behind = words.rich("recap.after.twist", twist=name)
            case events.Announced(says=says):
                self._behind = words.say(says)
            case events.AttackReached(stage=stage, attack=attack) if attack.seat != self._seat:
                self._attack_reached(stage, attack)
            case events.DamageDealt(seat=seat) if seat == self._seat:
                self._damaged(event)
            case events.TokensMoved(source=self._life, amount=amount, cause=cause):
                if cause != "damage":
                    self._effect("moved", amount, event.set_off_by)
                elif isinstance(event, events.DamageResumed):
                    self._say("resumed", event.damage.life or 0)

    def _attack_reached(self, stage: events.Stage, attack: events.AttackView) -> None:
        if stage == "made" and self._walked and not self._is_my_turn:
            self._say("closer" if self._walked < 0 else "farther", n=abs(self._walked))
            self._walked = 0
        elif stage in ("missed", "cancelled"):
            self._say(stage, card=attack.card)
        elif stage == "hit":
            self._attacks.append(attack)
            if attack_stats.LACERATED in attack.keywords:
                self._say("lacerated", card=attack.card, term="laceration")
        elif stage == "over":
            self._attacks = [each for each in self._attacks if each.card != attack.card]

    def _damaged(self, damage: events.DamageDealt) -> None:
        life, aura = damage.life or 0, self._aura_left
        if damage.harm == "attack" and self._attacks:
            attack = self._attacks[-1]
            numbers = attack_stats.damage_text(attack.aura, attack.life)
            keyword = next((each for each in _NO_CHOICE if each in attack.keywords), None)
            values: dict[str, str | int] = {"card": attack.card, "damage": numbers}
            if not life:
                if damage.aura:
                    self._say("absorbed", 0, n=damage.aura, **values)
            elif attack.aura is None:
                self._say("unblockable", life, **values)
            elif keyword is not None:
                self._say("keyword", life, term=keyword, **values)
            elif attack.aura > aura:
                self._say("too_big", life, need=attack.aura, aura=aura, **values)
            else:
                self._say("chosen", life, aura=aura, **values)
        elif life and damage.harm in ("rebuild", "impatience"):
            self._say(damage.harm, life)
        elif life:
            self._effect("damaged", life, damage.set_off_by)
        elif damage.aura:
            self._effect("worn", 0, damage.set_off_by, n=damage.aura)

    def _effect(self, key: str, life: int, source: str | None, **values: int) -> None:
        """Where the event names no source, what was going on is said."""
        words = self._words
        if source is not None and source != self._fading:
            when = words.rich("recap.after.trigger", card=source)
        elif self._behind:
            when = self._behind
        elif self._in_use:
            when = words.rich("recap.after.card", card=self._in_use[-1])
        else:
            who = self._seat if self._is_my_turn else 1 - self._seat
            when = words.rich("recap.after.phase", who=who, term=f"{self._phase}_phase")
        self._found.append(Moment([*when, " ", *words.rich(f"recap.{key}", **values)], life))


def _gain(event: Event, area: str) -> int:
    if not isinstance(event, events.TokensMoved):
        return 0
    return event.amount * ((event.target == area) - (event.source == area))
