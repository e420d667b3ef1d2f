"""Kururu, the contraptions. Her text works once her played cards hold the right icons."""

from collections import Counter
from collections.abc import Callable, Iterator

from game.engine.decisions import Move
from game.engine.hooks import Listener, Query
from game.engine.words import Phrase, phrase
from game.sakura.rules import attacks, choices, handling
from game.sakura.rules.attack_stats import CANCELLED, UNCANCELLABLE, AttackStats, Change, LiveStats
from game.sakura.rules.board import (
    COVERED,
    DECK,
    DISCARD,
    DUST,
    ENHANCEMENTS,
    OUTSIDE,
    SET_ASIDE,
    SPECIALS,
    UNPICKED,
    USED,
)
from game.sakura.rules.card_context import MY_AURA, THEIR_AURA, End, Play
from game.sakura.rules.choices import Habit
from game.sakura.rules.faces import NORMAL, SPECIAL, Card, Face
from game.sakura.rules.hooks import (
    AFTER_REBUILD,
    AS_IF_HELD,
    ATTACK,
    CARD_MOVED,
    CARD_PLAYED,
    COST,
    END_PHASE,
    IDENTITY,
    IS_TERMINAL,
    Amount,
    Gathered,
    Grant,
    Identity,
    Relocation,
)
from game.sakura.rules.script import Script, own_turn
from game.sakura.rules.side import Side
from game.sakura.rules.turn_state import Effect, PlayOptions

DOUBLERS: Query[Gathered] = Query("cards that can double a mechanism's numbers")

cards = Script()

ATK, ACT, ENH, REA, FULL = ICONS = ("attack", "action", "enhancement", "reaction", "full_power")
DISCOVERY_AT = 2


def icons(side: Side, test: Callable[[Face], bool] = lambda _: True) -> Counter[str]:
    piles = (side.pile(zone) for zone in (DISCARD, ENHANCEMENTS, USED))
    faces = filter(test, (side.duel.face(card) for pile in piles for card in pile))
    return Counter(icon for face in faces for icon in (face.type, face.subtype) if icon)


def readings(side: Side) -> dict[str, int]:
    held = icons(side)
    return {f"gear_{icon}": held[icon] for icon in ICONS}


cards.readings = readings


def is_complete(play: Play, *needed: str, by_others: bool = False) -> bool:
    return Counter(needed) <= (icons(play, play.is_foreign) if by_others else icons(play))


async def box(play: Play, *needed: str, by_others: bool = False) -> int:
    """Open a mechanism's box. Says what each 1 in it counts as: 0 if it is not complete."""
    if not is_complete(play, *needed, by_others=by_others):
        return 0
    play.tell("mechanism", "mechanism", card=play.name)
    for card in play.duel.query(DOUBLERS, Gathered(play.seat, [])).cards:
        if await choices.confirm(play.duel, play.seat, play.ask("double", card_by=card.face.id)):
            await play.put(card, DUST, 1)
            return 2
    return 1


@cards.on_play("elekiter")
async def elekiter(play: Play) -> None:
    if n := await box(play, ACT, ACT, ACT, REA, REA):
        await play.foe.take_damage(None, n)


@cards.on_play("acceler")
async def acceler(play: Play) -> None:
    for _ in range(await box(play, ACT, ACT, ENH)):
        among = [card for card in play.hand if play.duel.face(card).subtype == FULL]
        if not (card := await play.pick_to_play(among, secret=bool(play.hand))):
            return
        await play.play_by_effect(card)


cards.only_as_a_reaction("kururun")


async def recycle(play: Play) -> None:
    chosen = await play.pick(play.pile(COVERED), play.ask("must_under_deck"), most=1)
    await handling.under_deck(play.duel, play.seat, chosen)


@cards.on_play("kururun")
async def kururun(play: Play) -> None:
    effects: tuple[Effect, ...] = (lambda p: p.draw(1), recycle, lambda p: p.foe_discards(1))
    labels: list[Phrase | None] = [
        phrase(f"option.kururun.{n}") for n in ("draw", "recycle", "discard")
    ]
    chosen: list[Effect] = []
    while len(chosen) < 2 and (option := await play.choose_or_not(*labels)):
        labels[option - 1] = None
        chosen.append(effects[option - 1])
    for effect in chosen:
        await effect(play)


