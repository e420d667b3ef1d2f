"""The Gauntlet through its real screens. Every duel is decided by moves made at the table."""

import json
from datetime import date

import pygame
import pytest
import tomli_w

from game.campaigns.gauntlet.reading import shipped_gauntlet
from game.campaigns.gauntlet.runs import Choices, Run, new_run
from game.client.base import clipboard
from game.client.modes.solo.gauntlet.duel import GauntletDuel
from game.client.modes.solo.gauntlet.offers import boon_page, deck_page
from game.client.modes.solo.gauntlet.run_screen import RunScreen
from game.client.modes.solo.gauntlet.screen import GauntletScreen
from game.client.modes.solo.gauntlet.store import RunStore
from game.client.modes.solo.store import solo_profiles
from game.client.saves.unfinished import UnfinishedScreen
from game.engine.decisions import END
from game.engine.events import Result
from game.engine.languages import LANGUAGES
from game.scene import Text
from tests.client.gauntlet_wins import FILE
from tests.client.helpers import User, assert_at_rest, make_move

WINS = json.loads(FILE.read_text("utf-8"))
STALE = "the stored moves no longer win: run python -m tests.client.gauntlet_wins"


def click(user, *names):
    for name in names:
        user.click(name)
        user.watch(step=1)
    return user


def front(user=None):
    return click(user or User(), "solo", "gauntlet")


def relaunch(user):
    user.app.quit()
    return User()


def begin(user):
    """Goes on with a run of the first release, which is the same whoever has joined the roster."""
    user.screen.runs.keep(Run(shipped_gauntlet(), Choices("gauntlet", WINS["seed"])))
    user.screen.rebuild()
    return click(user, "continue", WINS["deck"])


def play(user, moves):
    for text in moves:
        options = user.match.decision.options if user.match.decision else ()
        move = next((each for each in options if str(each) == text), None)
        assert move is not None, STALE
        make_move(user, move, user.click)
        user.watch(step=2)


def give_in(user):
    """Do nothing until the automa has won."""
    while (decision := user.match.decision) is not None:
        move = END if decision.kind == "main" else decision.default or decision.options[0]
        make_move(user, move, user.click)
        user.watch(step=2)


