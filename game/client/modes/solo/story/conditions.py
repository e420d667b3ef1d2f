"""A briefing's account of how an encounter differs from a usual game, and of whom it is with."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.ai.rival import LEVELS
from game.campaigns.story.campaign import Encounter
from game.campaigns.story.kits import Bout
from game.client.base import theme
from game.client.base.words import Rich, coloured
from game.client.games.sakura.duel.twists import TwistNote, stack_notes
from game.client.games.sakura.goddess_labels import style_note
from game.client.modes.solo.story.opponents import cast_of
from game.client.modes.solo.story.prizes import spirit_row
from game.client.ui.widgets import label, lacquer, paragraph
from game.scene import Node

if TYPE_CHECKING:
    from game.client.modes.solo.story.flow import CampaignFlow

_NOTE_WIDTH, _GAP, _FACE = 630, 18, 84


def conditions_panel(flow: "CampaignFlow", encounter: Encounter) -> Node:
    """The room that the conditions leave goes to the goddesses who are met there."""
    app, words, panel = flow.app, flow.words, lacquer(690, 380)
    title = words("campaign.rules")
    panel.add(label(app, title, 24, 34, 26, theme.GOLD, family="bold", width=640))
    gains = flow.progress.gains(flow.campaign, encounter)
    shares = bool(gains) and flow.campaign.kit.wins_cards
    notes, height = list(_conditions(flow, encounter)), 124 if shares else 306
    for form in cast_of(encounter):
        style = style_note(app, form, _NOTE_WIDTH, _FACE)
        if sum(note.height + _GAP for note in notes) + style.height > height:
            break
        notes.append(style)
    column = panel.add(stack_notes(notes, 654, height, 24, 62))
    column.name, column.focusable = "rules", column.max_offset > 0
    if shares:  # Cards need more room than the panel of stars has.
        prize = words("campaign.prizes")
        panel.add(label(app, prize, 24, 202, 24, theme.JADE, family="bold", width=640))
        panel.add(spirit_row(app, gains.elements(), 6, 0.44, 670)).position = (345, 297)
    return panel


def _conditions(flow: "CampaignFlow", encounter: Encounter) -> Iterator[Node]:
    app, words, task = flow.app, flow.words, encounter.task

    def note(text: Rich) -> Node:
        return paragraph(app, text, 0, 0, _NOTE_WIDTH, 23, flows=True)

    if not isinstance(task, Bout):
        yield note(words.markup(task.summary or task.title))
        return
    size = 20 if task.twists[1:] else 25
    yield from (TwistNote(app, twist, _NOTE_WIDTH, size) for twist in task.twists)
    lines: list[Rich] = []
    for key, number in task.start.items():
        seat, _, term = key.rpartition(".")
        lines.append(words.rich(f"campaign.start.{seat or 'shared'}", term=term, n=number))
    if lines:
        yield note([part for line in lines for part in ("\n", *line)][1:])
    elif not task.twists:
        yield note(words.rich("campaign.plain"))
    if task.variants:
        terms = [words.link(each.replace("-", "_")) for each in task.variants]
        listed = [part for term in terms for part in (words.record.list_separator, *term)][1:]
        yield note([words("campaign.variants"), " ", *listed])
    if task.bot in LEVELS:
        yield note(coloured(words.rich(f"rival.plays.{task.bot}"), theme.MUTED))
