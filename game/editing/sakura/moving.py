"""Carrying a card of a duel from one pile to another."""

from typing import Any

from game.editing.draft import CardAt, Draft, Piece, seat_of
from game.editing.sakura import layout
from game.editing.sakura.layout import ADOPTED, BORROWED, TOKENS, UNDER
from game.engine.reading import InputError
from game.engine.zones import Zone
from game.sakura.catalogue import catalogue
from game.sakura.positions import MAX_TOKENS, is_given
from game.sakura.rules.board import DUST, ENHANCEMENTS, UNPICKED
from game.sakura.rules.declarations import GoddessZone, holds_seals
from game.sakura.rules.faces import Face
from game.sakura.rules.state import DuelState


def moved(draft: Draft, at: CardAt, place: str) -> Draft:
    """The tokens on it go to the dust, and an enhancement takes its charge from there."""
    state, piece = layout.empty_state(draft), draft.piece(at)
    source, target = layout.zone_at(state, at.place), layout.zone_at(state, place)
    face, rest = catalogue().faces[piece.card], draft.without(at)
    if place == at.place:
        return rest.adding(place, piece, on_top=True) if target.ordered else draft
    if isinstance(source, GoddessZone) and source.holds_kit:
        raise InputError("fault.editor.stays", card=face.name)
    was_foreign = (ADOPTED in piece.notes) != (BORROWED in piece.notes)
    foreign = was_foreign != (seat_of(place) != seat_of(at.place)) and not is_given(face)
    if not _fits(state, face, target, seat_of(place), foreign):
        raise InputError("fault.editor.misplaced", card=face.name)
    if isinstance(target, GoddessZone) and len(draft.pile(place)) == target.most:
        raise InputError("fault.editor.no_room", n=target.most)
    notes: dict[str, Any] = {}
    if foreign:
        notes[BORROWED if target is ENHANCEMENTS and ADOPTED not in piece.notes else ADOPTED] = True
    if target is ENHANCEMENTS:
        notes[TOKENS] = face.charge or 1
    if holds_seals(target):
        if not (hosts := layout.hosts(rest)):
            raise InputError("fault.editor.no_host", card=face.name)
        notes[UNDER] = hosts[0]
    own = sum(
        piece.notes.get(counter.name, 0) for _, counter in state.supplied_counters()
    )  # A goddess's own tokens go back to her supply.
    if freed := piece.notes.get(TOKENS, 0) - own - notes.get(TOKENS, 0):
        dust = draft.values.get(DUST.key, 0) + freed
        rest = rest.with_value(DUST.key, min(max(0, dust), MAX_TOKENS))
    after = rest.adding(place, Piece(piece.card, notes), on_top=target.ordered)
    _check_seals(after, face)
    return after


def _fits(state: DuelState, face: Face, zone: Zone, seat: int, foreign: bool) -> bool:
    """What the scenario notation does not itself refuse."""
    kit = [each for her in state.goddesses[seat] for each in her.kit]
    if zone is UNPICKED:
        return not foreign and any(face in her.pool for her in state.goddesses[seat])
    if foreign and face.is_component:
        return False
    if isinstance(zone, GoddessZone):
        if (face, zone) in kit:
            return True
        if zone.holds is None:
            return not (face.is_component or is_given(face) or zone.holds_kit)
        return zone.holds(face)
    theirs = (each for her in state.goddesses[1 - seat] for each, _ in her.kit)
    return not is_given(face) or face in theirs


def _check_seals(draft: Draft, moved_face: Face) -> None:
    hosts = layout.hosts(draft)
    for piece in (each for pile in draft.piles.values() for each in pile):
        if UNDER in piece.notes and piece.notes[UNDER] not in hosts:
            sealed = catalogue().faces[piece.card].name
            raise InputError("fault.editor.hosts", card=moved_face.name, sealed=sealed)
