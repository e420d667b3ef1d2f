import shutil

import pytest

from tests.installed.desktop import Desktop


@pytest.fixture
def desktop(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("a real window needs Xvfb and xdotool")
    with Desktop(tmp_path) as desktop:
        yield desktop