def win(user, at):
    """Quits once in the middle, and comes back by Continue or by the hub in turn."""
    moves = WINS["duels"][at]["moves"]
    click(user, "fight")
    play(user, moves[: len(moves) // 2])
    checksum = user.match.game.state.checksum()
    user = relaunch(user)
    user = click(front(user), "continue", "fight") if at % 2 else click(user, "continue")
    assert isinstance(user.mode, GauntletDuel)
    assert user.match.game.state.checksum() == checksum
    assert_at_rest(user.table, user.match.game.view(0))
    assert user.table.twists[0].badges.keys() >= set(WINS["boons"][:at])
    play(user, moves[len(moves) // 2 :])
    assert user.match.game.state.result.winner == 0, STALE
    return user


@pytest.mark.parametrize("duels", [1, pytest.param(7, marks=pytest.mark.slow)])
def test_a_run_is_walked_from_its_start_with_quitting_on_the_way(duels, monkeypatch):
    user, score = begin(front()), 0
    for at, duel in enumerate(WINS["duels"][:duels]):
        assert f"Duel {at + 1} of 7" in user.reads()
        user = win(user, at)
        user = click(user, "onward") if at % 2 else click(front(relaunch(user)), "continue")
        score += 100 * (at + 1) + 20 * duel["life"] + 15 * max(0, 10 - duel["turns"])
        if at < 6:
            assert f"{score} points" in user.reads() and "Choose a boon" in user.reads()
            user = click(front(relaunch(click(user, WINS["boons"][at]))), "continue")
    if duels < 7:
        assert [boon.id for boon in user.screen.run.boons] == WINS["boons"][:duels]
        return
    assert {"Unbeaten!", str(score + 1000), "Your best score so far!"} <= {
        *user.reads().split("\n")
    }
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    user = front(relaunch(click(user, "copy", "done")))
    assert "Runs: 1 · Cleared: 1" in user.reads()
    assert {"7 of 7", str(score + 1000)} <= {*user.reads(user.find("record 1")).split("\n")}
    user.click("field")
    user.post(pygame.TEXTINPUT, text=copied[0])
    assert click(user, "typed").screen.run.seed == WINS["seed"]


def test_a_lost_duel_ends_the_run_once_and_cannot_be_dealt_again():
    user = begin(front())
    user.press(pygame.K_RETURN)
    user.watch(step=1)
    user.press(pygame.K_ESCAPE)
    assert user.dialog.find("restart") is None
    click(user, "resume")
    give_in(user)
    assert user.match.game.state.result.winner == 1 and user.dialog.find("again") is None
    user = click(front(relaunch(user)), "continue")
    assert "The run is over" in user.reads()
    click(user, "again")
    assert "Choose your pair" in user.reads() and user.screen.run.seed == WINS["seed"]
    assert "Runs: 1 · Cleared: 0" in front(relaunch(user)).reads()


def test_todays_seed_is_the_date_and_a_run_is_given_up_only_after_a_question(monkeypatch):
    monkeypatch.setattr(RunStore, "today", lambda _: date(2026, 4, 1))
    user = click(front(), "daily")
    assert user.screen.run.seed == "2026-04-01"
    click(user, user.screen.run.decks_on_offer[0].id, "fight")
    user.press(pygame.K_ESCAPE)
    click(user, "leave", "back", "random", "cancel")
    assert user.screen.runs.run.seed == "2026-04-01"
    assert len(user.app.matches.listing(finished=False)) == 1
    click(user, "random", "confirm")
    assert user.screen.run.seed != "2026-04-01"
    assert user.app.matches.listing(finished=False) == []


def test_a_rebuilt_deck_is_saved_and_a_lost_duel_file_is_dealt_again_alike():
    user = begin(front())
    was = user.screen.run.deck
    spare = next(face for face in was.pool if face.back == "special" and face not in was.cards)
    click(user, "rebuild", was.cards[-1].id, spare.id, "confirm")
    user = click(front(relaunch(user)), "continue")
    assert set(user.screen.run.deck.cards) == {*was.cards[:-1], spare}
    dealt = click(user, "fight").match.game.state.checksum()
    user.app.matches.delete(user.session.id)
    user = click(front(relaunch(user)), "continue", "fight")
    assert user.match.game.state.checksum() == dealt


def test_deleting_the_duel_from_the_unfinished_games_gives_the_run_up_and_always_asks():
    user = click(begin(front()), "fight")
    people = solo_profiles(user.app)
    runner = people.current
    people.create("Another")
    user.app.change_profile(confirm_deleting=False)
    user.app.show(UnfinishedScreen(user.app))
    assert "gives up its Gauntlet run" in click(user, "delete 0").reads()
    click(user, "cancel")
    assert RunStore(user.app, runner).in_progress
    user = relaunch(click(user, "delete 0", "confirm"))
    assert RunStore(user.app, runner).run is None
    assert user.app.matches.listing(finished=False) == []


def test_deleting_the_replay_of_a_loss_that_the_run_has_not_seen_is_no_second_try():
    user = click(begin(front()), "fight")
    while (decision := user.match.decision) is not None:  # The table never catches up.
        user.match.answer(
            END if decision.kind == "main" else decision.default or decision.options[0]
        )
    user.session.save()
    user = click(relaunch(user), "history", "delete 0", "confirm")
    assert user.app.matches.listing(finished=True) == []
    assert [duel.won for duel in RunStore(user.app).run.duels] == [False]


def test_text_that_is_no_seed_starts_nothing():
    user = front()
    user.click("field")
    user.post(pygame.TEXTINPUT, text="{n}!")
    click(user, "typed")
    assert isinstance(user.screen, GauntletScreen) and "letters A-Z or digits" in user.reads()


def test_a_players_own_gauntlet_is_played_and_its_run_outlives_a_slip_in_the_file(home):
    stage = {"title": "{Gate}", "pairs": [["himika", "tokoyo"]]}
    table = {"kind": "gauntlet", "title": "Mine", "boons": [], "decks": ["yurina-saine"]}
    (path := home / "levels" / "campaigns" / "mine.toml").parent.mkdir(parents=True)
    path.write_text(text := tomli_w.dumps(table | {"stage": [stage]}))
    user = click(front(), "others", "custom/mine.toml", "random", "yurina-saine")
    assert "Duel 1 of 1" in user.reads() and "{Gate}" in user.reads()
    path.write_text(text.replace("himika", "himiko"))
    user = front(relaunch(user))
    assert "cannot go on" in user.reads()
    assert "did you mean 'himika'" in click(user, "others", "fault 0").reads()
    path.write_text(text)
    assert isinstance(click(front(relaunch(user)), "continue").screen, RunScreen)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_boon_and_every_pair_fits_on_its_card(language):
    app, gauntlet, seen = User(language).app, shipped_gauntlet(), set()
    for at in range(0, max(len(gauntlet.boons), len(gauntlet.decks)), 3):
        three = gauntlet._replace(
            boons=gauntlet.boons[at:][:3], decks=(gauntlet.decks * 2)[at:][:3]
        )
        run = new_run(three, "FIT")
        won = run.with_deck(run.decks_on_offer[0].deck).after(Result(0), 5, 9)
        nodes = (*deck_page(app, run, print).walk(), *boon_page(app, won, print).walk())
        assert [node.plain for node in nodes if isinstance(node, Text) and node.overflows] == []
        seen |= {node.name for node in nodes}
    assert seen >= {each.id for each in (*gauntlet.boons, *gauntlet.decks)}


def test_a_stages_twists_stand_apart_from_the_automas_panel():
    user = begin(front())
    twists = user.reads(user.find("stage twists"))
    assert "Weary Foe" in twists and "“Your opponent” is the automa" in twists
    assert "Variants" not in twists and user.reads().count("Weary Foe") == 1
