"""How each of Play Spirit's events looks."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.client.base import theme
from game.client.cards.sprites import CardSprite
from game.client.games.spirit import layout, narration
from game.client.games.spirit.card_faces import MANA
from game.client.games.spirit.hud import ChainRow
from game.client.games.spirit.versus_banner import card_banner, colour_of
from game.client.table import splashes
from game.client.table.animating import Animations, card_sound
from game.client.table.trails import TRAVEL_SECONDS, Weapon, trail
from game.engine.events import CardMoved, GameEnded
from game.engine.zones import SEAT_NAMES, CardView
from game.scene import (
    EASE_IN,
    Colour,
    Point,
    Tween,
    call,
    pulse,
    sequence,
    together,
    tween,
    wait,
)
from game.spirit import events
from game.spirit.catalogue import catalogue
from game.spirit.views import AttackView

if TYPE_CHECKING:
    from game.client.games.spirit.table import SpiritTable

animates = Animations()

_FLOURISHES = {
    # The shape of its sparks, and its sound.
    "transformed": ("spark", "transform"),
    "purified": ("spark", "purify"),
    "frozen": ("snowflake", "freeze"),
    "thawed": ("shard", "shatter"),
}
_SWINGS = {"red": "slash", "blue": "sweep", "green": "claws", "white": "thrust", "black": "scythe"}
_CARD_PAUSES = {"hand": 0.16, "field": 0.4, "casting": 0.4}


@animates(CardMoved)
def fly_card(table: "SpiritTable", event: CardMoved) -> Tween:
    sprite = table.cards.move(event.card, event.source, event.target, event.top)
    table.effects.sound(card_sound(sprite.zone))
    reading = 0.55 * (sprite.seat != table.seat and sprite.zone in ("field", "casting"))
    return wait(_CARD_PAUSES.get(sprite.zone, 0.22) + reading)


@animates(events.LifeChanged)
def change_life(table: "SpiritTable", event: events.LifeChanged) -> Tween:
    plate, effects = table.plates[event.seat], table.effects
    at, hurt = plate.to_frame((72, 70)), event.by < 0

    def show() -> None:
        plate.life = event.life
        colour = theme.EMBER if hurt else theme.JADE
        effects.float_words(f"{event.by:+}", (at[0] + 110, at[1] + 10), colour, 60)
        effects.sparks(at, colour, 18, "shard" if hurt else "heart")
        if hurt:
            effects.impact(at, colour)
        if hurt and event.life <= 0:
            effects.final_blow(at)
        else:
            effects.sound("hit" if hurt else "heal")
            effects.hit_stop(0.08 * hurt)
            table.set_music([each.life for each in table.plates], over=False)

    struck = hurt and table.attack is not None and not table.chain.links
    lunge = _lunge(table, table.attack.attacker, at) if struck and table.attack else wait(0)
    return sequence(lunge, call(show), effects.shake(plate, 10) if hurt else wait(0.3))


@animates(events.ManaChanged)
def change_mana(table: "SpiritTable", event: events.ManaChanged) -> Tween:
    plate = table.plates[event.seat]
    if event.mana > plate.mana:
        table.effects.sparks(plate.to_frame((200, 110)), MANA, 8)
    table.effects.sound("mana" if event.mana > plate.mana else "spend")
    plate.mana, plate.spent = event.mana, event.spent
    return wait(0.1)


@animates(events.UnitChanged)
def change_unit(table: "SpiritTable", event: events.UnitChanged) -> Tween | None:
    sprite, before, after = _sprite(table, event.card), event.before, event.after

    def show() -> None:
        table.cards.mark(sprite, after, table.words)
        sprite.repaint()
        table.cards.arrange()

    change = narration.change_of(before, after) if before else None
    effects = table.effects
    if before is None or change is None:
        show()
        effects.sound("tick" if before else "summon")
        if before is None and sprite.pose is not None:
            effects.ring(sprite.pose[:2], theme.mix(colour_of(after.face), theme.WHITE, 0.4), 1.4)
        return None
    if change == "power":
        by = (after.power or 0) - (before.power or 0)
        _float(table, sprite, f"{by:+}", theme.JADE if by > 0 else theme.EMBER, 56)
        effects.sound("buff" if by > 0 else "debuff")
        return sequence(call(show), pulse(sprite, 1.12, 0.3))

    def flourish() -> None:
        shape, sound = _FLOURISHES[change]
        colour = {"transformed": theme.JADE, "purified": theme.BRIGHT_GOLD}.get(change, theme.BLUE)
        _float(table, sprite, word, colour)
        effects.sparks(sprite.position, colour, 20, shape)
        effects.sound(sound)

    word = table.words(f"spirit.mark.{change}")
    if change != "transformed":
        return sequence(call(flourish), call(show), pulse(sprite, 1.12, 0.3))
    picture = sprite.picture
    close, open_ = tween(picture, {"squash": 0.0}, 0.25, EASE_IN), tween(picture, {"squash": 1.0})
    return sequence(
        _cut_in(table, sprite.seat, after.face, word),
        call(flourish),
        together(sequence(close, call(show), open_), pulse(sprite, 1.3, 0.6)),
    )


@animates(events.CardPlayed)
def play_card(table: "SpiritTable", event: events.CardPlayed) -> Tween | None:
    if event.emergency and event.card.face is not None:
        return _cut_in(table, event.seat, event.card.face, table.words.term("emergency"))
    table.effects.sound("play")
    return None


@animates(events.EffectActivated)
def activate(table: "SpiritTable", event: events.EffectActivated) -> Tween:
    target = event.target.tag if event.target and event.target.tag else None
    table.chain.links = [
        *table.chain.links,
        ChainRow(event.seat, event.face, table.face_of(target)),
    ]
    table.chain.waiting = [row for row in table.chain.waiting if row.face != event.face]
    table.effects.sound("chain")
    table.targets.append((event.card.tag, target))
    sprite = table.cards.sprite_of(event.card.tag)
    if sprite is not None and sprite.zone == "field":
        table.effects.sparks(sprite.position, theme.BRIGHT_GOLD, 12)
    return wait(0.6 if target or event.timing != "cast" else 0.15)


@animates(events.EffectResolved)
def resolve(table: "SpiritTable", event: events.EffectResolved) -> Tween:
    table.chain.links = table.chain.links[:-1]
    table.effects.sound("resolve")
    _, target = table.targets.pop()
    if (sprite := table.cards.sprite_of(target or 0)) is not None and sprite.zone == "field":
        table.effects.ring(sprite.position, theme.BRIGHT_GOLD)
    return wait(0.1)


@animates(events.AttackDeclared)
def declare_attack(table: "SpiritTable", event: events.AttackDeclared) -> Tween:
    target = event.target.tag if event.target else None
    table.attack = AttackView(event.seat, event.attacker.tag, target, None)
    table.effects.sound("declare")
    return wait(0.3 if event.seat == table.seat else 0.6)


@animates(events.Blocked)
def block(table: "SpiritTable", event: events.Blocked) -> Tween:
    assert table.attack is not None
    table.attack = replace(table.attack, blocker=event.blocker.tag)
    _float(table, _sprite(table, event.blocker), table.words.term("block"), theme.BLUE)
    table.effects.sound("guard")
    return wait(0.6)


@animates(events.Battled)
def battle(table: "SpiritTable", event: events.Battled) -> Tween:
    defender = _sprite(table, event.defender)
    versus = table.words("spirit.table.versus", attacker=event.powers[0], defender=event.powers[1])

    def clash() -> None:
        effects.sound("clash")
        effects.sparks(defender.position, theme.BRIGHT_GOLD, 18)
        effects.impact(defender.position, theme.BRIGHT_GOLD)
        effects.hit_stop(0.07)
        effects.float_words(versus, layout.PROMPT.center, theme.WHITE, 52, plated=True)

    effects, table.clashing = table.effects, True
    lunge = _lunge(table, event.attacker.tag, defender.position)
    return sequence(lunge, call(clash), effects.shake(defender, 10), wait(0.2))


@animates(events.AttackEnded)
def end_attack(table: "SpiritTable", event: events.AttackEnded) -> Tween | None:
    table.attack, table.clashing = None, False
    if event.outcome != "stopped":
        table.effects.sound("tick")
        return None
    words = table.words("spirit.table.stopped")
    table.effects.float_words(words, layout.PROMPT.center, theme.BRIGHT_GOLD, plated=True)
    table.effects.sound("miss")
    return wait(0.5)


@animates(events.Destroyed)
def destroy(table: "SpiritTable", event: events.Destroyed) -> Tween:
    sprite = _sprite(table, event.card)
    table.effects.shatter(sprite.position, 60, range(0, 360, 16), theme.EMBER)
    table.effects.sound("destroy")
    return table.effects.shake(sprite, 9, 0.25)


@animates(events.Withstood)
def withstand(table: "SpiritTable", event: events.Withstood) -> Tween:
    sprite = _sprite(table, event.card)
    _float(table, sprite, table.words("spirit.mark.withstood"), theme.BRIGHT_GOLD)
    table.effects.sound("guard")
    return pulse(sprite, 1.15, 0.5)


@animates(events.Burned)
def burn(table: "SpiritTable", event: events.Burned) -> Tween:
    x, y = table.heaps[f"{SEAT_NAMES[event.seat]}.deck"].frame_bounds().center
    table.effects.sound("burn")
    table.effects.sparks((x, y), theme.AMBER, 16, "flame")
    table.effects.float_words(
        f"{table.words.term('burn')} {event.amount}", (x - 130, y), theme.AMBER
    )
    return wait(0.3)


@animates(events.DeckRanOut)
def run_out(table: "SpiritTable", event: events.DeckRanOut) -> Tween:
    table.effects.sound("alarm")
    return table.effects.banner(table.words("spirit.table.deck_out"), theme.VERMILION)


@animates(events.TurnEnded)
def end_turn(table: "SpiritTable", event: events.TurnEnded) -> None:
    table.effects.sound("phase")
    table.dial.phase = "start"


@animates(GameEnded)
def end_game(table: "SpiritTable", event: GameEnded) -> Tween:
    table.attack, table.targets, table.chain.links = None, [], []
    table.app.sounds.music(None)
    table.effects.sound("gong")
    if (winner := event.result.winner) is None:
        return wait(0.9)
    table.effects.storm(MANA, 1 if winner == table.side else -1)
    return wait(2.2)


def _cut_in(table: "SpiritTable", seat: int, face: str, note: str) -> Tween:
    banner = card_banner(table.app, table.words, face, note)
    return splashes.cut_in(table.effects, banner, 1 if seat == table.side else -1)


def _sprite(table: "SpiritTable", card: CardView) -> CardSprite:
    sprite = table.cards.sprite_of(card.tag)
    assert sprite is not None, "both seats know every card on the field"
    return sprite


def _float(
    table: "SpiritTable", sprite: CardSprite, words: str, colour: Colour, size: float = 36
) -> None:
    table.effects.float_words(words, (sprite.x, sprite.y - 50), colour, size)


def _lunge(table: "SpiritTable", tag: int, at: Point) -> Tween:
    """A card leaps most of the way to a point. It goes back while the next thing happens."""
    sprite = table.cards.sprite_of(tag)
    if sprite is None or sprite.zone != "field":
        return wait(0)
    leap = ((at[0] - sprite.x) * 0.62, (at[1] - sprite.y) * 0.62)
    back = partial(table.app.stage.animator.play, tween(sprite, {"jolt": (0.0, 0.0)}, 0.25))
    if sprite.face is not None:
        weapon = Weapon(_SWINGS[catalogue().faces[sprite.face].colours[0]])
        colour = theme.mix(colour_of(sprite.face), theme.WHITE, 0.12)
        trail(table.effects, weapon, colour, sprite.position, at)
    return sequence(tween(sprite, {"jolt": leap}, TRAVEL_SECONDS, EASE_IN), call(back))
