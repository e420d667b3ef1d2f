"""The hooks and verbs that no shipped card uses yet, shown on a goddess who exists only here."""

import pytest
from msgspec import structs

from game.engine.decisions import END, Move
from game.engine.events import TraitChanged
from game.engine.expectations import mismatches
from game.engine.hooks import Listener
from game.engine.records import read_record, resume
from game.engine.rng import Rng
from game.engine.words import phrase
from game.engine.zones import Audience, CardView
from game.sakura.catalogue import load_catalogue
from game.sakura.edition import SakuraEdition
from game.sakura.rules import attack_stats, hooks
from game.sakura.rules.attack_stats import Change
from game.sakura.rules.basics import ADVANCE, BasicAction
from game.sakura.rules.board import (
    AURA,
    COVERED,
    DECK,
    DISCARD,
    DISTANCE,
    DUST,
    FLARE,
    HAND,
    LIFE,
    USED,
)
from game.sakura.rules.board import ENHANCEMENTS as IN_PLAY
from game.sakura.rules.card_context import MY_AURA, MY_FLARE, MY_LIFE
from game.sakura.rules.card_play import play_card
from game.sakura.rules.choices import Kind
from game.sakura.rules.declarations import GoddessTrait, GoddessZone
from game.sakura.rules.script import Script
from game.sakura.rules.turn_state import How, PlayOptions
from tests.engine.helpers import write_record
from tests.sakura.helpers import give, scenario

BAG = GoddessZone("bag", Audience.HOLDER, shown="board", term="bag", sealed=True)
PLAN = GoddessTrait("scheme", "high", choices=("high", "low"), audience=Audience.HOLDER)
BANNED = phrase("why.banned")

CARDS = {
    "deed": {"type": "action"},
    "parry": {"type": "action", "subtype": "reaction"},
    "last": {"type": "action", "keywords": ["terminal"]},
    "jab": {"type": "attack", "range": "3-4", "damage": "3/1"},
    "ward": {"type": "enhancement", "charge": 2},
    "relic": {"type": "action", "cost": 3},
    "idol": {"type": "action", "cost": 3},
}
RELIC = {"used": ["relic"]}
TWO_CARDS = ["Shoot", "Magnum"]


class Guest(Script):
    """A script for the blank cards above, and a duel in which to try it."""

    def play(self, *moves, until="main", **start):
        about = dict.fromkeys(("id", "art", "crest", "colour"), "guest")
        goddess = {**about, "number": 99, "name": {}, "style": {}, "trail": {"art": "slash"}}
        goddess |= {"season": "spring", "portrait_centre": [0.5, 0.5], "label_offset": 146}
        entries = {
            key: {"key": key, "glyph": "客", "name": {"en": key}, **card}
            for key, card in CARDS.items()
        }
        cards = load_catalogue()
        cards.add({"goddess": goddess, "cards": entries}, self)
        self.edition = SakuraEdition(cards)
        self.match = scenario(*moves, until=until, edition=self.edition, **{"distance": 4, **start})
        return self.match

    def give(self, *moves):
        give(self.match, *moves, edition=self.edition)

    def faults(self, **expect):
        return mismatches(self.edition, self.match.game, expect)

    def why_not(self, text):
        return self.match.decision.why_not(self.edition.read_move(text)[1])

    def save_and_load(self):
        """Go on from the stored snapshot alone, as after a change to the rules."""
        record = read_record(write_record(self.match), {"sakura": self.edition})
        record.turns[0].checksum = ""
        self.match = resume(record, self.edition)

    def note(self, trigger, read, key="relic", zone=USED):
        """A list that collects what `read` makes of each event."""
        notes = []

        @self.trigger(key, zone, trigger)
        async def listen(play, event):
            notes.append(read(event))

        return notes


@pytest.fixture
def guest():
    return Guest(zones=(BAG,), traits=(PLAN,))


def own_turn(play, active):
    return play.seat == active


# ---- Triggers ----


def test_phase_triggers_come_at_their_steps(guest):
    seen = []
    phases = (hooks.START_PHASE, hooks.MAIN_PHASE_OPENS, hooks.MAIN_PHASE_CLOSES, hooks.END_PHASE)
    for phase in phases:

        @guest.trigger("relic", USED, phase)
        async def look(play, active, phase=phase):
            seen.append((phase, active, play.foe.vigor, len(play.foe.hand)))

    a = {"hand": ["Slash"], "deck": TWO_CARDS}
    guest.play("a end", "a choose Slash", phase="start", until="turn-end", a=a, b=RELIC)
    # Before the vigor and the draw [8-1-2], and before the hand limit [8-3-1].
    assert seen == [(phases[0], 0, 0, 1), *((phase, 0, 1, 3) for phase in phases[1:])]


