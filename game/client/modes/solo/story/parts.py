"""Small pieces that the campaign screens share."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from game.ai.rival import LEVELS
from game.ai.simulation import AUTOMA
from game.campaigns.story.campaign import Campaign, Encounter
from game.campaigns.story.kits import Bout, duel_deck
from game.client.base import theme
from game.client.base.words import Words
from game.client.cards.dialogs import zoomable
from game.client.games.sakura.crest import emblem
from game.client.games.sakura.decks.parts import form_crest, pair_name
from game.client.games.spirit.card_faces import SpiritPicture
from game.client.games.spirit.deck_views import by_cost, copies_badge
from game.client.play.rival_levels import rival_name
from game.client.ui.figures import Figure
from game.client.ui.stars import star
from game.client.ui.widgets import label
from game.lessons.level import MAX_STARS
from game.sakura.catalogue import catalogue
from game.sakura.rules.faces import Goddess
from game.sakura.rules.state import DuelState
from game.scene import Baked, Glow, Node, Panel, Svg
from game.spirit.catalogue import catalogue as spirit_catalogue
from game.spirit.decks import deck_of
from game.storage.campaign_progress import CampaignProgress

if TYPE_CHECKING:
    from game.client.shell.app import App

COUNTRY = (1840, 800)


def country(scenery: str, width: float, height: float, *, focus: float = 0.5) -> Baked:
    """A framed window on a map's picture. `focus` is how far across the picture it looks."""

    def paint() -> Iterator[Node]:
        zoom = max(width / COUNTRY[0], height / COUNTRY[1])
        across, down = COUNTRY[0] * zoom, COUNTRY[1] * zoom
        view = Node(width - 8, height - 8, x=4, y=4)
        view.clips = True
        art = theme.art(f"countries/{scenery}")
        view.add(Svg(art, across, down, x=(width - across) * focus - 4, y=-4))
        yield view
        yield Panel(width, height, radius=10, border=theme.GOLD, border_width=5)

    return Baked(width, height, ("country", scenery, focus), paint)


def landmark(name: str, size: float, x: float, y: float) -> Svg:
    """With its foot on a point."""
    art = theme.art(f"landmarks/{name}")
    return Svg(art, 220 * size, 170 * size, x=x, y=y, anchor=(0.5, 0.88))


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


def opponent_badge(app: "App", encounter: Encounter, radius: float, x: float, y: float) -> Node:
    task, cast = encounter.task, cast_of(encounter)
    if not isinstance(task, Bout):
        return emblem(app, "詰", (86, 168, 140), radius, x, y)
    if cast and not task.glyph:
        return form_crest(app, cast[0], radius, x, y)
    return emblem(app, task.glyph or "戦", theme.VERMILION, radius, x, y)


def opponent_line(app: "App", encounter: Encounter) -> str:
    words, task = app.words, encounter.task
    if not isinstance(task, Bout):
        return words(f"campaign.kind.{task.kind}")
    parts = (words.of(task.name), bot_name(words, task.bot), pair_name(app, cast_of(encounter)))
    return " · ".join(filter(None, parts))


def bot_name(words: Words, bot: str) -> str:
    if bot in LEVELS:
        return rival_name(words, bot)
    return words("seat.automa" if bot == AUTOMA else "campaign.computer")


def prize_names(words: Words, prizes: Mapping[str, int]) -> str:
    if words.game == "sakura":
        return " / ".join(words.of(catalogue().goddess(name).name) for name in prizes)
    return words("campaign.cards", n=sum(prizes.values()))


def spirit_row(app: "App", cards: Iterable[str], most: int, scale: float, width: float) -> Node:
    """The dearest kinds of card with their copies, centred on the row's origin."""
    known = (card for card in cards if card in spirit_catalogue().faces)
    copies, row = Counter(deck_of(known)), Node()
    faces = by_cost(copies)[::-1][:most]
    pitch = min(250 * scale, (width - 240 * scale) / max(1, len(faces) - 1))
    for at, face in enumerate(faces):
        picture = row.add(zoomable(SpiritPicture(app, face.id, scale=scale)))
        picture.position = ((at - (len(faces) - 1) / 2) * pitch, 0)
        picture.add(copies_badge(app, copies[face]))
    return row


def goal_lines(
    app: "App", words: Words, encounter: Encounter, met: Sequence[bool], width: float, pitch: float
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
