"""Each lesson at each stop of its solution: its arrow, its usual answer, and what it announces."""

import pygame
import pytest

from game.client.base.words import Words
from game.client.play.lessons.coach_panel import in_ink
from game.client.play.lessons.level_place import LevelPlace
from game.client.play.lessons.opening import level_screen
from game.client.play.lessons.pointing import boxes_of
from game.client.ui.widgets import Button
from game.engine.languages import LANGUAGES
from game.glossary import without_markup
from game.lessons import library
from game.lessons.level import Level
from game.lessons.level_runner import Status
from game.lessons.walkthrough import walkthrough
from tests.client.coverings import covered, too_small
from tests.client.helpers import User, hand_card

LESSONS = {entry.id: entry for chapter in library.chapters() for entry in chapter.lessons}
SAMPLE = ("reading-a-card", "enhancements", "spirit-first-anima")
_MOST_STOPS_IN_A_DUEL = 14

_SPOKEN_AS = {
    "end": ("end your",),
    "basics": ("basic action", "move", "gain"),
    "ruler": ("range", "distance", "safest at"),
    "distance": ("distance", "stand", "step", "at ", "slipped to"),
    "turn": ("turn", "phase", "rhythm"),
    "cards": ("cards button",),
    "hand": ("hand", "card", "hold", "attack", "cast", "play", "mulligan"),
    "life": ("life", "hit", "standing", "safe", "weathered", "blow", "wound", "never landed"),
    "covered": ("cover", "pay"),
    "specials": ("special", "armoury"),
    "enhancements": ("enhancement", "text", "wall", "seed", "overawe"),
    "graveyard": ("graveyard", "destroy"),
    "figure": ("goddess", "fragment"),
    "crest": ("form", " against "),
    "deck": ("deck", "draw", "drew", "shuffle", "clock"),
    "aura": ("aura", "no room"),
    "flare": ("flare", "rung"),
    "movement": ("movement", "token"),
    "ladder": ("special",),
    "sealed": ("seal",),
    "mechanism": ("",),  # Each goddess has her own words for it.
    "prompt": ("",),
}


def open_lesson(name, **settings):
    user = User(**settings)
    user.app.show(level_screen(user.app, LESSONS[name].level, LevelPlace(1, lambda: None)))
    come_to_rest(user)
    return user


def come_to_rest(user):
    user.screen.skip()
    for _ in range(2):
        user.app.update(0.3)


def act(user, action):
    if action is None:
        user.screen.coach.action.run()
    else:
        user.screen.submit(action)
    come_to_rest(user)


def go_to_step(user, number):
    while user.lesson.step_number < number:
        user.click("coach:skip")
        come_to_rest(user)


def aimed_at(user):
    """The framed box that the arrow stands beside and points into."""
    light = user.screen.spotlight
    if light.arrow is None or not light.alpha:
        return None
    (x, y), (across, down) = light.arrow.box.center, light.arrow.way
    reach = max(light.arrow.box.size) / 2 + 40
    ray = (x, y), (x + across * reach, y + down * reach)
    assert light.framed[0].clipline(*ray), "the arrow points past its frame"
    return light.framed[0]


def accepted_controls(user):
    decision, controls = user.screen.port.decision, user.table.controls
    moves = filter(user.lesson.allows, decision.options if decision else ())
    return [node.bounds() for move in moves for node in controls.nodes_for(move)]


def is_spoken_of(user, target):
    step, words = user.lesson.step, user.table.words
    text = " ".join(without_markup(each.en, words.game, "en") for each in (step.say, step.task))
    if target.card is not None:  # A card may be "it", but then it is lying in sight.
        spread = {sprite.face_up for sprite in user.table.cards.sprites() if not sprite.inert}
        return target.card in spread or words.card_name(target.card).en in text
    part = target.name.split(".")[-1].removeprefix("pay_")
    return any(each in text.lower() for each in _SPOKEN_AS.get(part, (part.replace("_", " "),)))


def arrow_faults(user):
    lesson, table = user.lesson, user.table
    if lesson.remark is not None:
        yield from (f"{t} is absent" for t in lesson.remark.point_at if not table.locate(t))
        return
    frame, usable = aimed_at(user), accepted_controls(user)
    is_of_use = frame is not None and any(frame.inflate(-14, -14).colliderect(b) for b in usable)
    if lesson.status is Status.PLAYING and lesson.moves_in_step:
        if frame is not None and not is_of_use:
            yield "the arrow stays on something that is done with"
    elif lesson.step.point_at:
        first = lesson.step.point_at[0]
        if not table.locate(first):
            yield f"the arrow's target, {first}, is absent"
        elif not (is_of_use or is_spoken_of(user, first)):
            yield f"the step does not speak of {first}"


def default_faults(user):
    """Space must never give an answer that the step then turns down."""
    buttons = (
        each for each in (user.dialog or user.table.prompt).walk() if isinstance(each, Button)
    )
    if user.lesson.status is Status.PLAYING and any(b.is_primary and b.enabled for b in buttons):
        given, user.screen.port.submit = [], lambda move: given.append(move)
        user.press(pygame.K_SPACE)
        del user.screen.port.submit
        come_to_rest(user)
        yield from (f"Space answers {move}" for move in given if not user.lesson.allows(move))


