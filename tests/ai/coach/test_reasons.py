"""A reason teaches something, and every fact in it is so in the worlds that it came from."""

from unittest.mock import patch

import pytest

from game.ai.coach import study as studies
from game.ai.coach.depths import STANDARD, Depth, Outlook
from game.ai.coach.line_words import in_pieces
from game.ai.coach.reasons import Reasons
from game.ai.coach.study import Study
from game.ai.registry import profile
from game.cli.coach_words import notation, plain_words
from game.engine.languages import LANGUAGES
from game.games import edition, editions
from tests.ai.coach.moments import at, choices_in_a_game, line
from tests.ai.coach.recounts import recount
from tests.sakura.helpers import sample

HASTY = Depth(2, 1, 2, 3, turns=2, win_search=0.02, finishing=10, proof=6)
DECK = ["Brandish", "Hilt Strike", "Art of Drawing", "Overawe"]
SPIRIT_DECK = ["kasha"] * 8


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(studies, "DEPTHS", {STANDARD: HASTY})


def why(moment, better, worse):
    """By `greedy`'s evaluation, which never changes."""
    known = profile(moment.game)
    with patch.object(
        studies, "trained_judge", lambda _: known.greedy._replace(guides=known.guides)
    ):
        study = Study(moment.match(), Outlook())
    found = Reasons(study).why(line(moment, *better), line(moment, *worse))
    borne_out(study, found)
    return plain_words(found.says, edition(moment.game), "en")


def borne_out(study, found):
    for claim in found.claims:
        counts = [recount(study, claim, at) for at in range(claim.of)]
        holds = [n > 0 if claim.value is None else n == claim.value for n in counts]
        assert claim.worlds == tuple(at for at, each in enumerate(holds) if each), (claim, counts)
    partly = [c for c in found.claims if c.value is not None and len(c.worlds) < c.of]
    assert bool(partly) == any(".usually." in piece.key for piece in found.says)
    allowed = {n for claim in found.claims for n in (claim.n, claim.of)}
    for piece in found.says:
        is_reason = ".because." in piece.key and ".usually." not in piece.key
        numbers = {value for value in piece.values.values() if isinstance(value, int)}
        assert not is_reason or numbers <= allowed, piece


@pytest.mark.parametrize(
    ("seed", "count"), [(0, 3), *(pytest.param(n, 40, marks=pytest.mark.slow) for n in range(1, 9))]
)
@pytest.mark.parametrize("kind", [*editions(), pytest.param("automa", marks=pytest.mark.slow)])
def test_every_claim_in_a_reason_is_borne_out_by_its_worlds(kind, seed, count):
    claims = 0
    for moment in sample(choices_in_a_game(kind, seed), count):
        game, study = moment.game, Study(moment.match(), Outlook(sees_all=seed % 4 == 3))
        reasons = Reasons(study)
        for each in study.top(2):
            found, moves = reasons.why(each), reasons.told(each)
            borne_out(study, found)
            claims += len(found.claims)
            assert moves[0].step.move in study.decision.options
            read = [edition(game).read_move(text) for text in notation(moves, edition(game))]
            assert read == [(seat, step.move) for seat, step in moves if step.is_choice]
            for language in LANGUAGES:
                assert plain_words(found.says, edition(game), language)
                assert plain_words(in_pieces(moves, study.seat), edition(game), language)
    assert claims > count / 2


def test_a_blow_that_aura_cannot_absorb_is_explained():
    moment = at(distance=5, a={"hand": ["Slash"], "vigor": 1, "deck": DECK}, b={"aura": 2})
    assert why(moment, ["a advance", "a play Slash", "a end"], ["a end"]).startswith(
        "Their 2 aura cannot absorb the 3 from Slash, so it must hit life."
        " Its range is 3-4, so move there from distance 5."
    )


def test_the_defenders_side_is_not_picked_for_them():
    moment = at(distance=4, a={"hand": ["Slash"], "deck": DECK}, b={"aura": 3, "deck": DECK})
    assert "3 aura or 1 life" in why(moment, ["a play Slash", "a end"], ["a end"])


def test_a_finisher_is_named_with_the_way_out():
    b = {"specials": ["Tsukikage Crush"], "flare": 7, "unpicked": [], "flinch": True}
    b |= {"deck": ["Overawe", "Spirit of Fire"], "life": 1, "aura": 0}
    moment = at(distance=4, dust=5, a={"life": 4, "aura": 2, "vigor": 2, "deck": DECK}, b=b)
    said = why(moment, ["a recover", "a recover", "a end"], ["a end"])
    assert said.startswith("If you end your turn now, their Tsukikage Crush finishes you in every")
    assert "It takes 4 aura to absorb, and you can have 4." in said


def test_vigor_at_its_cap_and_cards_over_the_limit_are_called_waste():
    full = at(dust=5, a={"vigor": 2, "deck": DECK}, b={"deck": DECK})
    assert "vigor stays at its cap of 2" in why(full, ["a recover", "a end"], ["a end"])
    many = at(dust=5, a={"hand": DECK[:3], "deck": ["Slash"] * 2}, b={"deck": DECK})
    said = why(many, ["a recover covering Brandish", "a end"], ["a end"])
    assert "hand limit covers one of your cards" in said


def test_a_rebuild_is_weighed_by_the_deck():
    start = {"phase": "start", "b": {"deck": DECK}}
    early = at(a={"deck": DECK, "covered": ["Slash"]}, **start)
    assert "still has 4 cards" in why(early, ["a pass"], ["a rebuild"])
    late = at(a={"discard": DECK, "aura": 0}, **start)
    assert "2 draws find your deck empty" in why(late, ["a rebuild"], ["a pass"])


def test_a_battle_in_play_spirit_is_explained_by_power():
    b = {"field": ["ember-imp"], "inactive": ["ember-imp"], "deck": SPIRIT_DECK}
    moment = at(game="spirit", turn=5, a={"field": ["hellhound"], "deck": SPIRIT_DECK}, b=b)
    said = why(moment, ["a attack hellhound at ember-imp", "a end"], ["a end"])
    assert "Hellhound has 3 power to the 1 of their Ember Imp" in said


def test_a_blocker_is_offered_only_against_what_it_can_block():
    def against(anima):
        a = {"hand": ["hells-gatekeeper"], "mana": 3, "deck": SPIRIT_DECK}
        b = {"field": [anima], "deck": ["hells-gatekeeper"] * 3}
        moment = at(game="spirit", turn=5, a=a | {"life": 3}, b=b)
        return why(moment, ["a play hells-gatekeeper", "a end"], ["a end"])

    assert "Hellhound finishes you" in against("hellhound") and "can block" in against("hellhound")
    assert "can block" not in against("phantom-of-fear")


def test_unspent_mana_is_called_waste():
    a = {"hand": ["hellhound"], "mana": 3, "deck": SPIRIT_DECK}
    moment = at(game="spirit", turn=5, a=a, b={"deck": SPIRIT_DECK})
    assert "3 mana goes unspent" in why(moment, ["a play hellhound", "a end"], ["a end"])
