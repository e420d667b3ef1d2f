"""One event in, one tween out. Each changes the table as the event changed the duel."""

from functools import partial
from typing import TYPE_CHECKING

from game.client.base import theme
from game.client.base.words import plain
from game.client.games.sakura.duel import announcing, combat
from game.client.games.sakura.duel.cards import counters_on
from game.client.games.sakura.duel.chips import Chip
from game.client.games.sakura.duel.looks import announcement_of, sound_of
from game.client.games.sakura.duel.petals import FLIGHT_SECONDS, Holder, TokenSpot
from game.client.games.sakura.duel.versus_banner import special_banner
from game.client.table import splashes
from game.client.table.animating import Animations, card_sound
from game.engine.events import (
    CardMoved,
    Explained,
    GameEnded,
    TraitChanged,
)
from game.engine.zones import SEAT_NAMES, CardView
from game.sakura.catalogue import catalogue
from game.sakura.rules import events
from game.scene import (
    EASE_IN,
    Tween,
    call,
    defer,
    pulse,
    sequence,
    stagger,
    together,
    tween,
    wait,
)

if TYPE_CHECKING:
    from game.client.games.sakura.duel.table import DuelTable

animates = Animations()

_NEWS_SECONDS = 2.5
_OPEN_TO_BOTH = ("queue", "discard", "enhancements", "used")


@animates(events.PhaseBegan)
def begin_phase(table: "DuelTable", event: events.PhaseBegan) -> Tween:
    table.dial.phase = event.phase
    table.effects.sound("phase")
    table.controls.offer(None)
    return wait(0.08)


@animates(events.TokensMoved)
def fly_tokens(table: "DuelTable", event: events.TokensMoved) -> Tween:
    source, target = _holder(table, event.source), _holder(table, event.target)
    if "distance" in (source, target) and not table.arena.pinned:
        change = event.amount if target == "distance" else -event.amount
        table.arena.walk_to(max(0, table.arena.distance + change))

    def land(number: int, token_spot: TokenSpot) -> None:
        table.app.sounds.chime(number)
        if number == event.amount - 1:
            table.follow_lives()
        table.effects.sparks(token_spot.at, token_spot.colour, 4)

    flights = [
        call(partial(table.petals.fly, source, target, partial(land, number)))
        for number in range(event.amount)
    ]
    return sequence(stagger(flights, 0.08), wait(FLIGHT_SECONDS * 0.85))


@animates(events.CountedTokensMoved)
def fly_counted_tokens(table: "DuelTable", event: events.CountedTokensMoved) -> Tween:
    source, target = _holder(table, event.source), _holder(table, event.target)

    def land(token_spot: TokenSpot) -> None:
        table.effects.sound(sound_of(event.counter) or "mark")
        table.effects.sparks(token_spot.at, token_spot.colour, 6)

    def fly() -> None:
        for holder, by in ((source, -1), (target, 1)):
            if not isinstance(holder, str):
                counts = {counter.name: count for counter, count in counters_on(holder)}
                counts[event.counter] = counts.get(event.counter, 0) + by
                table.show_counters(holder, counts)
        table.petals.fly(source, target, land, to_front=not isinstance(target, str))

    flights = [call(fly) for _ in range(event.amount)]
    return sequence(stagger(flights, 0.08), wait(FLIGHT_SECONDS * 0.85))


@animates(CardMoved)
def fly_card(table: "DuelTable", event: CardMoved) -> Tween:
    for rack in table.racks:
        rack.lay_out({p: len(table.cards.pile(p)) + (p == event.target) for p in rack.trays})
    sprite = table.cards.move(event.card, event.source, event.target, event.top)
    table.tag_counters(sprite)  # The move took off its tags.
    if sprite.zone == "in_use":
        table.turn_to(sprite, table.played_as)
    zone, theirs = event.target[2:], event.target[0] != SEAT_NAMES[table.seat]
    table.effects.sound((zone in catalogue().zones and sound_of(zone)) or card_sound(zone))
    if zone == "in_use":
        return wait(0.95 if theirs else 0.36)
    return wait({"deck": 0.07, "queue": 0.4}.get(zone, 0.2))


@animates(TraitChanged)
def change_trait(table: "DuelTable", event: TraitChanged) -> Tween | None:
    change = partial(table.set_trait, event.seat, event.name, event.value)
    table.effects.sound("coin" if event.name == "fate" else "mechanism")
    if event.name == "fate":
        coin = table.fate
        close, open_ = (
            tween(coin, {"squash": 0.0}, 0.12, EASE_IN),
            tween(coin, {"squash": 1.0}, 0.14),
        )
        return sequence(close, call(change), open_)
    change()
    changed = table.take_values(event.seat, {event.name: event.value})
    trait = catalogue().traits.get(event.name)
    if trait is not None and trait.marker is not None and isinstance(event.value, int):
        table.set_markers(event.seat, event.name, event.value)
        area = trait.marker.area(event.seat)
        if area.seat is not None:
            words = f"{table.words.term(trait.marker.term)} {event.value}"
            table.float_over(area.seat, words, theme.WHITE, 34)
            table.effects.sparks(table.petals.token_spot(area.key, 0, 1).at, theme.WHITE, 8)
            return together(_light_up(table, changed), wait(0.3))
    if changed:
        return _light_up(table, changed)
    return pulse(table.movement, 1.08, 0.25) if event.name == "movement" else None