def remark_faults(user):
    """Each thing that the step may say, with the button that makes the slip its tallest."""
    step, screen = user.lesson.step, user.screen
    texts = [cue.remark.words for cue in (*step.mistakes, *step.fails)] + [step.hint]
    screen.notice.hide()
    for text in filter(None, texts):
        screen.slip.show(in_ink(user.table.words, text), "close", (0, 0, 0), screen.coach.action)
        user.app.update(0.3)
        yield from covered(user.app)
    screen.slip.hide()


def faults_of(user):
    lesson, faults, stops = user.lesson, [], {}
    absent, match = {}, lesson.match
    for action in walkthrough(lesson.level).actions.values():
        step = lesson.step
        stops[step] = stops.get(step, 0) + 1
        if stops[step] > _MOST_STOPS_IN_A_DUEL:
            break
        found = [*covered(user.app), *too_small(user.app), *arrow_faults(user)]
        if lesson.match is not match and "New position" not in user.reads(user.screen.notice):
            found += ["the board has changed unannounced"] * (user.app.words.language == "en")
        missing = {each for each in step.point_at if not boxes_of(user.table, [each])}
        absent[lesson.step_number] = absent.get(lesson.step_number, missing) & missing
        found += [*(remark_faults(user) if stops[step] == 1 else ()), *default_faults(user)]
        faults += [f"step {lesson.step_number}: {each}" for each in found]
        match = lesson.match
        for dialog in user.app.dialogs[::-1]:
            dialog.close()
        act(user, action)
    never = (f"step {number}: {each} never shows" for number in absent for each in absent[number])
    return list(dict.fromkeys((*faults, *never)))


@pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=() if each in SAMPLE else pytest.mark.slow) for each in LESSONS],
)
def test_a_lesson_guides_truly_at_every_stop(name):
    if isinstance(LESSONS[name].level, Level):
        assert faults_of(open_lesson(name)) == []


@pytest.mark.slow
@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
@pytest.mark.parametrize("name", SAMPLE)
def test_nothing_is_hidden_or_small_in_other_languages(name, language):
    user = open_lesson(name, language=language)
    for action in walkthrough(user.lesson.level).actions.values():
        assert covered(user.app) | too_small(user.app) == set()
        act(user, action)


def test_the_arrow_goes_on_from_a_played_card_to_end_turn():
    user = open_lesson("first-duel")
    go_to_step(user, 4)
    hurl = hand_card(user, "00-hajimari-a-n-1")
    assert aimed_at(user).collidepoint(hurl.position)
    user.click(hurl)
    come_to_rest(user)
    assert aimed_at(user).collidepoint(user.find("end").centre())


def test_the_arrow_at_a_cards_power_stands_beside_the_power():
    user = open_lesson("spirit-first-anima")
    user.press(pygame.K_SPACE)
    come_to_rest(user)
    (power,) = user.table.cards.boxes_of("temple-guard", "power")
    (cost,) = user.table.cards.boxes_of("temple-guard", "cost")
    arrow = user.screen.spotlight.arrow.box.inflate(30, 30)
    assert arrow.colliderect(power) and not arrow.colliderect(cost)


def test_a_usual_answer_that_the_step_rebukes_is_found_and_not_offered():
    user = open_lesson("enhancements")
    go_to_step(user, 2)
    assert not any(button.is_primary for button in user.table.prompt.buttons.values())
    user.table.controls.may_default = lambda _: True
    user.table.controls.refresh()
    assert list(default_faults(user)) == ["Space answers charge 0"]


@pytest.mark.parametrize("use", [User.click, User.activate])
def test_a_good_move_is_not_followed_by_a_refusal(use):
    user = open_lesson("basic-actions")
    use(user, "advance")
    come_to_rest(user)
    assert user.lesson.step_number == 2 and "Not in this step" not in user.reads(user.table.caption)
    user.point("retreat")
    user.point("advance")
    assert "Not in this step" in user.reads(user.table.caption)


@pytest.mark.parametrize("name", ["reading-a-card", "seven-and-three"])
def test_the_star_goals_are_told_at_the_start_at_the_last_task_and_on_request(name):
    user = User()
    level = LESSONS[name].level
    user.app.show(level_screen(user.app, level, LevelPlace(1, lambda: None)))
    user.watch()
    goals = [Words("en")("lesson.star_finish"), *(star.text.en for star in level.stars)]

    def are_told():
        return all(goal in user.reads(user.screen.notice) for goal in goals)

    told_at = []
    for number in range(1, 9):
        told_at += [number] * are_told()
        if number == 3:
            for wanted in (True, False):
                user.click("coach:star")
                assert are_told() == wanted
        user.click("coach:skip")
        user.watch(step=1)
    assert told_at == [1, 8]
