"""Who is met at an encounter: their figures, their badge and their name."""

from collections.abc import Sequence

from game.ai.rival import LEVELS
from game.ai.simulation import AUTOMA
from game.campaigns.story.campaign import Encounter
from game.campaigns.story.kits import Bout
from game.client.base import theme
from game.client.base.words import Words
from game.client.games.sakura.crest import emblem
from game.client.games.sakura.goddess_labels import form_crest, pair_name
from game.client.play.rival_levels import rival_name
from game.client.ui.context import Context
from game.client.ui.figures import Figure
from game.sakura.catalogue import catalogue
from game.sakura.dealer import duel_deck
from game.sakura.rules.faces import Goddess
from game.sakura.rules.state import DuelState
from game.scene import Glow, Node


def cast_of(encounter: Encounter) -> tuple[Goddess, ...]:
    """The goddesses who are met there: the opponent's, or those that a level is about."""
    task = encounter.task
    if isinstance(task, Bout):
        return duel_deck(task.opponent).goddesses if task.opponent.goddesses else ()
    state, forms = task.start.state, {form.id: form for form in catalogue().every_form()}
    gained = tuple(forms[name] for name in encounter.unlocks if name in forms)
    return (gained or (state.goddesses[0] if isinstance(state, DuelState) else ()))[:2]


def figures(cast: Sequence[Goddess], x: float, y: float, size: float, pose: str = "idle") -> Node:
    """Standing on a point and looking left, the first in front."""
    group = Node(x=x, y=y)
    for at, form in reversed(list(enumerate(cast[:2]))):
        across = (at - (len(cast[:2]) - 1) / 2) * 230 * size
        colour = theme.with_alpha(theme.from_hex(form.colour), 130)
        group.add(Glow.radial(200 * size, colour, x=across, y=-150 * size))
        figure = group.add(Figure(form.art, across, facing=-1, size=size * (1 - 0.1 * at)))
        figure.y = -14 * at * size
        figure.strike_pose(pose)
    return group


def opponent_badge(app: Context, encounter: Encounter, radius: float, x: float, y: float) -> Node:
    task, cast = encounter.task, cast_of(encounter)
    if not isinstance(task, Bout):
        return emblem(app, "詰", (86, 168, 140), radius, x, y)
    if cast and not task.glyph:
        return form_crest(app, cast[0], radius, x, y)
    return emblem(app, task.glyph or "戦", theme.VERMILION, radius, x, y)


def opponent_line(app: Context, encounter: Encounter) -> str:
    words, task = app.words, encounter.task
    if not isinstance(task, Bout):
        return words(f"campaign.kind.{task.kind}")
    parts = (words.of(task.name), bot_name(words, task.bot), pair_name(app, cast_of(encounter)))
    return " · ".join(filter(None, parts))


def bot_name(words: Words, bot: str) -> str:
    if bot in LEVELS:
        return rival_name(words, bot)
    return words("seat.automa" if bot == AUTOMA else "campaign.computer")
