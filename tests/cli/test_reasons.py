"""`check` gives reasons in words and cards by name."""

import re

import pytest

from game.cli import main
from game.engine.languages import LANGUAGES
from game.engine.sentences import BLANK, sentences
from game.engine.words import Phrase
from game.games import edition
from game.glossary import without_markup

HAND = 'start = { distance = 3, a = { hand = ["Art of Drawing", "Slash"], vigor = 1 } }\n'
LEVEL = f'title = "T"\ngoal = "win"\n{HAND}'
SPIRIT = 'game = "spirit"\nstart.a.field = ["Hell\'s Gatekeeper", "Jotunn"]\n'
KEY_OR_ID = re.compile(r"\b(why|lesson)\.\w|\d\d-[a-z]+-|hells-|\[[a-z]")


@pytest.fixture
def check(tmp_path, capsys):
    def run(text):
        path = tmp_path / "mine.toml"
        path.write_text(text, "utf-8")
        code = main(["check", str(path)])
        return code, "".join(capsys.readouterr()).replace(str(path), "FILE")

    return run


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LEVEL + 'solution = "a play Art of Drawing"', "'a play Art of Drawing', is refused ("),
        (LEVEL + 'solution = "a play Shoot"', "a play Slash; "),
        (LEVEL + 'solution = "a play Shoot"', "a advance covering Slash"),
        (LEVEL + 'turn_limit = 1\nsolution = "a end"', sentences("en")["lesson.out_of_turns"]),
        (
            LEVEL + 'solution = "a focus"\nfail = [{ when.a.flare = 1, say = "No [flare]!" }]',
            "(No Flare!)",
        ),
        (f'[[case]]\n{HAND}moves = ["a play Art of Drawing"]', "Full Power"),
        (f"[[case]]\n{HAND}expect.a.hand = []", "got ['Art of Drawing', 'Slash']"),
        (
            "[[case]]\nstart.a.enhancements.Overawe = 2\nexpect.a.enhancements.Overawe = 1",
            "got {'Overawe': 2}",
        ),
        (
            f'[[case]]\n{SPIRIT}moves = ["a attack hells-gatekeeper"]',
            "(Hell's Gatekeeper cannot attack.)",
        ),
        (f'title = "T"\ngoal = "win"\n{SPIRIT}', "a attack a:Jotunn"),
    ],
)
def test_a_failure_is_told_in_words(check, text, words):
    code, said = check(text)
    assert code == 1
    assert words in said
    assert not KEY_OR_ID.search(said.replace("'a attack hells-gatekeeper'", ""))


def test_a_name_that_two_cards_share_comes_with_the_id_to_type():
    assert edition("sakura").named("00-hajimari-a-n-6") == "Footwork (00-hajimari-a-n-6)"


@pytest.mark.parametrize(("game", "prefix"), [("sakura", "why."), ("spirit", "spirit.why.")])
def test_every_refusal_can_be_put_in_words(game, prefix):
    card = {"sakura": "01-yurina-o-n-1", "spirit": "hells-gatekeeper"}[game]
    reasons = {key: text for key, text in sentences("en").items() if key.startswith(prefix)}
    assert len(reasons) > 20
    for key, sentence in reasons.items():
        blanks = [blank for blank, _ in BLANK.findall(sentence)]
        values = {each: {"card": card, "term": "life"}.get(each[:4], 1) for each in blanks}
        said = edition(game).in_words(Phrase(key, values))
        assert not KEY_OR_ID.search(said) and "{" not in said


def test_a_bracket_close_to_a_term_gets_a_note_and_still_passes(check):
    code, said = check('title = "T"\n[[step]]\nsay = "[Full Power], [Ful Power] or [Space]."')
    note = "[Ful Power] is no glossary term, and shows as typed (did you mean [Full Power]?)"
    assert (code, said) == (0, f"1 passed, 0 failed\nFILE: note: step 1: say: {note}\n")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_of_an_error_has_a_link_that_would_show_raw(language):
    errors = ("fault.", "decks.code.", "decks.why.banned", "spirit.deck.")
    for key, sentence in sentences(language).items():
        for game in ("sakura", "spirit") if key.startswith(errors) else ():
            assert without_markup(sentence, game, language) == sentence, key
