"""Perjury and disproof [A 20-6].

The perjured card waits in a hidden pile while a public stand-in, a copy of the claim, is played
for it. So no event, question or turn record can name it, and a redeal may swap it at any moment.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from game.engine.decisions import PASS, YES, Move
from game.engine.hooks import Query, Trigger
from game.engine.words import Phrase, phrase
from game.engine.zones import Zone
from game.sakura.goddesses.renri import doubts
from game.sakura.goddesses.renri.claims import (
    CLAIM,
    CLAIMED,
    DOUBTED,
    PERJURED,
    PERJURY_TRAP,
    RELICS,
    RETURN,
    RETURNED,
    SEALED_FACE_DOWN,
    STAND_IN,
    TURNED_UP,
    cards,
    claimable,
    is_returning,
    is_turned_up,
    note,
    spent,
)
from game.sakura.rules import attacks, card_play, choices, drawing, handling
from game.sakura.rules.board import COVERED, DISCARD, FACE_UP, IN_USE, SEALED
from game.sakura.rules.card_context import Play
from game.sakura.rules.duel import Duel
from game.sakura.rules.faces import NORMAL, Card, Face
from game.sakura.rules.hooks import (
    BEFORE_LEAVING,
    BEFORE_REBUILD,
    CARD_MOVED,
    IDENTITY,
    MAY,
    OTHER_PLAYS,
    PAYING,
    Identity,
    OtherPlays,
    Relocation,
)
from game.sakura.rules.side import Side
from game.sakura.rules.state import DuelState
from game.sakura.rules.turn import PhaseEnded
from game.sakura.rules.turn_state import Attack, Effect, How, PlayOptions

PERJURE = "perjure"
DIVINE_GIFT = "divine_gift"

TURNING_UP: Query[list[tuple[int, Effect]]] = Query("leave to turn a perjured card up")
"""A listener adds its seat, and what follows if the card was a lie. That is given the claim."""
ON_RETURN: Trigger[None] = Trigger("when this card returns")

cards.card_verbs = (PERJURE,)

_NOT_NORMAL = phrase("why.only_normals_perjure")
_ALREADY_CLAIMED = phrase("why.already_claimed")


@cards.forced("claimed_card", IDENTITY)
def as_claimed(owner: Play, identity: Identity) -> None:
    if claim := owner.trait(CLAIM):
        identity.face = next(face for face in claimable(owner) if face.id == claim)


def _refusals(side: Side, claims: Sequence[Face], card: Card, how: How) -> list[Phrase | None]:
    """Under any ban, each claim is tried in a copy of the duel where the card has been put down."""
    duel, made, (stand_in,) = side.duel, spent(side), side.pile(STAND_IN)
    if not (duel.hears(MAY) or duel.is_spent(side.seat)):  # No claim has a cost or a condition.
        return [
            _ALREADY_CLAIMED
            if claim in made
            else claim.stats
            and attacks.refusal(duel, Attack(side.seat, stand_in, claim, claim.stats, how))
            for claim in claims
        ]
    state = duel.state.copy()
    state.piles.move(card, PERJURED.places[side.seat])
    trial, found = Duel(state), []
    for claim in claims:
        state.traits[CLAIM.keys[side.seat]] = claim.id
        refusal = card_play.refusal(trial, side.seat, stand_in, how)
        found.append(_ALREADY_CLAIMED if claim in made else refusal)
    return found


@cache
def _move(card: Face, claim: Face) -> Move:
    return Move(PERJURE, (card.id, claim.id))


def _ways(
    side: Side,
    among: Sequence[Card],
    claims: Sequence[Face],
    how: How,
    refused: dict[Move, Phrase] | None = None,
) -> Iterator[tuple[Move, Card, Face]]:
    """The real card makes no difference, unless a cost might have been paid with it."""
    verdicts: list[tuple[Face, Phrase | None]] = []
    for card in among:
        if card.face.back != NORMAL:
            if refused is not None:
                refused |= {_move(card.face, claim): _NOT_NORMAL for claim in claims}
            continue
        if not verdicts or side.duel.hears(PAYING):
            verdicts = list(zip(claims, _refusals(side, claims, card, how), strict=True))
        for claim, refusal in verdicts:
            if not refusal:
                yield _move(card.face, claim), card, claim
            elif refused is not None:
                refused[_move(card.face, claim)] = refusal


def _may_perjure(play: Play, seat: int) -> bool:
    """A seat whose cards lie open has nothing to lie about."""
    seats = play.duel.state.seats
    return seat == play.seat and seats[seat].keeps_secrets and bool(play.pile(STAND_IN))


@cards.her_query(OTHER_PLAYS)
def from_the_hand(play: Play, plays: OtherPlays) -> None:
    if _may_perjure(play, plays.seat) and any(card.face.back == NORMAL for card in plays.held):
        how = play.duel.state.action or How.NORMAL
        for move, card, claim in _ways(play, plays.held, claimable(play), how, plays.refused):
            plays.moves.setdefault(move, partial(perjure, play, card, claim))


def _trap_claims(side: Side) -> list[Face]:
    """Those that the opponent can tell are unspent and in range."""
    claims = [face for face in claimable(side) if PERJURY_TRAP in face.keywords]
    refusals = _refusals(side, claims, side.pile(COVERED)[0], How.EFFECT) if claims else []
    public = ("why.range", _ALREADY_CLAIMED.key)
    return [c for c, why in zip(claims, refusals, strict=True) if not why or why.key not in public]


def _has_a_trap(play: Play, seat: int) -> bool:
    return _may_perjure(play, seat) and bool(play.pile(COVERED) and _trap_claims(play))


@cards.her_trigger(BEFORE_REBUILD, _has_a_trap)
async def perjury_trap(play: Play, _: int) -> None:
    ways = _ways(play, play.pile(COVERED), _trap_claims(play), How.EFFECT)
    offered = {move: (card, claim) for move, card, claim in ways}
    prompt = phrase("ask.perjury_trap")
    if (move := await choices.other_play(play.duel, play.seat, tuple(offered), prompt)) != PASS:
        await perjure(play, *offered[move], How.EFFECT)


async def perjure(side: Side, card: Card, claim: Face, how: How) -> None:
    duel = side.duel
    perjury = _Perjury(side, duel.move_card(card, PERJURED.places[side.seat]).zone)
    side.set_trait(CLAIM, claim.id)
    note(side, CLAIMED, claim, side)
    side.tell("claim", "claims", card=claim.id)
    options = PlayOptions(challenge=perjury.challenge, leaves=perjury.finish)
    try:
        await card_play.play_card(duel, side.seat, perjury.stand_in, how, None, options)
    except PhaseEnded:
        await perjury.finish()
        raise


def _is_perjuring(state: DuelState, seat: int) -> bool:
    return bool(state.trait(CLAIM, seat))


def _is_sent_away(play: Play, moved: Relocation) -> bool:
    is_hers = moved.card.face.stand_in and moved.card.owner == play.seat
    return is_hers and moved.target.zone not in (IN_USE, STAND_IN)


@cards.her_trigger(CARD_MOVED, _is_sent_away, instant=True, only_while=_is_perjuring)
async def follow_the_stand_in(play: Play, moved: Relocation) -> None:
    """Text that moves the card being played moves the real one."""
    zone = RELICS if is_returning(play) else moved.target.zone
    duel, host = play.duel, dict(play.duel.state.seals).get(moved.card)
    face_down = not is_turned_up(play)
    card, mark = _withdraw(play, moved.card)
    if zone is SEALED and host is not None and face_down:
        handling.put_under(duel, card, host, SEALED_FACE_DOWN)
    elif zone is SEALED and host is not None and handling.may(duel, "seal", card):
        handling.put_under(duel, card, host)
    else:
        duel.move_card(card, duel.home(card, DISCARD if zone is SEALED else zone), top=zone.ordered)
    _hand_on(play, card, mark)


def _withdraw(side: Side, stand_in: Card) -> tuple[Card, str | None]:
    """Put the stand-in back. Gives the real card, and the mark that the stand-in had."""
    mark = dict(side.duel.state.marks).get(stand_in)
    side.duel.move_card(stand_in, STAND_IN.places[side.seat])
    side.set_trait(CLAIM, "")
    return side.pile(PERJURED)[0], mark


def _hand_on(side: Side, card: Card, mark: str | None) -> None:
    """The card was played as the claim, and keeps what that earned if it stays face up [FAQ]."""
    if mark and side.duel.state.piles.place(card).zone in FACE_UP:
        side.duel.mark(card, mark)


class _Perjury:
    """One in progress. It keeps public facts alone, and reads the card from its pile."""

    def __init__(self, side: Side, came_from: Zone) -> None:
        self._side, self._came_from = side, came_from
        (self.stand_in,) = side.pile(STAND_IN)
        self._goes_to: Zone | None = DISCARD
        """None is wherever it would have gone, had it been played face up."""

    async def challenge(self, claim: Play) -> bool:
        claim.came_from = self._came_from
        duel, foe = claim.duel, claim.foe
        prompt = phrase("ask.disprove", card=claim.card.id)
        labels = {YES: phrase("option.disprove"), PASS: phrase("option.let_it_pass")}
        habit, odds = doubts.habit(claim), partial(doubts.odds, claim)
        if not await choices.challenge(duel, foe.seat, prompt, labels, habit, odds):
            self._goes_to = COVERED
            foe.tell("perjured", "lets_pass")
            await self._offer_to_turn_up(claim)
            return True
        foe.tell("disproof", "disproves")
        if await self._is_a_lie(claim):
            claim.tell("lie", "lie_exposed")
            await self.finish()
            return False
        self._goes_to = None
        claim.tell("perjury", "disproof_failed")
        note(claim, DOUBTED, claim.card, foe)
        for _ in range(doubts.penalties(claim)):
            await drawing.suffer_impatience(duel, foe.seat)
        await self._offer_to_return(claim)
        return True

    async def finish(self, _: Play | None = None) -> None:
        side, duel = self._side, self._side.duel
        if not side.pile(PERJURED):
            return
        card, mark = _withdraw(side, self.stand_in)
        if self._goes_to is not None:
            duel.move_card(card, duel.home(card, self._goes_to))
        elif BEFORE_LEAVING in duel.face(card).own:
            duel.move_card(card, IN_USE.places[side.seat])
            await card_play.leave_use(duel.context(side.seat, card))
        else:
            duel.put_away(card)
        _hand_on(side, card, mark)

    async def _is_a_lie(self, claim: Play) -> bool:
        """Turn the card up. A copy of the claimed card keeps its own name, and so is a lie."""
        await claim.reveal(PERJURED)
        note(claim, TURNED_UP, claim.card, claim)
        return claim.pile(PERJURED)[0].face is not claim.card

    async def _offer_to_turn_up(self, claim: Play) -> None:
        offers = claim.duel.query(TURNING_UP, [], claim)
        rewards = [reward for seat, reward in offers if seat == claim.seat]
        if rewards and await claim.may("turn_up"):
            self._goes_to = None
            if await self._is_a_lie(claim):
                claim.tell("lie", "lie_flaunted")
                for reward in rewards:
                    await reward(claim)

    async def _offer_to_return(self, claim: Play) -> None:
        gift = claim.find(RELICS, DIVINE_GIFT)
        if RETURN in claim.card.keywords and gift and await claim.may("relic_return"):
            self._goes_to = RELICS
            note(claim, RETURNED, claim.card, claim)
            claim.tell(RETURN, "returns", card=claim.card.id)
            await claim.discard([gift])
            await claim.resolve_text(ON_RETURN)
