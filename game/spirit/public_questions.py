"""Which of Play Spirit's decisions need no hidden card, and so no curtain."""

from msgspec.structs import replace

from game.engine.advice import OpenDecision
from game.engine.decisions import PASS, YES, Move
from game.engine.match import Match
from game.engine.public_questions import PublicQuestion, after_declining
from game.engine.words import Phrase, phrase
from game.engine.zones import ONLOOKER
from game.spirit.board import FIELD
from game.spirit.choices import Kind, Question
from game.spirit.spirit_game import SpiritGame

_OF_THE_TABLE = (Kind.BLOCK, Kind.TARGET, Kind.CONFIRM)


def public_question(match: Match[SpiritGame]) -> PublicQuestion | None:
    asked = match.decision
    if not isinstance(asked, Question) or asked.prompt is None:
        return None
    if asked.kind == Kind.EMERGENCY:
        trial = after_declining(match)
        then = trial.decision
        if isinstance(then, Question) and then.kind == Kind.BLOCK:
            return replace(_put(trial.game, then, asked.prompt), declines=Kind.EMERGENCY)
        return PublicQuestion(asked.seat, asked.prompt, None, Kind.EMERGENCY)
    if asked.kind in _OF_THE_TABLE and not asked.always_asked:
        return _put(match.game, asked, asked.prompt)
    return None


def _put(game: SpiritGame, asked: Question, prompt: Phrase) -> PublicQuestion:
    """To decline comes first, so that it always has the same key."""
    piles = game.state.piles
    options = tuple(sorted(asked.options, key=lambda move: move != PASS))
    labels = tuple(_label(game, asked, move) for move in options)
    on_field = {
        move: piles.see(ONLOOKER, cards[0]).tag
        for move, cards in asked.about.items()
        if cards and piles.place(cards[0]).zone is FIELD
    }
    decision = replace(OpenDecision.of(asked), options=options, labels=labels)
    return PublicQuestion(asked.seat, prompt, decision, cards=on_field)


def _label(game: SpiritGame, asked: Question, move: Move) -> Phrase:
    if move in (PASS, YES):
        return phrase("spirit.answer.yes" if move == YES else f"spirit.answer.pass.{asked.kind}")
    (card,) = asked.about[move]
    face = game.face(card)
    if card not in game.state.units or not face.is_anima:
        return phrase("shared.answer.card", card=face.id)
    key = "shared.answer.block" if asked.kind == Kind.BLOCK else "shared.answer.anima"
    return phrase(key, card=face.id, power=game.power(card))