@pytest.mark.parametrize(("first", "vigor"), [("relic", 0), ("idol", 1)])
def test_the_active_player_orders_the_opponents_triggers(guest, first, vigor):
    guest.trigger("relic", USED, hooks.END_PHASE)(lambda play, _: play.gain_vigor(1))
    guest.trigger("idol", USED, hooks.END_PHASE)(lambda play, _: play.set_vigor(0))
    guest.play("a end", f"a choose {first}", until="turn-end", b={"used": ["relic", "idol"]})
    assert not guest.faults(b={"vigor": vigor})


def test_phase_effects_are_listed_again_after_each_one(guest):
    guest.trigger("relic", USED, hooks.END_PHASE)(lambda play, _: play.gain_vigor(1))
    guest.play(until="turn-end", a={"used": ["relic", "Perpetual Wind"], "vigor": 1})
    assert not guest.faults(a={"vigor": 2, "specials": ["Perpetual Wind"]})


@pytest.mark.parametrize(
    ("declared", "vigor", "barred", "reason"),
    [
        ("full-power", 2, "a play Slash", "why.full_power_chosen"),
        ("standard", 0, "a full Slash", "why.standard_chosen"),
    ],
)
def test_a_start_of_main_effect_knows_the_declared_action(guest, declared, vigor, barred, reason):
    @guest.trigger("relic", USED, hooks.MAIN_PHASE_OPENS, own_turn)
    async def reward(play, _):
        if play.duel.state.action is How.FULL_POWER:
            await play.set_vigor(2)

    guest.play(f"a {declared}", phase="start", turn=1, a={"hand": ["Slash"], **RELIC})
    assert not guest.faults(a={"vigor": vigor})
    assert guest.why_not(barred).key == reason


def test_card_attack_and_damage_triggers_tell_what_happened(guest):
    notes = [
        guest.note(hooks.CARD_PLAYED, lambda play: (play.how, play.came_from)),
        guest.note(hooks.ATTACK_MADE, lambda attack: attack.life_dealt),
        guest.note(hooks.DAMAGE_TAKEN, lambda damage: structs.astuple(damage)[:4]),
        guest.note(hooks.ATTACK_RESOLVED, lambda attack: (attack.aura_dealt, attack.life_dealt)),
        guest.note(hooks.CARD_RESOLVED, lambda play: len(play.pile(DISCARD))),
    ]
    guest.play("a play jab", "b life", a={"hand": ["jab"], **RELIC})
    assert notes == [[(How.NORMAL, HAND)], [None], [(1, None, 1, "attack")], [(None, 1)], [1]]


def test_a_cancelled_attack_is_resolved_but_has_no_added_after_attack_text(guest):
    hit = guest.note(hooks.ATTACK_HIT, lambda attack: attack.card.face.id)
    resolved = guest.note(hooks.ATTACK_RESOLVED, lambda attack: attack.card.face.id)
    guest.on_play("parry")(lambda play: play.cancel_reacted())
    a, b = {"hand": ["jab", "jab"], **RELIC}, {"hand": ["parry"]}
    guest.play("a play jab", "b play parry", "a play jab", a=a, b=b)
    assert (hit, resolved) == (["jab"], ["jab", "jab"])


def test_basic_actions_moved_cards_and_disenchanting_set_off_triggers(guest):
    basics = guest.note(hooks.BASIC_TAKEN, lambda taken: (taken.seat, taken.action.name))
    moved = guest.note(hooks.CARD_MOVED, lambda move: (move.source.key, move.target.key))
    faded = guest.note(hooks.DISENCHANTED, lambda play: play.name)
    a = {"hand": ["ward"], "aura": 1, "vigor": 1, **RELIC}
    guest.play("a focus", "a play ward", a=a)
    assert (basics, faded) == ([(0, "focus")], ["ward"])
    assert [target for _, target in moved] == ["a.in_use", "a.enhancements", "a.discard"]


@pytest.mark.parametrize("zone", [HAND, DISCARD], ids=lambda zone: zone.name)
def test_a_trigger_works_from_its_own_zone_only(guest, zone):
    guest.trigger("deed", zone, hooks.END_PHASE)(lambda play, _: play.gain_vigor(1))
    guest.play(until="turn-end", a={zone.name: ["deed"]}, b={"covered": ["deed"]})
    assert not guest.faults(a={"vigor": 1}, b={"vigor": 0})


def test_a_card_played_just_before_a_rebuild_is_shuffled_in(guest):
    guest.trigger("jab", COVERED, hooks.BEFORE_REBUILD)(
        lambda play, _: play.play_by_effect(play.instance)
    )
    after = guest.note(hooks.AFTER_REBUILD, lambda seat: seat)
    a = {"covered": ["jab"], "discard": ["deed"], **RELIC}
    guest.play("a rebuild", phase="start", a=a)
    assert not guest.faults(a={"hand": ["jab", "deed"], "life": 9}, b={"aura": 0})
    assert after == [0]


# ---- Ending the phase ----


