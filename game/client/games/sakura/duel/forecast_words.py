"""The threat forecast in words."""

from game.client.base import theme
from game.client.base.words import Rich, Words, coloured
from game.sakura.catalogue import catalogue
from game.sakura.forecast.outlook import CERTAIN, Threat
from game.sakura.forecast.risks import Forecast, Reach, Risk
from game.sakura.rules.attack_stats import damage_text
from game.sakura.rules.views import View
from game.scene import Span

_MOST_NAMED = 4


def names(words: Words, view: View, threats: list[Threat]) -> Rich:
    line: Rich = []
    for threat in {each.name: each for each in threats if each.name}.values():
        line += [words.record.list_separator] * bool(line) + name(words, view, threat)
    return line


def name(words: Words, view: View, threat: Threat) -> Rich:
    if threat.source == "card" and threat.name in catalogue().faces:
        return words.rich("log.card", card=threat.name)
    twists = {twist.id: twist.name for side in view.sides for twist in side.twists}
    known = twists.get(threat.name) or catalogue().goddess_name(threat.name)
    return [Span(words.of(known) if known else threat.name, family="bold")]


def band(risk: Risk) -> str:
    return str(risk.likely) if risk.likely == risk.heavy else f"{risk.likely}-{risk.heavy}"


def unbounded(words: Words, view: View, forecast: Forecast) -> Rich:
    line = [*words.rich("forecast.unbounded"), *names(words, view, forecast.unbounded)]
    return coloured(line, theme.BRIGHT_GOLD)


def verdict(words: Words, forecast: Forecast, risk: Risk) -> Rich:
    """How near the turn comes to taking the last life. The ceiling alone raises no alarm."""
    for key in ("sure", "likely", "heavy"):
        if forecast.is_lethal(getattr(risk, key)):
            return coloured(words.rich(f"forecast.lethal.{key}"), theme.EMBER)
    if forecast.is_lethal(risk.most):
        return coloured(words.rich("forecast.lethal.most"), theme.MUTED)
    if forecast.is_safe(risk):
        return coloured(words.rich("forecast.lethal.never"), theme.JADE)
    return []


def caption(words: Words, view: View, forecast: Forecast, risk: Risk) -> list[Rich]:
    key = "forecast.caption_open" if forecast.unbounded else "forecast.caption"
    figures: dict[str, int | str] = {"sure": risk.sure, "likely": band(risk), "most": risk.most}
    lines = [words.rich(key, distance=risk.distance, **figures), verdict(words, forecast, risk)]
    reaches = forecast.reaches(risk.distance)
    for key, is_sure in (("have", True), ("may_have", False)):
        found = [r.threat for r in reaches if (r.threat.chance == CERTAIN) == is_sure]
        if some := [threat for threat in found if threat.chance][:_MOST_NAMED]:
            lines.append([*words.rich(f"forecast.{key}"), *names(words, view, some)])
    lines.append(unbounded(words, view, forecast) if forecast.unbounded else [])
    return [line for line in lines if line]


def columns(words: Words, view: View, reach: Reach) -> tuple[Rich, str, str, str]:
    """A card's name, its damage, what they must do first, and whether they will have it."""
    threat, blow = reach.threat, reach.threat.plain
    hits = [damage_text(hit.aura, hit.life) for hit in blow.hits] or [f"-/{blow.damage}"]
    face = catalogue().faces.get(threat.name)
    if face and face.damage_text and not (face.reverse or threat.in_force):
        hits = [face.damage_text]
    needs = [words("forecast.steps", n=reach.steps) if reach.steps else words("forecast.in_range")]
    needs += [words("forecast.flare", n=threat.cost)] if threat.cost else []
    needs += [words.term("full_power")] if threat.full_power else []
    if threat.in_force:
        chance = words("forecast.chance.in_play")
    elif threat.chance in (0, CERTAIN):
        chance = words("forecast.chance.sure" if threat.chance else "forecast.chance.remote")
    else:
        chance = words("forecast.chance.possible", n=threat.chance)
    return name(words, view, threat), " + ".join(hits[:3]), " · ".join(needs), chance