@animates(events.Reckoned)
def show_derived_values(table: "DuelTable", event: events.Reckoned) -> None:
    table.effects.sound("tick")
    table.arena.mastery, table.arena.pinned = event.mastery, event.distance_is_set
    table.arena.walk_to(event.distance)
    for seat, readings in enumerate(event.readings):
        table.app.stage.animator.play(_light_up(table, table.take_values(seat, readings)))
    now = {card.tag: face for card, face in event.counts_as}
    for sprite in table.cards.sprites():
        if sprite.zone in _OPEN_TO_BOTH:
            table.turn_to(sprite, now.get(sprite.card.tag))


@animates(events.Announced)
def announce(table: "DuelTable", event: events.Announced) -> Tween:
    table.caption.announce(table.words.say(event.says), seconds=_NEWS_SECONDS)
    return (announcement_of(event.term) or announcing.remark)(table, event)


@animates(events.TwistActed)
def act_twist(table: "DuelTable", event: events.TwistActed) -> Tween:
    return table.twists[event.seat].announce(event)


@animates(events.CardMarked)
def mark_card(table: "DuelTable", event: events.CardMarked) -> Tween | None:
    table.effects.sound("mark")
    if (sprite := table.cards.sprite_of(event.card.tag)) is None:
        return None
    table.show_mark(sprite, event.mark)
    table.effects.sparks(sprite.position, theme.BRIGHT_GOLD, 10)
    return wait(0.15)


@animates(events.CounterChanged)
def change_counter(table: "DuelTable", event: events.CounterChanged) -> Tween | None:
    table.effects.sound("mark")
    if (sprite := table.cards.sprite_of(event.card.tag)) is None:
        return None
    counts = {counter.name: count for counter, count in counters_on(sprite)}
    table.show_counters(sprite, counts | {event.name: event.count})
    table.effects.sparks(sprite.position, theme.JADE, 10)
    return wait(0.15)


@animates(Explained)
def narrate(table: "DuelTable", event: Explained) -> Tween:
    line = table.narrator()(event) or []
    table.caption.announce(line)
    table.effects.sound("narrate")
    return wait(0.35 + len(plain(line)) * table.words.record.seconds_per_letter)


@animates(events.VigorChanged)
def change_vigor(table: "DuelTable", event: events.VigorChanged) -> Tween:
    gauge = table.gauges[event.seat]
    gauge.vigor = event.vigor
    table.effects.sound("vigor" if event.by > 0 else "spend")
    if event.by > 0:
        table.effects.sparks(gauge.to_frame((gauge.width - 30, 18)), theme.BRIGHT_GOLD, 8)
    return wait(0.2 if event.by > 0 else 0.04)


@animates(events.FlinchChanged)
def change_flinch(table: "DuelTable", event: events.FlinchChanged) -> Tween:
    table.gauges[event.seat].flinch = event.flinch
    table.effects.sound("flinch" if event.flinch else "tick")
    if event.flinch:
        table.float_over(event.seat, table.words.term("flinch"), theme.EMBER)
    return table.effects.shake(table.gauges[event.seat], 6, 0.35)


@animates(events.CardPlayed)
def play_card(table: "DuelTable", event: events.CardPlayed) -> Tween | None:
    face = catalogue().faces[event.card]
    if event.how == "reaction":
        table.float_over(event.seat, table.words.term("reaction"), (232, 160, 244))
    table.played_as = event.counts_as
    if face.cost is None:
        table.effects.sound("react" if event.how == "reaction" else "play")
        return None
    duellist = table.arena.duellists[event.seat]
    banner = special_banner(table.app, table.words, face, duellist.goddess, duellist.facing)

    def kindle() -> None:
        table.effects.sparks(duellist.chest, banner.colour, 20, "petal")
        table.effects.ring(duellist.chest, banner.colour, 1.2)

    return sequence(splashes.cut_in(table.effects, banner, duellist.facing), call(kindle))


@animates(events.ResolutionReplaced)
def stop_card(table: "DuelTable", event: events.ResolutionReplaced) -> Tween:
    table.caption.announce(table.narrator()(event) or [], seconds=_NEWS_SECONDS)
    table.float_over(event.seat, table.words("table.outcome.replaced"), theme.BRIGHT_GOLD)
    table.effects.sound("miss")
    return wait(0.6)


@animates(events.BasicActionTaken)
def take_basic_action(table: "DuelTable", event: events.BasicActionTaken) -> None:
    table.float_over(event.seat, table.words.term(event.action), theme.PAPER, 30)
    if event.action in combat.STEPS:
        table.effects.sound("step")
        combat.act(table.effects, table.arena.duellists[event.seat], "step", 0, 0.2)
    else:
        table.effects.sound("recover" if event.action == "recover" else "focus")


