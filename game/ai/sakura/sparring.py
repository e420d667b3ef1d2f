"""The sparring partner of the lessons, who attacks whenever she can get into range.

`greedy` looks one move ahead, so it never takes two steps for the sake of an attack, and can stand
out of range for a whole game. She walks up to her attacks and spends nothing on defence, which
keeps a beginner's duel short, lively and winnable. She reads only her own cards and the table.
"""

from typing import Any, NamedTuple

from game.engine.decisions import END, Move
from game.engine.match import Match
from game.engine.zones import SEAT_NAMES
from game.sakura.rules.attack_stats import AttackStats
from game.sakura.rules.board import SPECIALS
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import SPECIAL, Face
from game.sakura.rules.views import View

_HAND_LIMIT = 2


class _Walk(NamedTuple):
    """The way to the nearest distance at which a card attacks."""

    steps: int
    closer: bool
    face: Face


def sparring_move(match: Match[Any]) -> Move | None:
    """None outside her main phase, where `greedy` answers for her."""
    decision, duel = match.decision, match.game
    assert decision is not None and isinstance(duel, Duel)
    if decision.kind != "main":
        return None
    turn = _Turn(duel, decision.seat, decision.options)
    return turn.attack() or turn.step() or turn.spare_card() or END


class _Turn:
    def __init__(self, duel: Duel, seat: int, options: tuple[Move, ...]) -> None:
        self.seat, self.options = seat, options
        self.view: View = duel.view(seat)
        self.hand = [card.face for card in duel.hand(seat)]
        specials = [card.face for card in duel.state.piles.by_place.get(SPECIALS.places[seat], ())]
        flare = self._tokens("flare", seat)
        ready = [face for face in specials if (face.cost or 0) <= flare]
        self.attacks = {face: face.stats for face in self.hand + ready if face.stats}

    def attack(self) -> Move | None:
        """The lightest first, to wear down the aura. A special waits until it would take life."""
        aura = self._tokens("aura", 1 - self.seat)
        for face, stats in sorted(self.attacks.items(), key=lambda each: _weight(*each)):
            move = Move("full" if face.subtype == "full_power" else "play", (face.id,))
            if move in self.options and not (face.back == SPECIAL and _is_blocked(stats, aura)):
                return move
        return None

    def step(self) -> Move | None:
        """Toward the nearest attack. She gives no ground unless she can strike this turn."""
        for steps, closer, face in sorted(self._walks(), key=lambda walk: walk.steps):
            spare = [each for each in self.hand if each is not face]
            spare.sort(key=lambda each: each.stats is not None)
            is_in_time = steps <= self.view.sides[self.seat].vigor + len(spare)
            if not (closer or is_in_time):
                continue
            if not is_in_time and len(self.hand) <= _HAND_LIMIT:
                spare = []
            # With a full aura, Focus makes the room that Advance needs.
            verbs = ("advance", "focus") if closer else ("breakaway", "retreat")
            for verb in verbs:
                if move := self._paid(verb, spare):
                    return move
        return None

    def spare_card(self) -> Move | None:
        """A card that the hand limit would take is played if it is an enhancement, or covered."""
        if len(self.hand) <= _HAND_LIMIT:
            return None
        plays = (Move("play", (face.id,)) for face in self.hand if face.type == "enhancement")
        idle = sorted(self.hand, key=lambda face: face.stats is not None)
        covers = (Move(verb, (idle[0].id,)) for verb in ("focus", "recover"))
        return next((move for move in (*plays, *covers) if move in self.options), None)

    def _walks(self) -> list[_Walk]:
        distance, aura = self.view.distance, self._tokens("aura", 1 - self.seat)
        walks = []
        for face, stats in self.attacks.items():
            reach = [each for each in stats.range if each >= min(distance, self.view.mastery)]
            waits = face.back == SPECIAL and (face.subtype or _is_blocked(stats, aura))
            if reach and distance not in reach and not waits:
                goal = min(reach, key=lambda each: abs(each - distance))
                if goal < distance or face.subtype != "full_power":
                    walks.append(_Walk(abs(goal - distance), goal < distance, face))
        return walks

    def _paid(self, verb: str, spare: list[Face]) -> Move | None:
        ways = (Move(verb), *(Move(verb, (face.id,)) for face in spare))
        return next((move for move in ways if move in self.options), None)

    def _tokens(self, area: str, seat: int) -> int:
        return self.view.areas[f"{SEAT_NAMES[seat]}.{area}"]


def _weight(face: Face, stats: AttackStats) -> tuple[bool, bool, int]:
    return face.subtype != "full_power", face.back == SPECIAL, stats.aura or 0


def _is_blocked(stats: AttackStats, aura: int) -> bool:
    return stats.life is None or (stats.aura is not None and stats.aura <= aura)
