"""What each player knows of a poison."""

from tests.sakura.helpers import card_id, scenario


def seen(match, viewer, pile):
    return [(card.back, card.face) for card in match.game.view(viewer).piles[pile]]


def test_the_victim_of_poison_needle_sees_only_that_it_is_a_poison():
    match = scenario(
        "a play Poison Needle", "a choose Hallucinogen", distance=4, a={"hand": ["Poison Needle"]}
    )
    assert seen(match, 0, "b.deck") == [("poison", card_id("Hallucinogen"))]
    assert seen(match, 1, "b.deck") == [("poison", None)]
    assert seen(match, 1, "a.pouch") == [("poison", None)] * 4


def test_both_players_know_the_poison_that_ruinous_soultoxin_gives():
    match = scenario("a play Ruinous Soultoxin", a={"specials": ["Ruinous Soultoxin"], "flare": 3})
    for viewer in (0, 1):
        assert seen(match, viewer, "b.deck") == [("poison", card_id("Fading Light Toxin"))]


def test_concealed_weapon_shows_the_pouch_to_the_player_who_picks():
    match = scenario(
        "a full Concealed Weapon", "b aura", distance=4, a={"hand": ["Concealed Weapon"]}
    )
    assert match.decision.seat == 1
    assert all(face for _, face in seen(match, 1, "a.pouch"))
