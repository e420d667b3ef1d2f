"""When the computer disproves a claim. It goes by what the doubting seat knows, and no more."""

from game.engine.decisions import PASS, YES
from game.engine.hooks import Query
from game.sakura.goddesses.renri.claims import PERJURED, RELICS
from game.sakura.rules import attacks, card_play, drawing
from game.sakura.rules.board import COVERED, DECK, HAND, UNPICKED
from game.sakura.rules.card_context import Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.faces import NORMAL, Card
from game.sakura.rules.hooks import Amount
from game.sakura.rules.turn_state import How

PENALTIES: Query[Amount] = Query("times that a failed disproof brings impatience")

_BLUFFS = 0.35
"""How often she is taken to make a claim that she cannot back."""
_LEAST, _MOST = 0.2, 0.6
"""A doubter who left these bounds on a mere guess could be played upon."""
_AT_BAY = 0.9


def penalties(claim: Play) -> int:
    return claim.duel.amount(PENALTIES, Amount(claim.foe.seat, 1), claim)


def habit(claim: Play) -> Habit:
    place = claim.duel.state.piles.place
    if any(not place(card).hidden_from for card in _genuine(claim)):
        return Habit.always("disproves_seen", YES)
    if _could_be_fatal(claim, by_fate=True):
        return Habit.always("dares_not_disprove", PASS)
    return Habit.by_fate("disproves", YES, PASS)


def odds(claim: Play) -> float:
    """`claim` is the play of the stand-in."""
    piles, doubter = claim.duel.state.piles, claim.foe.seat
    (card,) = claim.pile(PERJURED)
    if piles.knows(doubter, card):
        return float(card.face is not claim.card)
    if not (held := _chance_held(claim)):
        return 1.0
    if _would_kill(claim):
        return _AT_BAY
    if _could_be_fatal(claim):
        return 0.0
    lies = (1 - held) * _BLUFFS
    return min(_MOST, max(_LEAST, lies / (lies + held)))


def _genuine(claim: Play) -> list[Card]:
    state = claim.duel.state
    return [c for c in state.piles.all() if c.face is claim.card and state.owner(c) == claim.seat]


def _chance_held(claim: Play) -> float:
    """That she had the claimed card where she took the perjured one from."""
    piles, doubter = claim.duel.state.piles, claim.foe.seat

    def hidden(*cards: Card) -> list[Card]:
        return [c for c in cards if c.face.back == NORMAL and not piles.knows(doubter, c)]

    genuine = hidden(*_genuine(claim))
    if not genuine:
        return 0.0
    in_game = 1 + len(hidden(*claim.pile(HAND), *claim.pile(DECK), *claim.pile(COVERED)))
    share = (1 + len(hidden(*claim.pile(claim.came_from or HAND)))) / in_game
    pair = claim.duel.state.goddesses[claim.seat]
    relics = [face for her in pair for face, zone in her.kit if zone is RELICS]
    if claim.card in relics:  # How many have left their zone is no secret.
        unknown = hidden(*(c for c in piles.all() if c.owner == claim.seat and c.face in relics))
        return share * sum(piles.place(c).zone is not RELICS for c in unknown) / len(unknown)
    if piles.has_seen(doubter, genuine[0]):
        return share
    return share * in_game / (in_game + len(hidden(*claim.pile(UNPICKED))))


def _would_kill(claim: Play) -> bool:
    attack = card_play.attack_of(claim.duel, claim.seat, claim.instance, How.NORMAL)
    if attack is None:
        return False
    _, aura, life, _ = attacks.values(claim.duel, attack)
    return (life or 0) >= claim.foe.life and (aura is None or aura > claim.foe.aura)


def _could_be_fatal(claim: Play, *, by_fate: bool = False) -> bool:
    """The automa leaves 2/1 damage to fate, which may give it to life whatever its aura."""
    foe = claim.foe
    aura = drawing.impatience(claim.duel, foe.seat).aura or 1
    guarded = 0 if by_fate and aura > 1 else foe.aura // aura
    return penalties(claim) - guarded >= foe.life
