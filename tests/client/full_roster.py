"""Stand-ins that bring the roster up to the whole game's, to see that the screens hold it."""

from dataclasses import replace

from game.engine.words import Translated
from game.sakura.catalogue import catalogue

WHOLE_ROSTER = 26
MOST_CARDS = 30
# As long as the longest names in the game.
_NAME = Translated(en="Innealra", ko="이누르노르닐", ja="イヌルノルニル")
_FORM_NAME = Translated(
    en="Second Chapter Innealra", ko="제2장 이누르노르닐", ja="第二章イヌルノルニル"
)


def fill_roster(monkeypatch):
    """The last goddess has four forms, and the last of those has `MOST_CARDS` cards."""
    cards = catalogue()
    real, families = cards.roster(), dict(cards._forms)
    for number in sorted(set(range(1, WHOLE_ROSTER + 1)) - {her.number for her in real}):
        model, name = real[number % len(real)], f"stand-in{number}"
        her = replace(model, id=name, base=name, number=number, name=_NAME, base_name=_NAME)
        families[name] = [her, *_anothers(her, ("a1", "aa1")[: number % 3])]
    last = max(families.values(), key=lambda family: family[0].number)[0]
    *anothers, richest = _anothers(last, ("a1", "a2", "aa1"))
    spare = [face for face in cards.faces.values() if face not in last.pool and not face.reverse]
    richest = replace(richest, kit=(), reference=tuple(spare[: MOST_CARDS - len(last.pool)]))
    families[last.base] = [last, *anothers, richest]
    ordered = sorted(families.values(), key=lambda family: (not family[0].number, family[0].number))
    monkeypatch.setattr(cards, "_forms", {family[0].base: family for family in ordered})
    forms = {form.id: form for family in ordered for form in family}
    monkeypatch.setattr(cards, "goddesses", cards.goddesses | forms)


def _anothers(her, marks):
    return [replace(her, id=f"{her.base}-{mark}", name=_FORM_NAME) for mark in marks]
