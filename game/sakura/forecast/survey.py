"""Making a seat's `Outlook` from a duel, with no look at anything that it may not know."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.engine.hooks import Lasting
from game.engine.zones import SEATS
from game.sakura.automa import kit
from game.sakura.catalogue import catalogue
from game.sakura.forecast import twists
from game.sakura.forecast.amounts import Reader, value
from game.sakura.forecast.blows import Blows, Cards, for_the_other_side, sides
from game.sakura.forecast.declarations import UNDECLARED, Effect, declaration, declared, each_of
from game.sakura.forecast.holdings import Holding, Holdings
from game.sakura.forecast.outlook import CERTAIN, NO_BLOW, Blow, Outlook, Threat, together
from game.sakura.rules import card_play, endings, hooks
from game.sakura.rules.attack_stats import LACERATED, TRACKING
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DISTANCE,
    DISTANCE_CAP,
    DUST,
    ENHANCEMENTS,
    FLARE,
    LIFE,
    REMOVED,
    SET_ASIDE,
    SPECIALS,
    UNPICKED,
    VIGOR_CAP,
)
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import ALL_OUT, SPECIAL, TERMINAL, Card, Face
from game.sakura.rules.turn import THIS_TURN
from game.sakura.rules.twist_schema import TwistRule

_BYSTANDERS = frozenset(
    (
        *(hooks.NOTE_MOVE, hooks.NOTE_TURN, hooks.NOTE_ATTACK, hooks.NOTE_ARROW, hooks.OUTLOOK),
        *(hooks.AIM, hooks.EXTRA_MOVES, hooks.OTHER_PLAYS, hooks.HAND_SIZE),
    )
)
"""Hooks through which no text can spoil a printed attack or a step."""


_OUT_OF_REACH = (UNPICKED, SET_ASIDE, REMOVED)


def outlook(duel: Duel, seat: int) -> Outlook | None:
    """None unless it is the seat's own turn."""
    state = duel.state
    if state.active != seat or state.result is not None:
        return None
    return _Survey(duel, seat).outlook()


