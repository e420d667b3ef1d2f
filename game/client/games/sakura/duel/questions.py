"""The words on the buttons that answer each kind of decision."""

from game.client.base import theme
from game.client.base.words import Rich, Words
from game.engine.advice import OpenDecision
from game.engine.decisions import Move
from game.sakura.rules.choices import Kind
from game.scene import Colour, Icon

_ROOMY = 2


def answer_text(words: Words, decision: OpenDecision, move: Move) -> Rich:
    values = decision.prompt.values if decision.prompt else {}
    number, total = move.number or 0, int(str(values.get("n", 0)))
    if decision.labels:
        return words.say(decision.labels[decision.options.index(move)])
    if decision.kind == Kind.BASIC and move.verb != "pass":
        return [words.term(move.verb)]
    if decision.kind == Kind.ORDER:
        name = words.rich("log.card", card=move.cards[0])
        return [*name, f" ({move.number})"] if move.number else name
    if decision.kind == Kind.CHARGE and len(decision.options) <= _ROOMY:
        return words.rich("answer.charge", dust=total - number, aura=number)
    if decision.kind == Kind.CHARGE:
        return [_petal(theme.GREY), f"{total - number} ", _petal(theme.BLUE), str(number)]
    if decision.kind == Kind.TAKE and len(decision.options) <= _ROOMY:
        return words.rich("answer.take", held=number, aura=total - number)
    if decision.kind == Kind.TAKE:
        return [_petal(theme.PINK), f"{number} ", _petal(theme.BLUE), str(total - number)]
    if decision.kind == Kind.DAMAGE:
        lacerates = decision.prompt and decision.prompt.key.startswith("ask.laceration.")
        return words.rich(f"answer.{move.verb}{'_lacerated' if lacerates else ''}", **values)
    if move.verb == "pass":
        return words.rich(f"answer.pass.{decision.kind}")
    return words.rich(f"answer.{move.verb}")


def _petal(colour: Colour) -> Icon:
    return Icon(theme.icon("petal"), colour)
