"""What Yukihi's opponent may learn of Wield as the umbrella is flipped."""

from tests.sakura.helpers import card_id, give, scenario


def flipped(held, in_deck):
    match = scenario(dust=1, a={"hand": [held], "deck": [in_deck]})
    give(match, "a end", "a yes")
    return match


def seen_by_b(match):
    return match.log.seen_by(1), match.game.view(1), match.decision.seat, match.decision.kind


def test_she_is_asked_whether_or_not_she_holds_wield():
    assert seen_by_b(flipped("Wield", "Bind")) == seen_by_b(flipped("Bind", "Wield"))


def test_wield_is_known_once_it_has_been_shown():
    match = flipped("Wield", "Bind")
    give(match, "a yes")
    assert [card.face for card in match.game.view(1).piles["a.hand"]] == [card_id("Wield")]