def test_a_reaction_that_ends_the_phase_drops_the_attack(guest):
    guest.on_play("parry")(lambda play: play.end_phase())
    a, b = {"hand": ["jab", "deed"]}, {"hand": ["parry"]}
    match = guest.play("a play jab", "b play parry", until="turn-end", a=a, b=b)
    assert not guest.faults(
        a={"discard": ["jab"], "hand": ["deed"]}, b={"discard": ["parry"], "aura": 3, "life": 10}
    )
    assert match.game.view(0).attacks == ()


def test_ending_the_start_phase_skips_the_draw_and_waiting_disenchant_text(guest):
    guest.on_disenchant("ward")(lambda play: play.end_phase())
    a = {"enhancements": {"ward": 1, "Sunny Stage": 1}, "deck": TWO_CARDS}
    guest.play("a choose ward", phase="start", a=a)
    assert not guest.faults(phase="main", a={"hand": [], "discard": 2}, b={"life": 10})


def test_ending_the_end_phase_skips_the_hand_limit(guest):
    guest.trigger("relic", USED, hooks.END_PHASE)(lambda play, _: play.end_phase())
    guest.play(until="turn-end", a={"hand": ["jab", "deed", "ward"], **RELIC})
    assert not guest.faults(active="b", a={"hand": 3})


def test_an_enhancement_that_ends_the_phase_still_enters_play(guest):
    guest.on_initialize("ward")(lambda play: play.end_phase())
    guest.play("a play ward", until="turn-end", a={"hand": ["ward"]})
    assert not guest.faults(a={"enhancements": {"ward": 2}})


def test_a_terminal_card_that_ends_the_phase_still_bans(guest):
    guest.on_play("last")(lambda play: play.end_phase())
    guest.trigger("jab", HAND, hooks.END_PHASE)(lambda play, _: play.play_by_effect(play.instance))
    guest.play("a play last", until="turn-end", a={"hand": ["last", "jab"]})
    assert not guest.faults(a={"hand": ["jab"]})


def test_ending_the_automas_phase_leaves_its_queue_and_skips_its_retreat(guest):
    guest.on_play("parry")(lambda play: play.end_phase())
    b = {"automa": True, "queue": ["Slash", "Shoot"], "movement": 3}
    guest.play("a play parry", until="turn-end", active="b", a={"hand": ["parry"]}, b=b)
    assert not guest.faults(distance=4, b={"queue": ["Shoot"], "movement": 3})


def test_the_automa_tries_its_cards_again_after_an_end_phase_cut_short(guest):
    guest.trigger("relic", USED, hooks.END_PHASE)(lambda play, _: play.end_phase())
    b = {"automa": True, "queue": ["Slash"]}
    guest.play("a life", "a end", "a life", active="b", a={"deck": TWO_CARDS * 2, **RELIC}, b=b)
    assert not guest.faults(turn=6, a={"life": 8})


# ---- Lasting effects ----


def test_an_effect_for_this_turn_is_stored_and_ends_with_the_turn(guest):
    def widen(play, distance):
        distance.added += play.source.amount

    rule = guest.rule("far", Listener(hooks.CURRENT_DISTANCE, widen))
    guest.on_play("deed")(lambda play: play.book(rule, amount=8))
    guest.play("a play deed", a={"hand": ["deed"]})
    guest.save_and_load()
    view = guest.match.game.view(0)
    assert (view.distance, view.areas["distance"]) == (12, 4)
    guest.give("a end")
    assert guest.match.game.distance == 4


def test_an_effect_booked_twice_resolves_twice(guest):
    rule = guest.rule("later", Listener(hooks.END_PHASE, lambda play, _: play.gain_vigor(1)))
    guest.trigger("relic", USED, hooks.CARD_PLAYED)(lambda play, _: play.book(rule))
    a = {"hand": ["deed", "parry"], **RELIC}
    guest.play("a play deed", "a play parry", until="turn-end", a=a)
    assert not guest.faults(a={"vigor": 2})


def test_a_delayed_effect_waits_for_the_opponents_turn_and_happens_once(guest):
    async def strike(play, _):
        await play.expire()
        await play.foe.take_damage(None, 1)

    rule = guest.rule("curse", Listener(hooks.START_PHASE, strike, lambda p, s: s != p.seat))
    guest.on_play("deed")(lambda play: play.book(rule, until="expired"))
    guest.play("a play deed", turn=1, a={"hand": ["deed"], "deck": TWO_CARDS})
    guest.save_and_load()
    guest.give("a end", "b end", "a pass", "a end")
    assert not guest.faults(turn=4, b={"life": 9})


def test_a_goddesss_own_rule_needs_no_card_and_can_book_effects(guest):
    rule = guest.rule("later", Listener(hooks.END_PHASE, lambda play, _: play.gain_vigor(2)))
    guest.mechanism.append(Listener(hooks.BASIC_TAKEN, lambda play, _: play.book(rule)))
    guest.play("a focus", a={"vigor": 1}, b={"goddesses": ["guest"]})
    guest.save_and_load()
    guest.give("a end")
    assert not guest.faults(a={"vigor": 0}, b={"vigor": 2})


# ---- Replacements ----


