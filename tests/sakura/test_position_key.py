"""Two orders of play have one key just when no card could tell them apart."""

from tests.sakura.helpers import scenario


def key(*moves, exact=False, **a):
    start = {"aura": 3, "vigor": 2, **a}
    return scenario(*moves, distance=3, dust=3, a=start).game.state.position_key(exact)


def test_the_order_of_basic_actions_is_left_out():
    assert key("a focus", "a recover") == key("a recover", "a focus")
    assert key("a focus", "a recover") != key("a focus", "a advance")


def test_the_order_in_which_cards_were_played_is_kept():
    hand, cards = ["Slash", "Brandish"], ("a play Slash", "a play Brandish")
    keys = {
        key(first, "b life", second, "b life", hand=hand) for first, second in (cards, cards[::-1])
    }
    assert len(keys) == 2


def test_only_an_exact_key_has_the_order_of_the_covered_cards():
    hand, moves = ["Slash", "Brandish"], ("a focus covering Slash", "a focus covering Brandish")
    assert key(*moves, hand=hand) == key(*moves[::-1], hand=hand)
    assert key(*moves, hand=hand, exact=True) != key(*moves[::-1], hand=hand, exact=True)
