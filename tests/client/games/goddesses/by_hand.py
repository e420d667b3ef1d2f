"""Making a scenario's moves on the real table, with any device."""

import pytest

from game.scene import Text
from tests.client.helpers import assert_at_rest, make_move
from tests.sakura.helpers import EDITION

each_device = pytest.mark.parametrize("device", ["click", "activate", "choose"])


def make(user, device, *moves):
    use = getattr(user, device)
    for text in moves:
        user.watch(step=1)
        user.lift_curtain(use)
        move, given = EDITION.read_move(text)[1], len(user.match.history)
        make_move(user, move, use)
        assert user.match.history[given].move == move
    user.watch(step=1)
    user.lift_curtain(use)
    assert_at_rest(user.table, user.match.game.view(user.screen.seat))


def on_chip(user, name):
    return [node.plain for node in user.find(name).draw() if isinstance(node, Text)]