@cards.on_play("tornaydo")
async def tornaydo(play: Play) -> None:
    if n := await box(play, ATK, ATK):
        await play.foe.take_damage(5 * n, None)
    if n := await box(play, ENH, ENH):
        await play.foe.take_damage(None, n)


UNPAID = PlayOptions(free=True, no_other_costs=True)


def retouchings(face: Face, by: int) -> Iterator[tuple[Move, Phrase, PlayOptions]]:
    """The ways to play a card with at most one of its printed numbers changed."""
    yield Move("as-printed"), phrase("option.retouch.none"), UNPAID
    for verb, step in (("up", by), ("down", -by)):
        changed: dict[str, PlayOptions] = {}
        if face.charge is not None:
            changed["charge"] = UNPAID._replace(charge=step)
        if (stats := face.stats) is not None:
            changed["range"] = UNPAID._replace(changes=(Change(shift=step),))
            if stats.aura is not None:
                aura = max(0, stats.aura + step)
                changed["aura"] = UNPAID._replace(stats=stats._replace(aura=aura))
            if stats.life is not None:
                life = max(0, stats.life + step)
                changed["life"] = UNPAID._replace(stats=stats._replace(life=life))
        for term, options in changed.items():
            label = phrase("option.retouch.by", term=term, by=f"{step:+}")
            yield Move(f"{term}-{verb}"), label, options


cards.bare_verbs = (
    "as-printed",
    *(f"{term}-{way}" for term in ("range", "aura", "life", "charge") for way in ("up", "down")),
)


@cards.on_play("regainah")
async def regainah(play: Play) -> None:
    n = await box(play, ENH, REA)
    done: list[Card] = []

    def ways(card: Card) -> list[tuple[Move, Phrase, PlayOptions]]:
        return [
            way for way in retouchings(play.duel.face(card), n) if play.would_play(card, way[2])
        ]

    for _ in range(n):
        piles = (
            play.cards_in(zone, lambda face: play.is_foreign(face) and face.subtype != FULL)
            for zone in (DISCARD, COVERED, USED)
        )
        # Asked only once, since under petal-dice the automa's trial of a card throws anew.
        usable = {card: ways(card) for pile in piles for card in pile if card not in done}
        among = [card for card in usable if usable[card]]
        secret = bool(play.pile(COVERED))
        card = await play.pick_one(among, play.ask("may_play"), optional=True, secret=secret)
        if card is None:
            return
        done.append(card)
        offered = usable[card]
        move = await play.option("retouch", {move: label for move, label, _ in offered})
        await play.play_by_effect(
            card, next(options for each, _, options in offered if each == move)
        )


@cards.standing("regainah", COVERED, AS_IF_HELD)
def regained(play: Play, held: Gathered) -> None:
    if held.seat == play.seat:
        held.cards.append(play.instance)


async def free_basic(play: Play) -> None:
    await play.basic_actions(up_to=1)


async def free_basic_afterwards(play: Play, played: Play) -> None:
    await play.once_resolved(played, free_basic)


def plays_an_action(play: Play, played: Play) -> bool:
    return played.seat == play.seat and played.card.type == ACT


def plays_full_power(play: Play, played: Play) -> bool:
    return played.seat == play.seat and played.card.subtype == FULL


cards.trigger("mozule", ENHANCEMENTS, CARD_PLAYED, plays_an_action, instant=True)(
    free_basic_afterwards
)


@cards.on_initialize("reflecta")
async def charge_reflecta(play: Play) -> None:
    if n := await box(play, ATK, REA):
        await play.put(DUST, play.instance, 4 * n)


@cards.ongoing("reflecta", ATTACK)
def reflecta(play: Play, live: LiveStats) -> None:
    if live.attack.seat != play.seat and attacks.ordinal(play.duel, live.attack) == 2:
        live.gain(CANCELLED)


@cards.on_play("drain_devil")
async def drain_devil(play: Play) -> None:
    await play.move(THEIR_AURA, MY_AURA, 1)


def special_regained(play: Play, moved: Relocation) -> bool:
    return moved.source is USED.places[play.seat] and moved.target.zone is SPECIALS