@animates(events.AttackReached)
def advance_attack(table: "DuelTable", event: events.AttackReached) -> Tween | None:
    attack, stage = event.attack, event.stage
    if stage == "made":
        table.effects.sound("declare")
        table.show_attacks([*table.attacks, attack])
        return wait(0.5 if attack.generated else 0.15)
    if stage == "over":
        table.show_attacks(table.attacks[:-1])
        return None
    if stage == "changed":
        table.effects.sound("buff")
        table.show_attacks([*table.attacks[:-1], attack])
        return sequence(pulse(table.plate.children[0], 1.2, 0.35), wait(0.3))
    if stage == "hit":
        return _strike(table, attack)
    swing = _strike(table, attack) if stage == "missed" else wait(0)
    words = table.words(f"table.outcome.{stage}")
    seat = 1 - attack.seat if stage == "missed" else attack.seat
    tell = call(partial(table.float_over, seat, words, theme.BRIGHT_GOLD))
    return sequence(swing, tell, call(lambda: table.effects.sound("miss")), wait(0.6))


@animates(events.DamageDealt)
def take_damage(table: "DuelTable", event: events.DamageDealt) -> Tween:
    return _suffer(table, event)


@animates(events.DamageResumed)
def resume_damage(table: "DuelTable", event: events.DamageResumed) -> Tween:
    return sequence(_suffer(table, event.damage), defer(partial(fly_tokens, table, event)))


def _suffer(table: "DuelTable", event: events.DamageDealt) -> Tween:
    duellist, term = table.arena.duellists[event.seat], table.words.term
    sides = [("aura", event.aura), ("life", event.life), ("flare", event.flare)]
    words = "  ".join(f"{term(side)} −{amount}" for side, amount in sides if amount is not None)
    if event.harm in ("impatience", "rebuild"):
        words = f"{term(event.harm)}: {words}"
    table.float_over(event.seat, words, theme.PINK if event.life else theme.BLUE, 46)
    aura, life, _ = (table.petals.count(f"{SEAT_NAMES[event.seat]}.{side}") for side, _ in sides)
    if event.spared_by and life <= (event.life or 0):
        line = table.words.rich("about.plays_on", who=event.seat, card=event.spared_by)
        table.caption.announce(line, seconds=_NEWS_SECONDS)
    shaken = (table.arena.stand, table.bars[event.seat])
    return combat.suffer(table.effects, duellist, event, aura, life, *shaken)


@animates(events.Rebuilt)
def rebuild(table: "DuelTable", event: events.Rebuilt) -> Tween:
    table.effects.sound("rebuild")
    x, y = table.heaps[f"{SEAT_NAMES[event.seat]}.deck"].frame_bounds().center
    table.effects.float_words(table.words.term("rebuild"), (x, y - 60), theme.BRIGHT_GOLD, 30)
    return wait(0.25)


@animates(events.CardTurned)
def turn_card(table: "DuelTable", event: events.CardTurned) -> Tween:
    zone = "used" if event.keyword == "resurgence" else "enhancements"
    table.effects.sound("resurge" if event.keyword == "resurgence" else "disenchant")
    pile = table.cards.piles[f"{SEAT_NAMES[event.seat]}.{zone}"]
    sprite = next(each for each in pile if each.card.face == event.card)
    x = min(max(sprite.x, 130), table.width - 130)
    words = table.words.term(event.keyword)
    table.effects.float_words(words, (x, sprite.y - 90), theme.BRIGHT_GOLD, 32)
    table.effects.sparks(sprite.position, theme.BRIGHT_GOLD, 12)
    return pulse(sprite, 1.25, 0.55)


@animates(GameEnded)
def end_game(table: "DuelTable", event: GameEnded) -> Tween:
    table.caption.announce()
    table.show_attacks([])
    table.cards.sweep_aside(True)
    table.app.sounds.music(None)
    table.effects.sound("gong")
    return combat.conclude(table.effects, table.arena.duellists, event.result.winner)


def _light_up(table: "DuelTable", chips: list[Chip]) -> Tween:
    for chip in chips:
        table.effects.sparks(chip.position, chip.colour, 6)
    return together(wait(0), *(pulse(chip, 1.12, 0.25) for chip in chips))


def _holder(table: "DuelTable", end: str | CardView) -> Holder:
    holder = end if isinstance(end, str) else table.cards.sprite_of(end.tag)
    assert holder is not None, "tokens only ever lie on cards that both seats know"
    return holder


def _strike(table: "DuelTable", attack: events.AttackView) -> Tween:
    attacker, defender = table.arena.duellists[attack.seat], table.arena.duellists[1 - attack.seat]
    goddess = catalogue().first_form(catalogue().side(attack.card).home)
    table.app.sounds.strike(goddess.art)
    # The cards in use hang between the two, and thin out so that the blow can be seen.
    for sprite in table.cards.sprites():
        if sprite.zone == "in_use":
            out, back = tween(sprite, {"alpha": 0.2}, 0.08), tween(sprite, {"alpha": 1.0}, 0.2)
            table.app.stage.animator.play(sequence(out, wait(0.45), back), key=(sprite, "thin"))
    return combat.strike(table.effects, attacker, defender, goddess)