@pytest.mark.parametrize(("answer", "life", "vigor"), [("yes", 10, 1), ("pass", 9, 0)])
def test_replaced_damage_did_not_happen(guest, answer, life, vigor):
    @guest.trigger("relic", USED, hooks.INSTEAD_OF_DAMAGE)
    async def shrug(play, damage):
        if accepted := await play.may():
            await play.gain_vigor(1)
        return accepted

    b = {"aura": 0, "enhancements": {"Overawe": 2}, **RELIC}
    guest.play("a play jab", f"b {answer}", a={"hand": ["jab"]}, b=b)
    assert not guest.faults(b={"life": life, "vigor": vigor, "covered": 10 - life})


def test_a_replaced_rebuild_has_no_damage_shuffle_or_triggers(guest):
    guest.trigger("relic", USED, hooks.INSTEAD_OF_REBUILD)(lambda play, _: play.set_vigor(2))
    notes = guest.note(hooks.BEFORE_REBUILD, str), guest.note(hooks.AFTER_REBUILD, str)
    guest.play("a rebuild", phase="start", a={"discard": ["jab"], "deck": TWO_CARDS, **RELIC})
    assert not guest.faults(a={"life": 10, "vigor": 2, "discard": ["jab"]})
    assert notes == ([], [])


def revive(guest, key, life):
    @guest.trigger(key, USED, hooks.INSTEAD_OF_LOSING, own_turn)
    async def rise(play, _):
        await play.move(MY_FLARE, DUST, 1)  # A state check at 0 life, which must not end the game.
        await play.move(DUST, MY_LIFE, life)
        await play.resurge()


def test_the_loser_picks_what_happens_instead_and_play_resumes(guest):
    revive(guest, "relic", 1)
    revive(guest, "idol", 3)
    b = {"life": 1, "aura": 0, "used": ["relic", "idol"]}
    guest.play("a play Magnum", "b choose idol", distance=5, dust=5, a={"hand": ["Magnum"]}, b=b)
    assert not guest.faults(winner="none", a={"life": 9}, b={"life": 3, "used": ["relic"]})


def test_a_reprieve_that_gives_no_life_only_delays_the_loss(guest):
    revive(guest, "relic", 0)
    guest.play("a play jab", a={"hand": ["jab"]}, b={"life": 1, "aura": 0, **RELIC})
    assert not guest.faults(winner="a", b={"specials": ["relic"]})


@pytest.mark.parametrize(
    ("effect", "b", "winner"),
    [
        (lambda play: play.foe.lose(), {}, "a"),
        (lambda play: play.foe.lose(), RELIC, "none"),
        (lambda play: play.win(), RELIC, "a"),
    ],
)
def test_a_reprieve_answers_you_lose_but_not_you_win(guest, effect, b, winner):
    revive(guest, "relic", 1)
    guest.on_play("deed")(effect)
    guest.play("a play deed", a={"hand": ["deed"]}, b=b)
    assert not guest.faults(winner=winner)


def bar(guest, key, query):
    @guest.used(key, query)
    def applies(play, asked):
        if asked.seat == play.seat:
            asked.card = play.name


@pytest.mark.parametrize(
    ("effect", "a_cannot_win", "b_cannot_lose", "winner"),
    [
        (lambda play: play.foe.take_damage(None, 10), True, False, "none"),
        (lambda play: play.foe.take_damage(None, 10), False, True, "none"),
        (lambda play: play.foe.lose(), True, False, "a"),
        (lambda play: play.foe.lose(), False, True, "none"),
        (lambda play: play.win(), True, False, "none"),
        (lambda play: play.win(), False, True, "a"),
        (lambda play: play.take_damage(None, 10), True, True, "b"),
    ],
)
def test_what_cannot_win_and_cannot_lose_each_hold_off(
    guest, effect, a_cannot_win, b_cannot_lose, winner
):
    bar(guest, "relic", hooks.CANNOT_WIN)
    bar(guest, "idol", hooks.CANNOT_LOSE)
    guest.on_play("deed")(effect)
    a = {"hand": ["deed"], "used": ["relic"] * a_cannot_win}
    guest.play("a play deed", a=a, b={"used": ["idol"] * b_cannot_lose})
    assert not guest.faults(winner=winner)


def test_a_standing_loss_outlasts_a_reprieve_and_is_named_in_the_view(guest):
    revive(guest, "relic", 1)

    @guest.used("idol", hooks.LOSES)
    def cursed(play, defeat):
        if defeat.seat == play.seat:
            defeat.reason = BANNED

    guest.play("a play idol", a={"flare": 3, "specials": ["idol"], **RELIC})
    assert not guest.faults(winner="b", a={"life": 11})
    assert guest.match.game.view(1).ending == BANNED


def test_an_attack_that_bars_aura_goes_to_life(guest):
    guest.forced("jab", hooks.ATTACK)(lambda _, live: live.gain(attack_stats.NO_AURA_CHOICE))
    guest.play("a play jab", a={"hand": ["jab"]}, b={"aura": 5})
    assert not guest.faults(b={"life": 9, "aura": 5})


