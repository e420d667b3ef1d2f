"""What each goddess's declaration and module ask of the client is there."""

from itertools import combinations, product
from pathlib import Path

import pytest
from pygame import FRect

from game.client.base import theme
from game.client.games.sakura import goddesses
from game.client.games.sakura.card_looks import sides_of
from game.client.games.sakura.duel import layout
from game.client.games.sakura.duel.chips import STRIP
from game.client.games.sakura.duel.looks import look_of
from game.engine.languages import LANGUAGES
from game.engine.sentences import sentences
from game.engine.zones import Audience
from game.glossary import glossary, pieces
from game.sakura.catalogue import catalogue

ROSTER = catalogue().roster()
SMALLEST_RACK = 0.8
"""Below this scale a chip's title is under 9 pixels high at 1280x720."""


def test_each_module_is_named_after_a_goddess():
    modules = {path.stem for path in Path(goddesses.__file__).parent.glob("[a-z]*.py")}
    assert modules and modules <= {her.base for her in ROSTER}


def test_no_two_goddesses_play_one_announcement():
    terms = [term for her in ROSTER for term in look_of(her.base).announcements]
    assert terms and len(terms) == len(set(terms))


@pytest.mark.parametrize("her", catalogue().every_form(), ids=lambda her: her.id)
def test_her_icons_terms_and_sentences_exist(her):
    look, markers = look_of(her.base), [trait.marker for trait in her.traits if trait.marker]
    drawn = (*her.zones, *her.areas, *her.counters, *markers)
    art = [theme.icon(each.icon) for each in drawn if each.icon]
    art += [theme.art(f"motifs/{name}") for name in look.cards.motifs]
    read_out = look.read_outs.get(her.id, look.read_out)
    terms = [*look.announcements, *(read_out.terms if read_out else ())]
    keys = []
    for zone in her.zones:
        if zone.shown not in ("shelf", "in_use"):
            keys += [f"table.pile.{zone.name}", f"viewer.note.{zone.name}"]
    for face, zone in her.kit:
        if zone.audience is not Audience.BOTH:
            art.append(theme.art(f"cards/back-{face.back}"))
    for face in her.cards:
        terms += face.terms
        if face.card_class.in_hand:
            art.append(theme.art(f"cards/back-{face.back}"))
            keys.append(f"about.hidden_{face.back}")
        if face.reverse:
            sides = sides_of(face)
            terms += sides.terms
            keys += [sides.flip] if face in her.pool else []
            art += [theme.icon(term.replace("_", "-")) for term in sides.terms]
    assert [path.name for path in art if not path.exists()] == []
    assert set(terms) <= set(glossary("sakura")) and set(keys) <= set(sentences("en"))


def test_a_card_with_gears_in_any_language_is_explained_by_the_mechanism():
    terms, geared = glossary("sakura"), 0
    for face in catalogue().faces.values():
        for language in LANGUAGES:
            linked = (piece.term for piece in pieces(face.text[language], "sakura", language))
            has_gears = any(terms[term].printed_as for term in linked if term)
            assert has_gears == ("mechanism" in face.terms), (face.id, language)
            geared += has_gears
    assert geared


def test_any_two_share_a_rack_at_a_size_that_reads():
    def sizes(pair):
        read_outs = (look_of(h.base).read_outs.get(h.id, look_of(h.base).read_out) for h in pair)
        trays = 3 + sum(zone.shown == "tray" for her in pair for zone in her.zones)
        chips = [each.height for each in read_outs if each]
        strips = [STRIP[1] for her in pair for area in her.areas if not area.on_board]
        return [*chips, *strips], trays

    pairs = (p for p in combinations(catalogue().every_form(), 2) if p[0].base != p[1].base)
    small = [(a.id, b.id) for a, b in pairs if layout.fill_rack(*sizes((a, b)))[1] < SMALLEST_RACK]
    assert small == []


@pytest.mark.parametrize("heights", [[], [56], [56, 56], [56, 56, 44], [90, 56, 44, 44]])
def test_no_aura_petal_covers_a_rack_at_any_distance(heights):
    for trays, half_steps, spaces in product(range(6), range(23), (3, 5, 8)):
        boxes, distance = layout.fill_rack(heights, trays)[0], half_steps / 2
        assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))
        dip = layout.aura_dip(distance, FRect(layout.RACK.topleft, (0, 0)).unionall(boxes))
        for index in range(spaces):
            at = layout.aura_slot(index, spaces, layout.figure_x(distance, True), True, dip)
            petal = FRect(at, (0, 0)).inflate(40, 44)
            assert petal.collidelist(boxes) < 0, (trays, distance, spaces, index)
