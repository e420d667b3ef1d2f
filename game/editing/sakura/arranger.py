"""The duel's `Arranger`."""

from collections.abc import Sequence

from game.editing.arranger import Arranger, Doubt, NoteKey, Pile
from game.editing.draft import CardAt, Draft, Setting, key_for
from game.editing.sakura import dealing, doubts, layout, moving, settings
from game.engine.zones import SEATS
from game.games import edition
from game.sakura.rules.state import DuelState, Step


class DuelArranger(Arranger):
    def __init__(self) -> None:
        self.edition = edition("sakura")

    def nearest_step(self, step: str) -> str:
        if step == Step.MULLIGAN:
            return Step.START
        return step if step in (Step.DEAL, Step.START) else Step.MAIN

    def piles(self, draft: Draft) -> list[Pile]:
        return layout.piles(layout.empty_state(draft))

    def note_keys(self, draft: Draft) -> list[NoteKey]:
        return layout.note_keys(layout.empty_state(draft))

    def settings(self, draft: Draft) -> list[Setting]:
        return settings.settings(layout.empty_state(draft))

    def card_settings(self, draft: Draft, at: CardAt) -> list[Setting]:
        return settings.card_settings(layout.empty_state(draft), draft, at)

    def moved(self, draft: Draft, at: CardAt, place: str) -> Draft:
        return moving.moved(draft, at, place)

    def with_lineup(self, draft: Draft, seat: int, names: Sequence[str]) -> Draft:
        return dealing.with_pair(draft, seat, names)

    def gathered(self, draft: Draft) -> Draft:
        return dealing.gathered(draft)

    def seats_automa(self, draft: Draft) -> bool:
        return bool(draft.values.get(key_for(dealing.AUTOMAS_SEAT, "automa")))

    def with_automa(self, draft: Draft, seated: bool) -> Draft:
        return dealing.with_automa(draft, seated)

    def after_listing(self, draft: Draft) -> Draft:
        """Such a setting may take a card out of a pile, and may have let go of another."""
        state = self.edition.position(self.start(draft))
        written = self.edition.write_start(state, 0)
        assert written is not None
        draft = Draft(draft.values, self.read(written.start).piles)
        present = [[card.face for card in state.piles.all() if card.owner == s] for s in SEATS]
        return dealing.with_whole_kits(draft, present)

    def doubts(self, state: DuelState) -> list[Doubt]:
        return list(doubts.doubts(state))