def test_damage_to_flare_sends_what_there_is_to_dust(guest):
    guest.on_play("deed")(lambda play: play.foe.take_flare_damage(3))
    guest.play("a play deed", a={"hand": ["deed"]}, b={"flare": 2})
    assert not guest.faults(dust=2, b={"life": 10, "aura": 3, "flare": 0})


def divert(guest, key, source, target):
    @guest.used(key, hooks.ROUTE)
    def route(play, route):
        if route.flow.source is source and route.flow.target is DUST:
            route.instead = structs.replace(route.flow, target=target)


@pytest.mark.parametrize(
    ("first", "expect"),
    [
        ("relic", {"distance": 7, "b": {"flare": 0}}),
        ("idol", {"distance": 4, "b": {"flare": 3}}),
    ],
)
def test_the_active_player_orders_competing_routes(guest, first, expect):
    divert(guest, "relic", AURA[1], DISTANCE)
    divert(guest, "idol", AURA[1], FLARE[1])
    b = {"used": ["relic", "idol"]}
    guest.play("a play jab", "b aura", f"a choose {first}", a={"hand": ["jab"]}, b=b)
    assert not guest.faults(dust=0, **expect)


def test_diverted_tokens_that_do_not_fit_stay_where_they_were(guest):
    divert(guest, "relic", AURA[1], DISTANCE)
    guest.play("a play Shoot", distance=9, a={"hand": ["Shoot"], **RELIC})
    assert not guest.faults(distance=10, dust=0, b={"aura": 2})


def test_a_replaced_recover_is_legal_if_its_replacement_moves_a_token(guest):
    @guest.used("relic", hooks.ROUTE)
    def from_flare(play, route):
        if route.flow.cause == "basic" and route.flow.source is DUST:
            route.instead = structs.replace(route.flow, source=FLARE[play.seat])

    guest.play("a recover", a={"vigor": 1, "flare": 1, **RELIC})
    assert not guest.faults(a={"aura": 4, "flare": 0})


def test_a_card_can_go_elsewhere_than_the_discard(guest):
    @guest.forced("deed", hooks.DESTINATION)
    def to_bag(play, destination):
        destination.place = BAG.places[play.seat]

    guest.play("a play deed", a={"hand": ["deed"]})
    assert not guest.faults(a={"bag": ["deed"], "discard": []})


# ---- Bans and permissions ----


def ban(guest, act, test=lambda permit: True):
    @guest.used("relic", hooks.MAY)
    def forbid(play, permit):
        if permit.act == act and permit.seat != play.seat and test(permit):
            permit.refusal = BANNED


@pytest.mark.parametrize(
    ("act", "test", "refused", "allowed"),
    [
        ("play", lambda permit: permit.card.face.type == "attack", "a play jab", "a play deed"),
        ("play", lambda permit: permit.how is How.NORMAL, "a play jab", "a full jab"),
        ("attack", bool, "a full jab", "a play deed"),
        ("basic", lambda permit: permit.basic is ADVANCE, "a advance", "a retreat"),
        ("pay_vigor", bool, "a focus", "a focus covering jab"),
        (
            "cover",
            lambda p: p.card.face.id == "jab",
            "a focus covering jab",
            "a focus covering deed",
        ),
    ],
)
def test_a_ban_refuses_a_move_with_its_reason(guest, act, test, refused, allowed):
    ban(guest, act, test)
    guest.play(a={"hand": ["jab", "deed"], "vigor": 1}, b=RELIC)
    assert (guest.why_not(refused), guest.why_not(allowed)) == (BANNED, None)


@pytest.mark.parametrize(("act", "life"), [("attack", 10), ("disenchant", 10), ("play", 9)])
def test_which_bans_stop_a_disenchant_attack(guest, act, life):
    ban(guest, act)
    guest.play(phase="start", a={"enhancements": {"Sunny Stage": 1}, "deck": TWO_CARDS}, b=RELIC)
    assert not guest.faults(a={"discard": ["Sunny Stage"]}, b={"life": life})


def test_cards_that_cannot_be_covered_stay_in_hand_over_the_limit(guest):
    ban(guest, "cover", lambda permit: permit.card.face.id == "jab")
    guest.play(until="turn-end", a={"hand": ["jab", "jab", "jab", "deed"]}, b=RELIC)
    assert not guest.faults(a={"hand": 3, "covered": ["deed"]})


def test_a_ban_stops_resurgence(guest):
    ban(guest, "ready")
    guest.play(until="turn-end", a={"used": ["Vermillion Field"]}, b=RELIC)
    assert not guest.faults(a={"specials": []})


def test_a_skipped_main_phase_has_no_triggers(guest):
    ban(guest, "main_phase")
    notes = guest.note(hooks.MAIN_PHASE_OPENS, str), guest.note(hooks.MAIN_PHASE_CLOSES, str)
    match = guest.play(phase="start", turn=1, until="turn-end", b=RELIC)
    assert (match.history, notes) == ([], ([], []))


