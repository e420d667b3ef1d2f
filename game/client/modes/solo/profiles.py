"""Creating, naming, picking and deleting the campaigns' profiles."""

from collections.abc import Callable
from functools import partial

from game.campaigns.story.library import PILGRIMAGE, SHIPPED, shipped
from game.client.base import theme
from game.client.base.words import coloured
from game.client.games.sakura.portraits import portrait
from game.client.modes.solo.store import (
    delete_profile,
    profile_name,
    saved_campaigns,
    solo_profiles,
)
from game.client.ui.dialogs import confirm_dialog
from game.client.ui.entry_dialog import EntryDialog
from game.client.ui.ornaments import meter, tick
from game.client.ui.screen import DialogHost, Host, Screen
from game.client.ui.text_field import TextField
from game.client.ui.widgets import Button, glyph, label
from game.sakura.dealer import duel_deck
from game.scene import WIDTH, Node, Panel, Scroller
from game.storage.solo_profiles import MAX_PROFILES, SoloProfile

_SLOT = (448, 430)


class NamingDialog(EntryDialog):
    """A profile that is left without a name goes by its number."""

    def __init__(
        self, app: DialogHost, title: str, name: str, done: Callable[[str], object]
    ) -> None:
        super().__init__(app, 900, 370, title)
        self.name, self._done = "naming", done
        self.lay_out(app.words("campaign.profiles.name"), TextField.limit, 800)
        self.accept.text.content = app.words("answer.confirm")
        self.comment.content = coloured(app.words.rich("campaign.profiles.name_note"), theme.MUTED)
        self.field.suggest(name)

    def finish(self) -> None:
        self._done(self.field.text.strip())


class ProfilesScreen(Screen):
    scenery = "dim"

    def __init__(self, app: Host, leave: Callable[[], object]) -> None:
        super().__init__(app, leave)
        self._people = solo_profiles(app)

    def build(self) -> None:
        app, words = self.app, self.app.words
        self.add_heading(words("campaign.profiles.title"))
        note = words("campaign.profiles.note", n=MAX_PROFILES)
        self.add(label(app, note, WIDTH / 2, 136, 24, theme.MUTED, align="centre", width=1500))
        slots, people = self.add(Scroller(1860, 900, x=30, y=166)).content, self._people.all
        for at in range(max(MAX_PROFILES, len(people))):
            slot = self._card(people[at]) if at < len(people) else self._vacancy(at == len(people))
            slots.add(slot).position = (10 + at % 4 * 464, 8 + at // 4 * 446)
        app.stage.focus.set(self.find(f"profile {self._people.current.number}"))

    def _vacancy(self, is_next: bool) -> Node:
        if not is_next:
            slot = Panel(*_SLOT, (*theme.NIGHT, 110), radius=14, border=(*theme.GOLD, 36))
            slot.add(glyph("blossom", 110, _SLOT[0] / 2, _SLOT[1] / 2, theme.UNLIT)).alpha = 0.45
            return slot
        text = self.app.words("campaign.profiles.new")
        new = Button(self.app, text, self._create, *_SLOT, look="quiet", size=30, name="new")
        new.text.y += 50
        new.add(label(self.app, "+", _SLOT[0] / 2, 170, 110, theme.GOLD, align="centre", width=200))
        return new

    def _card(self, solo_profile: SoloProfile) -> Node:
        app, words, number, slot = self.app, self.app.words, solo_profile.number, Node(*_SLOT)
        pick = partial(self._pick, solo_profile)
        card = slot.add(Button(app, "", pick, _SLOT[0], 362, name=f"profile {number}"))
        card.selected = solo_profile is self._people.current
        known = saved_campaigns(app, solo_profile).value
        road = shipped(PILGRIMAGE)
        progress = known.of(road)
        pair = duel_deck(progress.deck_for(road, progress.due(road) or road.last)).goddesses
        for at, form in enumerate(pair):
            picture = card.add(portrait(app, form, 206, 140, facing=1 - 2 * at))
            picture.position = (14 + at * 214, 14)
        if card.selected:
            card.add(tick(20, 34, 34))
        name = profile_name(app, solo_profile)
        card.add(label(app, name, 224, 184, 30, family="bold", align="centre", width=416))
        for at, campaign in enumerate(map(shipped, SHIPPED)):
            stars, y = known.of(campaign).stars, 230 + at * 45
            done, total = len(stars.keys() & campaign.encounters), len(campaign.encounters)
            card.add(label(app, words.of(campaign.title), 22, y, 23, width=290))
            card.add(label(app, f"{done} / {total}", 426, y, 23, align="right", width=100))
            card.add(meter(done / total, 404, 8, theme.BRIGHT_GOLD, 22, y + 17))
        text, rename = words("campaign.profiles.rename"), partial(self._rename, solo_profile)
        slot.add(Button(app, text, rename, 358, 58, size=23, y=372, name=f"rename {number}"))
        delete = Button(
            app, "", partial(self._delete, solo_profile), 80, 58, icon="bin", x=368, y=372
        )
        slot.add(delete).name = f"delete {number}"
        return slot

    def _pick(self, solo_profile: SoloProfile) -> None:
        self._people.pick(solo_profile)
        self.back()

    def _create(self) -> None:
        create, title = self._people.create, self.app.words("campaign.profiles.new")
        self.app.open(NamingDialog(self.app, title, "", lambda name: self._pick(create(name))))

    def _rename(self, solo_profile: SoloProfile) -> None:
        def rename(name: str) -> None:
            self._people.rename(solo_profile, name)
            self.rebuild()

        title = self.app.words("campaign.profiles.rename")
        self.app.open(NamingDialog(self.app, title, solo_profile.name, rename))

    def _delete(self, solo_profile: SoloProfile) -> None:
        """Hours of play go with it, so it asks whatever the settings say."""

        def delete() -> None:
            delete_profile(app, solo_profile)
            self.rebuild()

        app, words = self.app, self.app.words
        question = words("campaign.profiles.delete_warning", name=profile_name(app, solo_profile))
        yes = words("campaign.profiles.delete")
        app.open(confirm_dialog(app, question, words("answer.cancel"), yes, delete))
