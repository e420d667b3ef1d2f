"""Choosing a pair and building a deck from what has been won on the road."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from game.campaigns.story.campaign import Encounter
from game.campaigns.story.kits import Bout
from game.client.base import theme
from game.client.games.sakura.decks.builder import BuilderScreen
from game.client.games.sakura.decks.goddess_picker import GoddessPicker
from game.client.games.spirit.builder import BuilderScreen as SpiritBuilderScreen
from game.client.ui.screen import Host
from game.client.ui.widgets import Button, glyph
from game.engine.dealer import Lineup
from game.sakura.catalogue import catalogue
from game.sakura.dealer import duel_deck, duel_lineup
from game.sakura.decks.deck import Deck, stock_deck
from game.sakura.rules.faces import Goddess
from game.scene import Panel
from game.storage.decks import SavedDeck

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow


class CompanionPicker(GoddessPicker):
    """Every form that can join can be looked at, but only those that have joined can be taken."""

    def __init__(
        self,
        app: Host,
        owned: Collection[str],
        prizes: Collection[str],
        rival: tuple[Goddess, ...],
        done: Callable[[tuple[Goddess, ...]], object],
        back: Callable[[], object],
    ) -> None:
        words = app.words
        super().__init__(
            app,
            title=words("setup.pick_pair"),
            note=words.rich("campaign.pick_note"),
            count=2,
            done=done,
            back=back,
            others=[(words("seat.opponent"), rival)],
        )
        self._owned = owned
        self._offered = [form for form in self._offered if form.id in prizes]

    def build(self) -> None:
        super().build()
        for form, button in self._roster.buttons.items():
            if form.id not in self._owned:
                self._lock(button, is_tile=form not in self._roster.chips)

    def _lock(self, button: Button, *, is_tile: bool) -> None:
        if is_tile:
            shade = button.add(
                Panel(button.width, button.height, theme.SHADE, radius=button.radius)
            )
            shade.add(glyph("lock", 36, button.width / 2, button.height * 0.38, theme.MUTED))
        else:
            button.enabled = False

    def _toggle(self, form: Goddess) -> None:
        if form.id in self._owned:
            super()._toggle(form)
        else:
            self.app.sounds.play("deny")
            self._show(form)

    def _pick_at_random(self) -> None:
        if len(self.picked) == self.count:
            self.picked = []
        for form in self.app.seeds.shuffled(map(catalogue().goddess, sorted(self._owned))):
            if len(self.picked) < self.count and not self._held(form):
                self._toggle(form)


def pick_pair(flow: "CampaignFlow", encounter: Encounter) -> None:
    def done(pair: tuple[Goddess, ...]) -> None:
        if not duel_deck(flow.deck_for(encounter)).is_for(pair):
            flow.keep_cards(duel_lineup(stock_deck(pair)))
        build_deck(flow, encounter)

    owned, back = flow.campaign.owned(flow.progress.stars), partial(flow.visit, encounter)
    prizes = flow.campaign.owned(flow.campaign.encounters)
    picker = CompanionPicker(flow.app, owned, prizes, _rival(encounter), done, back)
    picker.picked = list(duel_deck(flow.deck_for(encounter)).goddesses)
    flow.app.show(picker)


def build_deck(flow: "CampaignFlow", encounter: Encounter) -> None:
    """It opens at the cards that were last on it, if they were left unfinished."""
    lineup, draft = flow.deck_for(encounter), flow.progress.draft
    cards = draft.cards if draft and draft.goddesses == lineup.goddesses else lineup.cards
    build = _duel_builder if lineup.goddesses else _spirit_builder
    flow.app.show(build(flow, encounter, Lineup(lineup.goddesses, cards)))


def _rival(encounter: Encounter) -> tuple[Goddess, ...]:
    assert isinstance(encounter.task, Bout)
    return duel_deck(encounter.task.opponent).goddesses


def _duel_builder(flow: "CampaignFlow", encounter: Encounter, start: Lineup) -> BuilderScreen:
    app, faces = flow.app, catalogue().faces
    pair, back = tuple(map(catalogue().goddess, start.goddesses)), partial(flow.visit, encounter)
    return BuilderScreen(
        app,
        title=app.words("campaign.your_deck"),
        pair=pair,
        rival=_rival(encounter),
        start=[faces[card] for card in start.cards if card in faces],
        done=lambda _: back(),
        back=back,
        changed=lambda cards: flow.keep_cards(duel_lineup(Deck(pair, cards))),
    )


def _spirit_builder(
    flow: "CampaignFlow", encounter: Encounter, start: Lineup
) -> SpiritBuilderScreen:
    owned = flow.campaign.owned(flow.progress.stars)
    saved = SavedDeck(flow.words.of(flow.campaign.title), dict(Counter(start.cards) & owned))

    def keep() -> None:
        flow.keep_cards(Lineup((), tuple(sorted(Counter(saved.cards).elements()))))

    back = partial(flow.visit, encounter)
    return SpiritBuilderScreen(flow.app, saved, back, owned=owned, keep=keep)
