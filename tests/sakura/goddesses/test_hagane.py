"""Hagane's anvil, where a scenario cannot say it."""

import pytest

from game.engine.faults import InputError
from tests.sakura.helpers import scenario


def test_a_start_cannot_put_the_copy_on_the_anvil_that_it_copies():
    with pytest.raises(InputError, match=r"a\.anvil: .* cannot be here"):
        scenario(a={"goddesses": ["hagane-a1", "yurina"], "anvil": ["Tempered Attack"]})