def test_a_card_that_cannot_be_picked_is_left_out(guest):
    @guest.forced("jab", hooks.MAY)
    def slippery(play, permit):
        if permit.act == "pick" and permit.seat != play.seat:
            permit.refusal = BANNED

    @guest.on_play("deed")
    async def snatch(play):
        await play.foe.reveal_hand()
        await play.foe.discard(await play.pick(play.foe.hand, phrase("ask.which"), most=2))

    guest.play("a play deed", a={"hand": ["deed"]}, b={"hand": ["jab", "ward"]})
    assert not guest.faults(b={"hand": ["jab"], "discard": ["ward"]})


def test_an_extra_basic_action_is_paid_for_or_granted_like_any_other(guest):
    @guest.used("relic", hooks.BASIC_ACTIONS)
    def add(play, known):
        known.actions["sting"] = BasicAction(
            "sting", effect=lambda *_: play.foe.take_damage(1, None)
        )

    guest.on_play("deed")(lambda play: play.basic_actions(up_to=1))
    match = guest.play(a={"hand": ["deed", "jab"], "vigor": 1, **RELIC})
    for move in (Move("sting"), Move("sting", ("jab",)), Move("play", ("deed",)), Move("sting")):
        match.answer(move)
    assert not guest.faults(a={"vigor": 0, "covered": ["jab"]}, b={"aura": 0})


def test_an_extra_move_plays_a_covered_card_as_a_standard_action(guest):
    @guest.used("relic", hooks.EXTRA_MOVES)
    def unearth(play, extra):
        for card in play.pile(COVERED):
            move = Move("play", (card.face.id,))
            extra.moves[move] = lambda card=card: play_card(play.duel, play.seat, card, How.NORMAL)

    guest.play("a play jab", a={"covered": ["jab"], "hand": ["deed"], **RELIC})
    assert not guest.faults(a={"discard": ["jab"]}, b={"aura": 0})
    assert guest.why_not("a full deed").key == "why.standard_chosen"


def test_an_extra_move_survives_terminal(guest):
    @guest.used("relic", hooks.EXTRA_MOVES)
    def offer(play, extra):
        extra.moves[Move("discharge")] = lambda: play.gain_vigor(1)

    match = guest.play("a play last", a={"hand": ["last", "deed"], **RELIC})
    assert match.decision.options == (Move("discharge"), END)


@pytest.mark.parametrize(
    ("card", "free", "played"),
    [
        ("Art of Drawing", False, True),
        ("Brandish", False, False),
        ("Tsukikage Crush", True, True),
        ("Tsukikage Crush", False, False),
    ],
)
def test_a_card_played_by_an_effect_needs_its_range_and_cost(guest, card, free, played):
    @guest.on_play("deed")
    async def call(play):
        face = guest.edition.cards.find(card)
        (found,) = (c for c in play.duel.state.piles.all() if c.face is face and not c.owner)
        outcome.append(await play.play_by_effect(found, PlayOptions(free=free)))

    outcome = []
    a = {"hand": ["deed"], "deck": ["Art of Drawing", "Brandish"], "specials": ["Tsukikage Crush"]}
    guest.play("a play deed", a=a)
    assert outcome == [played]
    assert not guest.faults(b={"life": {"at_most": 7} if played else 10})


def test_an_opponents_card_works_for_its_player_and_goes_back_to_its_owner(guest):
    guest.on_play("deed")(lambda play: play.play_by_effect(play.foe.pile(DISCARD)[0]))
    b = {"discard": ["Windy Stage"], "deck": TWO_CARDS}
    guest.play("a play deed", "a charge 1", dust=1, a={"hand": ["deed"], "deck": TWO_CARDS}, b=b)
    assert not guest.faults(distance=2, a={"aura": 4, "enhancements": {"Windy Stage": 2}})
    guest.give("a end", "b pass", "b end")
    assert not guest.faults(distance=4, a={"aura": 2}, b={"discard": ["Windy Stage"]})


# ---- Modifiers ----


