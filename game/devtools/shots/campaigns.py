"""The solo hub and the campaigns."""

from functools import partial

from game.campaigns.story.library import PILGRIMAGE, SPIRIT_CUP, VOYAGE, shipped
from game.client.modes.solo.hub import SoloHubScreen
from game.client.modes.solo.store import saved_campaigns
from game.client.modes.solo.story.flow import CampaignFlow
from game.client.shell.app import App
from game.client.ui import routes
from game.devtools.shots.posing import Shot, click
from game.storage.campaign_progress import CampaignProgress, Victory


def _flow(app: App, name: str, upto: str | None) -> CampaignFlow:
    """As if every encounter before `upto` in the file had been won, but for every fifth."""
    campaign = shipped(name)
    names = list(campaign.encounters)
    earlier = names[: None if upto is None else names.index(upto)]
    main = campaign.main_road()
    stars = {each: 3 - at % 3 for at, each in enumerate(earlier) if each in main or at % 5}
    saved_campaigns(app).value.by_campaign[name] = CampaignProgress(begun=bool(stars), stars=stars)
    return CampaignFlow(app, campaign, partial(app.go, routes.Title()))


def _on_the_road(name: str, upto: str | None, app: App) -> None:
    _flow(app, name, upto).go_on()


def _at(name: str, encounter: str, then: str | None, app: App) -> None:
    flow = _flow(app, name, encounter)
    flow.visit(flow.campaign.encounters[encounter])
    if then is not None:
        click(app, then)


def _under_way(app: App) -> None:
    _at(PILGRIMAGE, "rope-bridge", "begin", app)
    for name in ("pause", "leave", "go"):
        click(app, name)


def _after(name: str, encounter: str, app: App) -> None:
    flow = _flow(app, name, encounter)
    gains = flow.progress.gains(flow.campaign, flow.campaign.encounters[encounter])
    flow.progress.untold = Victory(encounter, 2, (True, False), dict(gains))
    flow.go_on()


def _hub(then: tuple[str, ...], app: App) -> None:
    _flow(app, PILGRIMAGE, "forge")
    _flow(app, VOYAGE, "playhouse")
    _flow(app, SPIRIT_CUP, "choir-landing")
    app.show(SoloHubScreen(app))
    for name in then:
        click(app, name)


SHOTS: dict[str, Shot] = {
    "solo": partial(_hub, ()),
    "solo-profiles": partial(_hub, ("profiles",)),
    "solo-new-profile": partial(_hub, ("profiles", "new")),
    "solo-own-campaigns": partial(_hub, ("own",)),
    "pilgrimage-prologue": partial(_on_the_road, PILGRIMAGE, "village-gate"),
    "pilgrimage-spring": partial(_on_the_road, PILGRIMAGE, "rope-bridge"),
    "pilgrimage-summer": partial(_on_the_road, PILGRIMAGE, "forge"),
    "pilgrimage-autumn": partial(_on_the_road, PILGRIMAGE, "clock-tower"),
    "pilgrimage-winter": partial(_on_the_road, PILGRIMAGE, "first-tree"),
    "pilgrimage-briefing": partial(_at, PILGRIMAGE, "thunder-peak", None),
    "pilgrimage-pair": partial(_at, PILGRIMAGE, "forge", "pair"),
    "pilgrimage-duel": partial(_at, PILGRIMAGE, "fog-pass", "begin"),
    "pilgrimage-resume": _under_way,
    "pilgrimage-side-path": partial(_at, PILGRIMAGE, "moon-stage", None),
    "pilgrimage-puzzle": partial(_at, PILGRIMAGE, "old-sword", "begin"),
    "pilgrimage-victory": partial(_after, PILGRIMAGE, "fireworks"),
    "pilgrimage-ending": partial(_on_the_road, PILGRIMAGE, None),
    "voyage-coast": partial(_on_the_road, VOYAGE, "lighthouse"),
    "voyage-isles": partial(_on_the_road, VOYAGE, "lantern-palace"),
    "voyage-ice": partial(_on_the_road, VOYAGE, "whale-bones"),
    "voyage-edge": partial(_on_the_road, VOYAGE, "last-wave"),
    "voyage-briefing": partial(_at, VOYAGE, "last-wave", None),
    "voyage-ending": partial(_on_the_road, VOYAGE, None),
    "spirit-cup-prologue": partial(_on_the_road, SPIRIT_CUP, "first-step"),
    "spirit-cup": partial(_on_the_road, SPIRIT_CUP, "bonfire"),
    "spirit-cup-briefing": partial(_at, SPIRIT_CUP, "ghost-stories", None),
    "spirit-cup-deck": partial(_at, SPIRIT_CUP, "choir-landing", "deck"),
    "spirit-cup-victory": partial(_after, SPIRIT_CUP, "choir-landing"),
}
