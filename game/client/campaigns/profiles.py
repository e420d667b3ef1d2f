"""Creating, naming, picking and deleting the campaigns' profiles."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.campaign.roads.library import SHIPPED, shipped
from game.client import theme
from game.client.campaigns import parts
from game.client.campaigns.keeping import delete_traveller, journeys, traveller_name, travellers
from game.client.match_dialogs import confirm_dialog
from game.client.screen import Dialog, Screen
from game.client.text_field import TextField
from game.client.widgets import Button, glyph, label
from game.progress.journeys import Journey
from game.progress.travellers import MAX_TRAVELLERS, Traveller
from game.scene import WIDTH, Scroller

if TYPE_CHECKING:
    from game.client.app import App

_ROW = 96


def naming_dialog(app: "App", name: str, done: Callable[[str], object]) -> Dialog:
    words = app.words
    dialog = Dialog(app, 820, 330, words("campaign.profiles.name"))
    dialog.name = "naming"
    field = dialog.panel.add(TextField(app, 700, words("campaign.profiles.name"), lambda _: None))
    field.text, field.position = name, (60, 124)
    confirm = lambda: done(field.text.strip())  # noqa: E731
    dialog.add_buttons(
        ("confirm", words("answer.confirm"), confirm),
        ("cancel", words("answer.cancel"), lambda: None),
    )
    dialog.first = field
    return dialog


class ProfilesScreen(Screen):
    scenery = "dim"

    def __init__(self, app: "App", leave: Callable[[], object]) -> None:
        super().__init__(app)
        self._leave, self._people = leave, travellers(app)

    def back(self) -> None:
        self._leave()

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("campaign.profiles.title"))
        note = words("campaign.profiles.note", n=MAX_TRAVELLERS)
        self.add(label(app, note, WIDTH / 2, 136, 24, theme.MUTED, align="centre", width=1500))
        rows = self.add(Scroller(1500, 784, x=210, y=172)).content
        for at, traveller in enumerate(self._people.all):
            for button in self._row(traveller):
                rows.add(button).y = 8 + at * _ROW
        text = words("campaign.profiles.new")
        new = Button(app, text, self._create, 420, 80, look="primary", x=750, y=972, name="new")
        self.add(new).enabled = len(self._people.all) < MAX_TRAVELLERS
        app.stage.focus.set(self.find(f"profile {self._people.current.number}"))

    def _row(self, traveller: Traveller) -> list[Button]:
        app, words, number = self.app, self.app.words, traveller.number
        row = Button(
            app, "", partial(self._pick, traveller), 1170, 86, x=8, name=f"profile {number}"
        )
        row.selected = traveller is self._people.current
        if row.selected:
            row.add(glyph("check", 36, 38, 43, theme.BRIGHT_GOLD))
        row.add(label(app, traveller_name(app, traveller), 72, 43, 30, family="bold", width=480))
        for at, campaign in enumerate(map(shipped, SHIPPED)):
            journey = journeys(app, traveller).value.by_campaign.get(campaign.id, Journey())
            line = f"{words.of(campaign.title)} · {parts.progress_line(words, campaign, journey)}"
            row.add(label(app, line, 1146, 26 + at * 34, 22, theme.MUTED, align="right", width=570))
        rename = Button(
            app,
            words("campaign.profiles.rename"),
            partial(self._rename, traveller),
            190,
            86,
            size=23,
        )
        delete = Button(app, "", partial(self._delete, traveller), 86, 86, icon="bin")
        rename.x, rename.name = 1190, f"rename {number}"
        delete.x, delete.name = 1392, f"delete {number}"
        return [row, rename, delete]

    def _pick(self, traveller: Traveller) -> None:
        self._people.pick(traveller)
        self._leave()

    def _create(self) -> None:
        if len(self._people.all) >= MAX_TRAVELLERS:
            self.app.sounds.play("deny")
        else:
            self.app.open(
                naming_dialog(self.app, "", lambda name: self._pick(self._people.create(name)))
            )

    def _rename(self, traveller: Traveller) -> None:
        def rename(name: str) -> None:
            self._people.rename(traveller, name)
            self.rebuild()

        self.app.open(naming_dialog(self.app, traveller.name, rename))

    def _delete(self, traveller: Traveller) -> None:
        """Hours of play go with it, so it asks whatever the settings say."""

        def delete() -> None:
            delete_traveller(app, traveller)
            self.rebuild()

        app, words = self.app, self.app.words
        question = words("campaign.profiles.delete_warning", name=traveller_name(app, traveller))
        yes = words("campaign.profiles.delete")
        app.open(confirm_dialog(app, question, words("answer.cancel"), yes, delete))
