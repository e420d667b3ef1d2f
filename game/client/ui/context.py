"""What a widget may ask of the running program. Dialogs and screens ask for more: see `screen`."""

from typing import TYPE_CHECKING, Protocol

from game.client.base.sounds import Sounds
from game.client.base.words import CardLink, TermLink, Words
from game.scene import Fonts, Stage
from game.storage.profile import Profile

if TYPE_CHECKING:
    from game.client.ui.devices import Devices


class Context(Protocol):
    words: Words
    fonts: Fonts
    stage: Stage
    sounds: Sounds
    devices: "Devices"

    @property
    def profile(self) -> Profile: ...

    def follow(self, link: TermLink | CardLink) -> None:
        """Open whatever a word in some text is linked to."""
