"""Commands keep the secrets of a series that is still on, as the screens do."""

from pathlib import Path

from game.engine.faults import TerminalError
from game.storage.folders import data_folder
from game.storage.seating import Seating
from game.storage.series import stored_series
from game.storage.stored_files import StoredFiles


def refuse_while_secret(path: Path, seating: Seating) -> None:
    if seating.series is None or seating.open_hands:
        return
    if stored_series(StoredFiles(data_folder())).value.find(seating.series) is not None:
        raise TerminalError(
            f"{path}: this duel's series is still on, and its cards are secret. To open it"
            " now, set SAKURA_DUEL_HOME to another folder"
        )