@pytest.mark.parametrize(
    ("query", "added", "moves", "expect"),
    [
        (hooks.COST, -5, ["a play idol"], {"a": {"flare": 3, "used": 2}}),
        (hooks.CHARGE, -1, ["a play ward"], {"a": {"enhancements": {"ward": 1}}}),
        (hooks.AURA_LIMIT, 2, ["a play Ukifune Serene"], {"a": {"aura": 7}}),
        (hooks.HAND_SIZE, -2, ["a end"], {"a": {"covered": 1}}),
        (hooks.DRAWS, -1, ["a end"], {"b": {"hand": 1}}),
        (hooks.MASTERY, 2, ["a breakaway"], {"distance": 5}),
        (hooks.CURRENT_DISTANCE, -9, ["a breakaway"], {"distance": 5}),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_number_is_read_through_its_query(guest, query, added, moves, expect):
    @guest.used("relic", query)
    def adjust(play, amount):
        amount.added += added

    a = {"hand": ["ward"], "specials": ["idol", "Ukifune Serene"], "flare": 3, "vigor": 1, **RELIC}
    guest.play(*moves, dust=9, a=a, b={"deck": TWO_CARDS})
    assert not guest.faults(**expect)


@pytest.mark.parametrize(
    ("changes", "moves", "distance"),
    [
        ({"source": DUST, "target": DISTANCE}, [], 5),
        ({"two_way": True}, ["a option 2"], 5),
        ({"amount": 2}, [], 2),
        ({"amount": 0}, [], 4),
    ],
)
def test_an_arrow_can_be_changed(guest, changes, moves, distance):
    @guest.used("relic", hooks.ARROW)
    def bend(play, arrow):
        for name, value in changes.items():
            setattr(arrow, name, value)

    guest.play("a play Slip Under", *moves, dust=1, a={"hand": ["Slip Under"]}, b=RELIC)
    assert not guest.faults(distance=distance)


def live_attack(match):
    (live,) = match.game.view(0).live.values()
    return live.attack


@pytest.mark.parametrize(("rounds_up", "life"), [(False, 3), (True, 4)])
def test_damage_is_set_swapped_multiplied_divided_and_then_added_to(guest, rounds_up, life):
    guest.used("relic", hooks.ATTACK)(lambda play, attack: attack.add(1, -1))

    @guest.used("relic", hooks.ATTACK_BASE)
    def rework(play, attack):
        attack.divisor, attack.rounds_up, attack.multiplier = 2, rounds_up, 3
        attack.swaps += 1
        attack.set_damage(play.seat, life=2)

    attack = live_attack(guest.play(a={"hand": ["jab"], **RELIC}))
    assert (attack.aura, attack.life) == (4, life)  # 3/2, 2/3, 6/9, 3/4.5, then +1/-1.


def test_of_rival_sets_the_active_players_smallest_wins(guest):
    @guest.used("relic", hooks.ATTACK_BASE)
    def set_twice(play, attack):
        for aura in (0, 1) if play.seat else (5, 4):
            attack.set_damage(play.seat, aura=aura)

    assert live_attack(guest.play(a={"hand": ["jab"], **RELIC}, b=RELIC)).aura == 4


def test_a_dash_can_be_swapped(guest):
    guest.used("relic", hooks.ATTACK_BASE)(lambda play, attack: setattr(attack, "swaps", 1))
    attack = live_attack(guest.play(a={"hand": ["Glancing Strike"], **RELIC}))
    assert (attack.aura, attack.life) == (1, None)


@pytest.mark.parametrize(
    ("change", "reach"),
    [
        (Change(extend_far=1), (1, 3, 5, 7, 8)),
        (Change(shrink_near=2), (3, 5, 7)),
        (Change(shift=-2), (1, 3, 5)),
        (Change(shift=1, adds_range=(9,), removes_range=(2,), extend_near=1), (3, 4, 6, 8, 9)),
        (Change(removes_range=(1, 3, 5, 7), extend_far=2), ()),
    ],
)
def test_range_is_replaced_before_any_other_change(guest, change, reach):
    @guest.used("relic", hooks.ATTACK)
    def rework(play, attack):
        attack.change(change)
        attack.range = (1, 3, 5, 7)

    assert live_attack(guest.play(a={"hand": ["jab"], **RELIC})).range == reach


@pytest.mark.parametrize(
    ("gains", "aura", "vigor"),
    [
        ((attack_stats.CANCELLED,), 3, 0),
        ((attack_stats.DAMAGE_CANCELLED,), 3, 1),
        ((attack_stats.AFTER_ATTACK_CANCELLED,), 0, 0),
        ((attack_stats.UNCANCELLABLE, attack_stats.CANCELLED, attack_stats.DAMAGE_CANCELLED), 0, 1),
    ],
)
def test_an_attack_can_be_cancelled_in_part_or_protected(guest, gains, aura, vigor):
    guest.used("relic", hooks.ATTACK)(lambda play, attack: attack.gain(*gains))
    guest.after_attack("jab")(lambda play: play.gain_vigor(1))
    guest.play("a play jab", a={"hand": ["jab"]}, b=RELIC)
    assert not guest.faults(a={"vigor": vigor}, b={"aura": aura})


def test_the_attacker_can_be_the_one_to_choose_the_damage(guest):
    guest.forced("jab", hooks.ATTACK)(
        lambda play, attack: attack.gain(attack_stats.ATTACKER_CHOOSES)
    )
    guest.play("a play jab", "a life", a={"hand": ["jab"]})
    assert not guest.faults(b={"life": 9, "aura": 3})


def test_losing_no_reactions_removes_every_kind_and_beats_gaining_it(guest):
    change = Change(gains=(attack_stats.NO_REACTIONS,), loses=(attack_stats.NO_REACTIONS,))
    guest.used("relic", hooks.ATTACK)(lambda play, attack: attack.change(change))
    b = {"hand": ["parry"], **RELIC}
    guest.play("a play Swift Cut", "b play parry", a={"hand": ["Swift Cut"]}, b=b)
    assert not guest.faults(b={"discard": ["parry"]})


# ---- Identity, owners, zones and traits ----


def test_a_copy_of_a_copy_has_its_models_numbers_and_text_but_its_own_class(guest):
    for key, zone in (("idol", COVERED), ("deed", DECK)):

        @guest.forced(key, hooks.IDENTITY)
        def copy(play, identity, zone=zone):
            identity.face = play.duel.face(play.pile(zone)[0])

    a = {"specials": ["idol"], "covered": ["deed"], "deck": ["Magnum"]}
    guest.play("a play idol", distance=5, a=a)
    assert not guest.faults(a={"used": ["idol"], "life": 9}, b={"aura": 0})


def test_a_trait_turns_a_card_over_and_with_it_its_ongoing_text(guest):
    @guest.forced("ward", hooks.IDENTITY)
    def other_side(play, identity):
        if play.duel.state.trait(PLAN, play.seat) == "low":
            identity.face = guest.edition.cards.find("Space for Master")

    match = guest.play(a={"enhancements": {"ward": 2}, "goddesses": ["guest", "saine"]})
    assert match.game.mastery == 2
    match.game.set_trait(PLAN, 0, "low")
    assert match.game.mastery == 3


def test_a_card_given_from_a_goddesss_zone_changes_its_owner(guest):
    guest.on_play("deed")(lambda play: play.foe.receive(play.pile(BAG)[0], HAND))
    match = guest.play(turn=1, a={"hand": ["deed"], "bag": ["jab", "ward"]})
    assert match.game.view(1).piles["a.bag"] == (CardView("normal"),) * 2
    guest.give("a play deed")
    guest.save_and_load()
    guest.give("a end", "b play jab", "a life")
    assert not guest.faults(a={"bag": ["ward"], "discard": ["deed"]}, b={"discard": ["jab"]})


def test_a_secret_trait_is_kept_from_the_opponent_and_their_bots(guest):
    @guest.on_play("deed")
    async def prepare(play):
        option = await play.choose(*map(phrase, PLAN.choices))
        play.duel.set_trait(PLAN, play.seat, PLAN.choices[option - 1])

    def as_the_opponent_sees(option):
        match = guest.play("a play deed", f"a option {option}", a={"hand": ["deed"]})
        plan = PLAN.choices[option - 1]
        assert match.game.view(0).sides[0].traits == {"scheme": plan}
        assert TraitChanged(0, "scheme", plan) in match.log.seen_by(0)
        worlds = [match.game.state.copy() for _ in range(12)]
        for seed, world in enumerate(worlds):
            world.redeal(1, Rng(seed))
        guesses = [world.trait(PLAN, 0) for world in worlds]
        assert set(guesses) == set(PLAN.choices)
        return match.log.seen_by(1), match.game.view(1), guesses

    assert as_the_opponent_sees(1) == as_the_opponent_sees(2)


# ---- Drawn games ----


def test_both_players_at_no_life_is_a_draw(guest):
    @guest.used("relic", hooks.ROUTE)
    def drain(play, route):
        if route.flow.source is AURA[1]:
            route.instead = structs.replace(route.flow, source=LIFE[0])

    guest.play(
        "a play Crimson Zero",
        distance=1,
        b={"life": 2},
        a={"specials": ["Crimson Zero"], "flare": 5, "life": 2, **RELIC},
    )
    assert not guest.faults(winner="draw")


@pytest.mark.parametrize(("dust", "winner"), [(0, "draw"), (60, "none")])
def test_an_endless_chain_of_effects_is_a_draw_and_a_long_one_is_not(guest, dust, winner):
    @guest.trigger("relic", USED, hooks.TOKENS_MOVED)
    async def echo(play, flow):
        ends = (DUST, MY_FLARE) if dust else (flow.target, flow.source)
        await play.move(*ends, 1)

    guest.play("a focus", dust=dust, a={"vigor": 1, **RELIC})
    assert not guest.faults(winner=winner)


def test_an_endless_chain_of_attacks_is_a_draw(guest):
    harmless = attack_stats.AttackStats((4,), None, None)
    guest.trigger("relic", USED, hooks.ATTACK_RESOLVED)(lambda play, _: play.attack(harmless))
    guest.play("a play jab", a={"hand": ["jab"], **RELIC})
    assert not guest.faults(winner="draw")


def test_an_enhancement_that_refills_itself_stays_in_play(guest):
    guest.on_disenchant("ward")(lambda play: play.move(MY_AURA, play.instance, 2))
    faded = guest.note(hooks.DISENCHANTED, lambda play: play.name, "ward", IN_PLAY)
    match = guest.play(phase="start", a={"enhancements": {"ward": 1}, "deck": TWO_CARDS})
    assert not guest.faults(a={"enhancements": {"ward": 2}, "aura": 1})
    assert (faded, match.decision.kind) == (["ward"], Kind.MAIN)