@cards.trigger("drain_devil", USED, CARD_MOVED, special_regained)
async def drain_again(play: Play, _: Relocation) -> None:
    if play.zone is USED:
        await play_again(play, PlayOptions(free=True))


async def play_again(play: Play, options: PlayOptions) -> None:
    if play.would_play(play.instance, options) and await play.may("play_again"):
        await play.play_by_effect(play.instance, options)


def golem_is_built(play: Play, active: int) -> bool:
    return active == play.seat and is_complete(play, REA, FULL, FULL)


@cards.trigger("big_golem", USED, END_PHASE, golem_is_built)
async def big_golem(play: Play, _: int) -> None:
    if not await play.may("golem"):
        return
    if await play.foe.take_damage(None, await box(play, REA, FULL, FULL)):
        await play.rebuild()


cards.trigger("big_golem", USED, CARD_PLAYED, plays_full_power, instant=True)(free_basic_afterwards)


@cards.on_play("industria")
async def industria(play: Play) -> None:
    duel = play.duel
    if play.is_own_card and not handling.sealed_under(duel, play.instance):
        among = [
            card
            for card in play.hand + play.pile(DISCARD)
            if duel.face(card).type != ENH and handling.may(duel, "seal", card)
        ]
        prompt = play.ask("seal_model")
        if card := await play.pick_one(among, prompt, optional=True, secret=bool(play.hand)):
            await handling.seal(duel, card, play.instance)
    if gear := play.find(SET_ASIDE, "dupligear"):
        await play.receive(gear, DECK)


cards.immediate_resurgence("industria", AFTER_REBUILD, own_turn)


@cards.forced("dupligear", IDENTITY)
def dupligear(owner: Play, identity: Identity) -> None:
    if factory := owner.find(USED, "industria"):
        for model in handling.sealed_under(owner.duel, factory):
            if model.face is not identity.card.face:
                identity.face = model.face
                for listener in model.face.own.get(IDENTITY, ()):
                    listener.run(owner, identity)


@cards.on_play("godly_intervention")
async def godly_intervention(play: Play) -> None:
    foe, free = play.foe, PlayOptions(free=True)
    if n := await box(play, ATK, ATK, ACT, ACT, ACT, ENH, ENH):
        await foe.reveal(SPECIALS)
        spent = await play.pick(foe.pile(SPECIALS), play.ask("spend_special", n=n), most=n, least=0)
        await handling.send(play.duel, spent, USED)
    if card := await play.pick_to_play(foe.pile(USED), free):
        await play.play_by_effect(card, free)
    await play.remove_this()


# ---- A1 ----


@cards.on_play("analyze")
async def analyze(play: Play) -> None:
    n, foe = await box(play, ENH, ATK, REA), play.foe
    piles = {"own": play.pile(COVERED), "foe": foe.pile(COVERED)}
    labels = {Move(whose): phrase(f"option.analyze.{whose}") for whose in piles if piles[whose]}
    if not (n and labels):
        return
    if await play.option("option", labels) == Move("own"):
        found = await play.pick(piles["own"], play.ask("uncover", n=n), most=n)
    else:
        found = play.duel.state.rng.shuffled(piles["foe"])[:n]
    await play.discard(found)
    for card in found:
        if play.duel.face(card).type == ATK:
            await foe.take_damage(None, n)
        else:
            await play.cover(n, by=foe)


cards.bare_verbs += ("own", "foe")


@cards.on_play("dowsing")
async def dowsing(play: Play) -> None:
    def row(card: Card) -> list[str]:
        face = play.duel.face(card)
        return [icon for icon in (face.type, ATK, face.subtype) if icon]

    def first_usable() -> Move:
        usable = [c for c in among if is_complete(play, *row(c)) and play.would_play(c)]
        return Move("choose", (min(card.face.id for card in usable or among),))

    await play.foe.discard_top(1)
    among = play.foe.pile(DISCARD)
    habit = Habit("lowest_usable", first_usable)
    for card in await play.pick(among, play.ask("dowse"), most=1, habit=habit):
        if is_complete(play, *row(card)):
            play.tell("mechanism", "mechanism", card=play.name)
            await play.play_by_effect(card)


def nameable(side: Side) -> list[str]:
    """Every card that could, for all anyone can tell, lie in a player's covered pile."""
    brought = (card for card in side.duel.state.piles.all() if card.owner == side.seat)
    return sorted({c.face.id for c in brought if c.face.back == NORMAL and not c.face.stand_in})


