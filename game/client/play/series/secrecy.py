"""Who may see what of a finished duel while its series is on, and its decks may come back."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.client.base import theme
from game.client.play.series.results import ended_duels, is_playable
from game.client.play.series.store import saved_series
from game.client.ui.curtain import Curtain
from game.client.ui.dialogs import Way, menu_dialog
from game.client.ui.names import seat_names
from game.client.ui.screen import Host, Screen
from game.engine.zones import SEAT_NAMES, SEATS
from game.sakura import formats
from game.storage.seating import Seating
from game.storage.series import Series, stored_series
from game.storage.stored_files import StoredFiles


class BlankScreen(Screen):
    """Nothing at all, for a curtain to hang over."""

    scenery = "dim"

    def build(self) -> None:
        pass


def is_secret(app: Host, seating: Seating) -> bool:
    """Whether a duel's hidden cards still matter."""
    return _series_on(app, seating) is not None


def bars_analysis(app: Host, seating: Seating) -> bool:
    """Even with open hands, since the coach would prepare one player for the duels to come."""
    return is_secret(app, replace(seating, open_hands=False))


def needs_curtain(app: Host, seating: Seating) -> bool:
    """Whether a duel is secret, and more than one person may be sitting at this computer."""
    series = _series_on(app, seating)
    return series is not None and sum(each.bot is None for each in series.setup.players) > 1


def seat_curtain(app: Host, seating: Seating, seat: int, lifted: Callable[[], object]) -> Curtain:
    name, advice = seat_names(app.words, seating)[seat], app.words.rich("series.look_away")
    title = app.words("series.over_to", name=name)
    return Curtain(app, name, title, theme.SEAT_COLOURS[seat], advice, lifted)


def show_duel(app: Host, seating: Seating, screen: Callable[[int | None], Screen]) -> None:
    """`screen` is given the one seat whose view it must keep to, or None if all may be seen."""
    people = [seat for seat in SEATS if seating.players[seat].bot is None] or [0]

    def behind_curtain(seat: int) -> None:
        app.show(BlankScreen(app))
        app.open(seat_curtain(app, seating, seat, lambda: app.show(screen(seat))))

    if not needs_curtain(app, seating):
        app.show(screen(people[0] if is_secret(app, seating) else None))
        return
    names = seat_names(app.words, seating)
    ways: list[Way] = [
        (f"as {SEAT_NAMES[seat]}", names[seat], partial(behind_curtain, seat)) for seat in people
    ]
    ways.append(("cancel", app.words("answer.cancel"), lambda: None))
    app.open(menu_dialog(app, app.words("replay.secret.whose"), ways, width=920))


def _series_on(app: Host, seating: Seating) -> Series | None:
    """The file is read afresh as well, since another copy of the game may have begun the series."""
    if seating.series is None or seating.open_hands:
        return None
    series = saved_series(app).find(seating.series)
    series = series or stored_series(StoredFiles(app.folder)).value.find(seating.series)
    if series is None or not is_playable(series):
        return series
    setup, answers = series.setup, series.answers | ended_duels(app, series)
    _, task = formats.progress(setup.format, len(setup.players), answers)
    return None if task is None else series
