"""Free solo play: any pair against any automa pair, as the solo rules set it up."""

import pygame

from game.client.games.sakura.decks.pair_shelf import PairShelf
from game.client.modes.solo.hub import SoloHubScreen
from game.games import edition
from game.sakura.decks.deck import Deck, is_legal, ready_deck
from game.sakura.rules.duel import Duel
from game.sakura.setup import new_duel
from tests.sakura.helpers import form_pairs, sampled


def click(user, *names):
    for name in names:
        user.click(name)
        user.watch(step=1)


def dealt(user):
    return edition("sakura").facts(Duel(user.session.first_state.copy()))


def test_any_forms_with_any_variants_are_set_up_by_the_solo_rules(user):
    click(user, "solo", "free", "1:own", "hagane", "raira", "confirm")
    click(user, "0:oboro-a2-chikage-a1", "petal-dice", "keen-counter", "last-stand", "start")
    facts = dealt(user)
    assert facts["a.goddesses"] == ("oboro-a2", "chikage-a1")
    assert facts["b.goddesses"] == ("hagane", "raira") and facts["b.automa"]
    assert facts["variants"] == ("petal-dice", "last-stand")
    assert (facts["active"], facts["a.vigor"], facts["b.vigor"]) == ("a", 0, 1)
    assert (facts["distance"], facts["b.life"], facts["b.aura"], facts["b.movement"]) == (
        10,
        10,
        3,
        0,
    )
    assert len(user.match.game.view(0).piles["b.queue"]) == 3


@sampled("pairs", form_pairs(), 300)
def test_every_automa_pair_drops_two_normal_cards_of_each_and_keeps_its_specials(pairs):
    mine = ready_deck("yurina-saine").deck
    for seed, pair in enumerate(pairs):
        deck = Deck(pair, ())
        view = Duel(new_duel([mine, deck], seed, automa=1)).view(None)
        held = {card.face for z in ("deck", "weak", "strong") for card in view.piles[f"b.{z}"]}
        left_out = [f for f in deck.pool if f.id not in held and f not in deck.banned]
        assert [face.back for face in left_out] == ["normal"] * 4, pair
        assert all(sum(face in her.pool for face in left_out) == 2 for her in pair), pair


def test_random_pairs_and_a_changed_deck_go_into_a_duel_with_the_rival(user):
    click(user, "solo", "free", "novice", "1:random", "0:random")
    mine, theirs = (ready.deck for ready in user.screen.decks)
    assert is_legal(mine) and is_legal(theirs) and mine.goddesses != theirs.goddesses
    spare = next(f for f in mine.pool if f.back == "special" and f not in mine.cards + mine.banned)
    click(user, "0:edit", mine.cards[-1].id, spare.id, "confirm", "start")
    facts = dealt(user)
    assert spare.id in facts["a.specials"].ids and not facts["b.automa"]
    assert facts["b.goddesses"] == tuple(goddess.id for goddess in theirs.goddesses)


def test_the_list_shows_only_whole_rows_and_back_leads_to_the_hub(user):
    click(user, "solo", "free")
    shelf = next(node for node in user.screen.walk() if isinstance(node, PairShelf))
    offsets = set()
    for turn in (0, -1, -1, -30, 1):
        user.post(pygame.MOUSEMOTION, pos=user.app.stage.pixel_centre(shelf))
        user.post(pygame.MOUSEWHEEL, x=0, y=turn, precise_y=turn)
        offsets.add(shelf.offset)
        window = shelf.bounds()
        boxes = [tile.bounds() for tile in shelf.content.children]
        assert all(window.contains(box) for box in boxes if window.colliderect(box))
    assert len(offsets) == 5
    click(user, "back")
    assert isinstance(user.screen, SoloHubScreen)