class _Survey:
    def __init__(self, duel: Duel, seat: int) -> None:
        self._duel, self._state, self._seat, self._foe = duel, duel.state, seat, 1 - seat
        self._held = held = Holdings(duel, seat)
        state = duel.state
        cards = sorted(state.piles.all(), key=lambda card: card.face.id)
        self._theirs = [card.face for card in cards if card.owner != seat]
        own = [card for card in cards if card.owner == seat]
        mine = [card.face for card in own if state.piles.place(card).zone is not UNPICKED]
        possible = {each.face for each in held.found} | {
            card.face
            for card in cards
            if state.piles.knows(seat, card) and state.piles.place(card).zone not in _OUT_OF_REACH
        }
        in_game = [face for face in self._theirs if face in possible or face.is_component]
        effects = [effect for face in (*in_game, *mine) for effect in _effects(face)]
        has_twists = bool(state.twists(seat) or state.twists(self._foe))
        can_draw = has_twists or any(e.draws for face in in_game for e in _effects(face))
        fades = has_twists or any(each.hastens for each in effects) or self._may_run_dry(in_game)
        found = Cards(in_game, self._theirs, mine, [card.face for card in own])
        self._blows = Blows(Reader(duel, self._foe, can_draw=can_draw), found, fades_at_once=fades)
        found = Cards(mine, mine, in_game, self._theirs)
        self._own_blows = Blows(Reader(duel, seat), found, fades_at_once=True)

    def _may_run_dry(self, faces: list[Face]) -> bool:
        """Whether their dust and aura could both be empty, so that a charge comes to nothing."""
        tokens, others = self._state.tokens, self._held.cards - 1
        charges = [face.charge or 0 for face in faces if face.subtype != "full_power"]
        drained = sum(sorted([*charges, *[2] * others], reverse=True)[:others]) + VIGOR_CAP
        return tokens[DUST] + tokens[AURA[self._foe]] <= drained

    def outlook(self) -> Outlook:
        duel, state, seat, foe, held = self._duel, self._state, self._seat, self._foe, self._held
        threats = [threat for each in self._holdings() for threat in self._threats(each)]
        threats += [*self._rules(), *self._reactions()]
        lying = list(self._lying(hastened=False))
        if any(threat.ceiling.hastens for threat in threats + lying):
            lying = list(self._lying(hastened=True))
        threats = [threat for threat in threats + lying if threat.ceiling != NO_BLOW]
        first: dict[str, int] = {}
        for at, threat in enumerate(threats):
            if not threat.in_force:
                first.setdefault(threat.name, at)
        vigor = state.vigor[foe]
        if held.has_upkeep and not state.flinch[foe]:
            vigor = min(VIGOR_CAP, vigor + 1)
        if held.is_automa:
            vigor += state.trait(kit.MOVEMENT, foe)
        return Outlook(
            life=state.tokens[LIFE[seat]],
            aura=state.tokens[AURA[seat]],
            cards=held.cards,
            vigor=vigor,
            flare=state.tokens[FLARE[foe]] + held.free_flare,
            their_aura=state.tokens[AURA[foe]],
            mastery=duel.mastery,
            farthest=max(DISTANCE_CAP, duel.distance),
            threats=tuple(threats),
            limits=held.limits | {"terminal": 1},
            hands=tuple(
                tuple(sorted(first[face.id] for face in hand if face.id in first))
                for hand in held.hands
            ),
            is_calm=self._is_calm(),
            queue=self._queue(first) if held.is_automa else None,
            is_spared=endings.spared_by(duel, seat) is not None,
        )

    def _queue(self, first: dict[str, int]) -> tuple[int, ...]:
        names = [card.face.id for card in self._state.piles(kit.QUEUE, self._foe)]
        stop = next((at for at, name in enumerate(names) if name not in first), len(names))
        return tuple(first[name] for name in names[:stop])

    def _holdings(self) -> list[Holding]:
        """With the cards that come back, that need not be held, and that others bring."""
        found, tokens = list(self._held.found), self._state.tokens
        for card in self._held.used():
            if declaration(card.face).returns:
                found.append(Holding(card.face, 0, tokens=tokens.get(card, 0)))
        for face in () if self._held.is_automa else dict.fromkeys(self._theirs):
            if declaration(face).anywhere:
                usual = [each for each in found if each.face is face]
                found = [each for each in found if each.face is not face]
                chance = max((each.chance for each in usual), default=0)
                found.append(Holding(face, chance, cards=face.subtype != "full_power"))
        lying = [Holding(c.face, 0, tokens=tokens.get(c, 0)) for c in self._face_up(self._foe)]
        bringers = found + lying
        for each in bringers:  # The list grows as it is read.
            entry, reader = declaration(each.face), self._blows.reader._replace(tokens=each.tokens)
            for key in entry.brings if entry.brings and value(entry.brings_if, reader) else ():
                face = catalogue().faces[declared().ids[each.face.home, key]]
                if all(face is not other.face for other in found):
                    found.append(Holding(face, 0, cards=face.back != SPECIAL))
                    bringers.append(found[-1])
        return found

    def _threats(self, holding: Holding) -> Iterator[Threat]:
        face, blows, is_automa = holding.face, self._blows, self._held.is_automa
        entry, reader = declaration(face), blows.reader._replace(tokens=holding.tokens)
        if not value(entry.needs, reader):
            return
        ceiling, plain, limits = (
            blows.played(face, holding.tokens),
            blows.plain(self._side_up(face)),
            holding.limits,
        )
        if TERMINAL in face.keywords and not is_automa:  # Nothing that it gives can be spent.
            ceiling, plain = (replace(b, actions=0, draws=0, flare=0) for b in (ceiling, plain))
            limits += ("terminal",)
        threat = Threat(
            face.id,
            ceiling,
            plain,
            backs=entry.backs,
            flare_needed=holding.flare_needed,
            chance=holding.chance,
            cards=int(holding.cards),
            cost=(holding.price or 0) if is_automa else blows.cost(face),
            full_power=face.subtype == "full_power" and not is_automa,
            limits=limits,
            exact=_exactness(face) if holding.chance == CERTAIN else "no",
        )
        yield threat
        again = replace(threat, plain=NO_BLOW, chance=0, limits=(), exact="no")
        yield from [again] * (value(entry.times, reader) - 1)
        if ALL_OUT in face.keywords and not is_automa:
            blow = blows.played(face, holding.tokens, all_out=True)
            yield replace(again, ceiling=blow, full_power=True, limits=holding.limits)
        if entry.provoked:
            yield Threat(face.id, blows.of(entry.provoked), in_force=True, provoked=True)

    def _side_up(self, face: Face) -> Face:
        """Which side of a two-sided card counts is public, wherever the card lies."""
        cards = self._state.piles.all() if face.reverse else ()
        card = next((c for c in cards if c.face is face and c.owner == self._foe), None)
        return face if card is None else self._duel.face(card)

    def _face_up(self, seat: int) -> list[Card]:
        """A seat's cards that both players see, and whose text is or may come to be in force."""
        piles = self._state.piles
        return [
            card
            for zone in self._state.zones(seat)
            if not zone.places[seat].hidden_from
            for card in piles(zone, seat)
            if zone is ENHANCEMENTS
            or any(zone is where for side in sides(card.face) for where, _ in side.standing)
        ]

    def _lying(self, *, hastened: bool) -> Iterator[Threat]:
        for seat in SEATS:
            blows = self._blows if seat == self._foe else self._own_blows
            for card in self._face_up(seat):
                tokens = self._state.tokens.get(card, 0)
                in_play = self._state.piles.place(card).zone is ENHANCEMENTS
                for face in sides(card.face):
                    entry = declaration(face)
                    fading = blows.fading(face, tokens) if in_play else NO_BLOW
                    due = fading if tokens <= 1 else NO_BLOW
                    fading = fading if hastened else due
                    if seat == self._foe:
                        held = together(
                            (blows.of(entry.held, tokens), blows.of(entry.start, tokens))
                        )
                        plain = together((Blow(held.hits), replace(due, unbounded=False, picks=())))
                        yield Threat(card.face.id, together((held, fading)), plain, in_force=True)
                        provoked = blows.of(entry.provoked, tokens)
                        yield Threat(card.face.id, provoked, in_force=True, provoked=True)
                    else:
                        held = Blow(blows.of(entry.held, tokens).hits)
                        start = Blow(away=blows.of(entry.start, tokens).away)
                        blow = for_the_other_side(together((held, start, fading)))
                        blow = together((blow, blows.of(entry.own, tokens)))
                        yield Threat(card.face.id, blow, in_force=True)

    def _rules(self) -> Iterator[Threat]:
        """Mechanisms, twists, and effects that outlast this turn."""
        duel, state = self._duel, self._state
        for lasting in state.lasting:
            rule = lasting.rule
            if isinstance(rule, TwistRule):
                for provoked in (False, True):
                    blow = twists.blow_of(
                        duel, rule.twist, lasting.seat, self._seat, provoked=provoked
                    )
                    yield Threat(
                        rule.twist.id, blow, source="twist", in_force=True, provoked=provoked
                    )
            elif lasting.until != THIS_TURN or rule.name in declared().rules:
                entry = declared().rules.get(rule.name, UNDECLARED)
                threat = Threat(rule.name, NO_BLOW, source="goddess", in_force=True)
                if lasting.card is not None:
                    threat = replace(threat, name=lasting.card.face.id, source="card")
                if lasting.seat == self._seat:
                    yield replace(threat, ceiling=self._own_blows.of(entry.own))
                else:
                    yield replace(threat, ceiling=self._blows.of(entry.start))
                    yield replace(threat, ceiling=self._blows.of(entry.provoked), provoked=True)
        # The distance may go back to its tokens. At full vigor the automa gains an action.
        is_restless = self._held.is_automa and state.vigor[self._foe] == VIGOR_CAP
        slack = Blow(moves=abs(duel.distance - state.tokens[DISTANCE]), actions=int(is_restless))
        yield Threat("", slack, source="goddess", in_force=True)

    def _reactions(self) -> Iterator[Threat]:
        duel, seat, blows = self._duel, self._seat, self._own_blows
        cards = duel.hand(seat) + duel.beside_hand(seat) + self._state.piles(SPECIALS, seat)
        cards += tuple(card for card in self._face_up(seat) if card.face.back == SPECIAL)
        if any(declaration(card.face).draws for card in cards):
            cards += self._state.piles(DECK, seat)
        for card in sorted(cards, key=lambda card: card.face.id):
            if card_play.is_reaction(duel, seat, card) or hooks.MAY_REACT in card.face.own:
                blow = for_the_other_side(blows.played(card.face))
                blow = together((blow, blows.of(declaration(card.face).backfire)))
                yield Threat(card.face.id, blow, in_force=True, provoked=True)

    def _is_calm(self) -> bool:
        state, foe = self._state, self._foe
        if self._duel.beside_hand(foe):  # They pay for no steps, though counted as held.
            return False
        if self._held.must_rebuild and not self._held.is_automa:
            stock = sum(len(state.piles(zone, foe)) for zone in (DECK, DISCARD, COVERED))
            if stock < self._held.draws or state.tokens[LIFE[foe]] <= 1:
                return False
        return not any(
            hooks.DISENCHANT in card.face.own and state.tokens.get(card, 0) <= 1
            for card in state.piles.both(ENHANCEMENTS)
        ) and all(
            hook in _BYSTANDERS or listener.quiet or self._stands_aside(seat, source)
            for hook, heard in self._duel.listeners.items()
            for listener, seat, source in heard
        )

    def _stands_aside(self, seat: int, source: Card | Lasting) -> bool:
        """Text in a hidden pile only ever offers its player something more."""
        if isinstance(source, Lasting):
            entry = declared().rules.get(source.rule.name, UNDECLARED)
        elif self._state.piles.place(source).hidden_from:
            return True
        else:
            entry = declaration(source.face)
        return bool(value(entry.calm, Reader(self._duel, seat)))


def _effects(face: Face) -> tuple[Effect, ...]:
    entry = declaration(face)
    return (entry, *each_of(entry.start), *each_of(entry.fade))


def _exactness(face: Face) -> Literal["no", "last", "yes"]:
    entry = declaration(face)
    text = set(face.own) - ({hooks.ATTACK} if entry.plus and not entry.usual else set())
    if face.stats is None or face.reverse or face.distance_limit or face.automa == "never":
        return "no"
    if face.stats.keywords & {LACERATED, TRACKING} or text - {hooks.AFTER_ATTACK}:
        return "no"
    return "last" if text or TERMINAL in face.keywords else "yes"
