import pytest

from game.client.ui.toast import news_toast
from game.engine.languages import LANGUAGES
from game.storage.profile import LARGEST_TEXT
from tests.client.audits import text_faults
from tests.client.helpers import User


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notes_of_a_failed_worker_fit(language):
    user = User(language, text_scale=LARGEST_TEXT)
    for key in ("rival.quick_move", "rival.quick_duel"):
        news_toast(user.app, user.app.words(key))
        assert not text_faults(user.app, root=user.app.stage.root.find("toast"))