@cards.on_play("last_research")
async def last_research(play: Play) -> None:
    n, foe = await box(play, ATK), play.foe
    if n and not foe.pile(COVERED):
        await foe.cover_top(n)
    for _ in range(n):
        if not (picked := await foe.pick_one(foe.pile(COVERED), play.ask("hide"))):
            return
        # The pick waits in the state, first in its pile, where a guessing bot's redeal reaches it.
        play.duel.state.piles.move(picked, COVERED.places[foe.seat], top=True, openly=True)
        guess = await choices.card_name(play.duel, play.seat, nameable(foe), play.ask("guess"))
        play.tell("mechanism", "guesses", card=guess)
        hidden = foe.pile(COVERED)[0]
        play.duel.state.secrets_used += 1  # Which card it was is news, even if she knew them all.
        await foe.discard([hidden])
        if hidden.face.id == guess:
            await play.put(OUTSIDE, play.instance, n)
            if play.tokens == DISCOVERY_AT * n:
                await discovery(play)
                return


async def discovery(play: Play) -> None:
    play.tell("discovery", "discovery")
    await play.foe.reveal(SPECIALS)
    labels = {Move(whose): phrase(f"option.discovery.{whose}") for whose in ("own", "foe")}
    named = play if await play.option("option", labels) == Move("own") else play.foe
    for card in play.duel.state.rng.shuffled(named.pile(UNPICKED)):
        if card.face.back == SPECIAL:
            await play.receive_unused(card)
    await play.gain_special("grand_gulliver")
    await play.put(play.instance, OUTSIDE, play.tokens)
    await play.remove_this()


async def research_again(play: Play, _: int) -> None:
    if play.zone in (USED, SPECIALS):
        await play_again(play, UNPAID)


LATE_RESEARCH = cards.rule("last_research", Listener(END_PHASE, research_again))


async def book_research(play: Play, _: object) -> None:
    await play.book(LATE_RESEARCH)


cards.trigger("last_research", USED, AFTER_REBUILD, own_turn, instant=True)(book_research)
cards.trigger("last_research", USED, CARD_PLAYED, plays_full_power, instant=True)(book_research)


@cards.forced("grand_gulliver", COST)
def all_her_flare(play: Play, cost: Amount) -> None:
    cost.base = play.flare


@cards.used("grand_gulliver", COST)
def grand_gulliver(play: Play, cost: Amount) -> None:
    if cost.seat == play.seat:
        cost.base = 0


# ---- A2 ----


@cards.after_attack("blaster")
async def blaster(play: Play) -> None:
    for needed, shot in zip(((ENH,), (ACT, REA)), play.card.attacks, strict=True):
        if n := await box(play, *needed, by_others=True):
            await play.attack(AttackStats(tuple(range(n * max(shot.range) + 1)), n, n))


@cards.when_made("railgun")
async def railgun(play: Play) -> None:
    attack = play.this_attack
    if n := await box(play, ATK, ATK):
        attack.changes += (Change(aura=2 * n),)
    if n := await box(play, FULL):
        attack.changes += (Change(life=n, gains=(UNCANCELLABLE,)),)


@cards.forced("railgun", IS_TERMINAL)
def recoils(play: Play, terminal: Grant) -> None:
    terminal.granted = is_complete(play, FULL)


@cards.on_play("connecdive")
async def connecdive(play: Play) -> None:
    if n := await box(play, ENH, ACT, REA, by_others=True):
        sources: tuple[End, ...] = (DUST, MY_AURA)
        labels = (play.arrow(source, play.instance, n) for source in sources)
        if option := await play.choose_or_not(*labels):
            await play.put(sources[option - 1], play.instance, n)


def connected(play: Play, active: int) -> bool:
    return active == play.seat and is_complete(play, ENH, ACT, REA, by_others=True)


@cards.trigger("connecdive", USED, END_PHASE, connected)
async def recharge(play: Play, _: int) -> None:
    await connecdive(play)


@cards.used("connecdive", DOUBLERS)
def overclock(play: Play, doublers: Gathered) -> None:
    if doublers.seat == play.seat and play.tokens:
        doublers.cards.append(play.instance)
