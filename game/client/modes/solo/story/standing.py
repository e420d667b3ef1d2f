"""How a profile stands in a campaign: an encounter's goals, the stars, and how far it has come."""

from collections.abc import Sequence

from game.campaigns.story.campaign import Campaign, Encounter
from game.client.base import theme
from game.client.base.words import Words
from game.client.ui.context import Context
from game.client.ui.stars import star
from game.client.ui.widgets import label
from game.lessons.level import MAX_STARS
from game.scene import Node
from game.storage.campaign_progress import CampaignProgress


def goal_lines(
    app: Context,
    words: Words,
    encounter: Encounter,
    met: Sequence[bool],
    width: float,
    pitch: float,
) -> Node:
    """Winning, and then each optional goal, a star each."""
    lines, goals = Node(), [words.markup(goal.text) for goal in encounter.goals]
    for at, text in enumerate([words.rich("campaign.star_win"), *goals]):
        earned = at >= len(met) or met[at]
        lines.add(star(earned, 30, 15, at * pitch))
        ink = theme.PAPER if earned else theme.MUTED
        lines.add(label(app, text, 42, at * pitch, 25, ink, width=width - 42))
    return lines


def star_total(campaign: Campaign, progress: CampaignProgress) -> str:
    earned = sum(progress.stars.get(name, 0) for name in campaign.encounters)
    return f"{earned} / {MAX_STARS * len(campaign.encounters)}"


def progress_line(words: Words, campaign: Campaign, progress: CampaignProgress) -> str:
    done = sum(name in progress.stars for name in campaign.encounters)
    if not done:
        return words("campaign.not_begun")
    key = "campaign.finished" if campaign.last.id in progress.stars else "campaign.progress"
    return words(key, done=done, total=len(campaign.encounters))
