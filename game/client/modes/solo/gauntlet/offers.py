"""The pages on which one of three things is picked: a pair to begin with, and a boon."""

from collections.abc import Callable, Sequence
from functools import partial

from game.campaigns.gauntlet.runs import Run
from game.client.base import theme
from game.client.games.sakura.duel.twists import badge, twist_colour
from game.client.games.sakura.portraits import portrait
from game.client.modes.solo.gauntlet.holdings import boon_shelf, life_row
from game.client.ui.context import Context
from game.client.ui.entrances import enter
from game.client.ui.screen import DialogHost
from game.client.ui.widgets import Button, label, lacquer, paragraph
from game.sakura.decks.deck import ReadyDeck
from game.sakura.rules.twist_schema import Twist
from game.scene import CENTRE, WIDTH, Glow, Node, Svg

Step = Callable[[Run], object]
"""Is handed the run as it is after a choice."""

_WIDTH = 540
_GAP = 36
_TOP = 392


def deck_page(app: Context, run: Run, step: Step) -> Node:
    def card(ready: ReadyDeck) -> Node:
        words, pair = app.words, ready.deck.goddesses
        panel = lacquer(_WIDTH, 620)
        for side, goddess in enumerate(pair):
            picture = panel.add(portrait(app, goddess, 240, 270, facing=1 - 2 * side))
            picture.position = (24 + side * 252, 24)
            name, y = words.of(goddess.name), 318 + side * 36
            panel.add(
                label(app, name, _WIDTH / 2, y, 30, family="serif", align="centre", width=500)
            )
        plan = words.of(ready.plan)
        panel.add(paragraph(app, plan, 30, 384, _WIDTH - 60, 25, height=136, align="centre"))
        take = partial(step, run.with_deck(ready.deck))
        _add_button(app, panel, words("gauntlet.take_pair"), ready.id, take)
        return panel

    return _page(app, "pick_pair", [card(ready) for ready in run.decks_on_offer])


def boon_page(app: DialogHost, run: Run, step: Step) -> Node:
    def take(boon: Twist) -> None:
        app.sounds.play("boon")
        step(run.with_boon(boon))

    def card(boon: Twist) -> Node:
        words, x, colour = app.words, _WIDTH / 2, twist_colour(boon)
        panel = lacquer(_WIDTH, 530)
        panel.add(Glow.radial(150, theme.with_alpha(colour, 150), x=x, y=120))
        ring = theme.art("effects/enso")
        panel.add(Svg(ring, 210, 210, tint=colour, alpha=0.6, x=x, y=120, anchor=CENTRE))
        panel.add(badge(app, boon, 66, x, 120))
        name, gold = words.of(boon.name), theme.BRIGHT_GOLD
        panel.add(label(app, name, x, 252, 38, gold, family="serif", align="centre", width=500))
        text = words.markup(boon.text)
        panel.add(paragraph(app, text, 30, 290, _WIDTH - 60, 25, height=144, align="centre"))
        _add_button(app, panel, words("gauntlet.take_boon"), boon.id, partial(take, boon))
        return panel

    words, left = app.words, run.duels[-1].life
    page = _page(app, "pick_boon", [card(boon) for boon in run.boons_on_offer])
    foot = page.add(lacquer(3 * _WIDTH + 2 * _GAP, 98, WIDTH / 2 - 1.5 * _WIDTH - _GAP, 946))
    foot.add(life_row(app, run.life, 24, 49, mended=run.life - left))
    carried = words.rich("gauntlet.carried", left=left, life=run.life)
    foot.add(label(app, carried, 500, 49, 24, width=800))
    if run.boons:
        shelf = foot.add(boon_shelf(app, run.boons, 0, 12))
        shelf.x = foot.width - shelf.width - 14
    return page


def _add_button(
    app: Context, panel: Node, text: str, name: str, take: Callable[[], object]
) -> None:
    button = Button(app, text, take, 320, 68, look="primary", size=28, name=name)
    panel.add(button).position = ((_WIDTH - 320) / 2, panel.height - 92)


def _page(app: Context, key: str, cards: Sequence[Node]) -> Node:
    page, words, x = Node(), app.words, WIDTH / 2
    title, note = words(f"gauntlet.{key}"), words(f"gauntlet.{key}_note")
    page.add(
        label(app, title, x, 318, 40, family="serif", align="centre", width=1600, outline=True)
    )
    page.add(label(app, note, x, 362, 23, align="centre", width=1600, outline=True))
    left = (WIDTH - len(cards) * (_WIDTH + _GAP) + _GAP) / 2
    for at, card in enumerate(cards):
        page.add(card).position = (left + at * (_WIDTH + _GAP), _TOP)
    enter(app, cards)
    return page
