"""The duels of the course: their opponent fights back, with what has been taught."""

from functools import cache
from pathlib import Path

import msgspec
import pytest

from game.ai.bots import greedy_bot
from game.ai.sakura.sparring import sparring_move
from game.engine.events import TurnBegan
from game.engine.reading import InputError
from game.engine.rng import Rng
from game.engine.scenarios import play_scenario
from game.games import edition
from game.glossary import pieces
from game.lessons.bookmark import Bookmark
from game.lessons.lesson import Lesson
from game.lessons.library import chapters
from game.lessons.loading import read_level
from game.lessons.walkthrough import walkthrough
from game.sakura.rules.events import AttackReached

SHORT = ("under-fire", "blow-for-blow", "two-against-two", "the-proving")
WHOLE = ("first-duel", "second-duel", "third-duel")


@cache
def course():
    return {entry.id: entry.level for chapter in chapters() for entry in chapter.lessons}


def turn_of(start):
    """The moves of the sparring partner's main phase, with the other seat standing still."""
    sakura, moves = edition("sakura"), []
    match = play_scenario(sakura, start, [], "decision")
    while "end" not in moves:
        decision = match.decision
        move = decision.default or decision.options[0]
        if decision.seat == 0:
            move = sparring_move(match)
            moves.append(sakura.move_in_words(move))
        match.answer(move)
    return moves[:-1]


@pytest.mark.parametrize(
    ("start", "moves"),
    [
        (  # Petal Blade reaches 4-5. Breakaway ends at the mastery range, so Retreat follows it.
            {"distance": 2, "dust": 3, "a": {"vigor": 2, "hand": ["Petal Blade"]}},
            ["breakaway", "retreat", "play Petal Blade"],
        ),
        (  # One vigor does not get there, so she keeps her aura and her ground.
            {"distance": 2, "dust": 3, "a": {"vigor": 1, "hand": ["Petal Blade"]}},
            [],
        ),
        (
            {"distance": 5, "a": {"aura": 5, "vigor": 1, "hand": ["Slash", "Backstep"]}},
            ["focus", "advance covering Backstep", "play Slash"],
        ),
        (
            {"distance": 3, "a": {"hand": ["Slash", "Feint"]}},
            ["play Feint", "play Slash"],
        ),
        (  # 4 aura would block the 4/3.
            {"distance": 2, "a": {"flare": 5, "specials": ["Myriad Blades"]}, "b": {"aura": 4}},
            [],
        ),
        (
            {"distance": 2, "a": {"flare": 5, "specials": ["Myriad Blades"]}, "b": {"aura": 3}},
            ["play Myriad Blades"],
        ),
    ],
)
def test_the_sparring_partner_walks_up_to_her_attacks(start, moves):
    assert turn_of(start) == moves


def test_play_spirit_has_no_sparring_partner():
    table = {"title": "x", "game": "spirit", "goal": "win", "opponent": {"bot": "sparring"}}
    with pytest.raises(InputError, match=r"opponent\.bot.*sparring"):
        read_level(table)


def played_greedily(level):
    lesson, guided, rng = Lesson(level), iter(walkthrough(level).actions.values()), Rng(0)
    while lesson.status in ("reading", "playing"):
        action = greedy_bot(lesson.match, rng) if lesson.step.closing else next(guided)
        lesson.proceed() if action is None else lesson.offer(action)
    return lesson.match.log.seen_by(0)


@pytest.mark.parametrize("name", WHOLE + SHORT)
def test_the_opponent_attacks_in_at_least_half_of_her_turns(name):
    hers, attacked = [], set()
    for event in played_greedily(course()[name]):
        if isinstance(event, TurnBegan) and event.seat == 1 and event.turn > 2:
            hers.append(event.turn)
        elif hers and isinstance(event, AttackReached) and event.attack.seat == 1:
            attacked.add(hers[-1])
    assert len(attacked) * 2 >= len(hers) > 0


def test_each_chapter_before_the_automa_closes_with_a_short_duel():
    assert tuple(chapter.lessons[-1].id for chapter in chapters()[:4]) == SHORT
    assert [name for name, level in course().items() if level.kind == "duel"] == list(SHORT)


@pytest.mark.parametrize("name", SHORT)
def test_a_short_duel_uses_only_what_has_been_taught(name):
    level, names = course()[name], list(course())
    taught = {term for each in names[: names.index(name)] for term in course()[each].teaches}
    piles, used = level.start.state.piles, set()
    faces = [card.face for card in piles.all() if not piles.place(card).key.endswith("unpicked")]
    for face in faces:
        used |= {face.type, face.subtype, *face.keywords}
    for text in (*(face.text for face in faces), *(text for _, text in level.texts)):
        used |= {piece.term for piece in pieces(text.en, "sakura", "en")}
    assert len(faces) >= 10 and used - {None} <= taught
    assert "reaction" in taught or all("reaction" in step.skip for step in level.steps)


class Sample(msgspec.Struct):
    turn: int
    bookmark: Bookmark


def test_a_duel_bookmarked_against_the_former_opponent_goes_on_and_the_next_meets_the_new_one():
    data = Path(__file__).with_name("bookmarks-against-greedy.json").read_bytes()
    samples = msgspec.json.decode(data, type=list[Sample])
    assert tuple(each.bookmark.level for each in samples) == WHOLE
    for sample in samples:
        level = course()[sample.bookmark.level]
        lesson = Lesson(level, sample.bookmark)
        assert lesson.resumed and lesson.match.game.state.turn == sample.turn > 6
        lesson.hint()
        assert lesson.offer(lesson.match.decision.options[0]) is None
        assert Lesson(level, lesson.bookmark()).match.fingerprint == lesson.match.fingerprint
        lesson.restart()
        assert lesson.level is level
        for _ in level.steps * 2:
            lesson.skip_step()
        assert lesson.status == "won"
