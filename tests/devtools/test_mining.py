import pytest

from game.cli import main
from game.cli import mine as command
from game.devtools.mining import hands
from game.devtools.mining.composing import compact, turned_round, with_aura, with_life
from game.devtools.mining.prospecting import Prospector
from game.devtools.mining.rating import TRIES, estimate
from game.devtools.mining.self_play import Turn
from game.devtools.mining.work import tagged
from game.engine.rng import Rng
from game.games import edition
from game.lessons.checking import check_level
from game.lessons.loading import read_level
from game.lessons.mined.listing import listed_in
from game.lessons.mined.proof import Proof

DUEL = edition("sakura")
PILES = ("hand", "deck", "discard", "covered", "specials", "used")


def board(flare=4):
    """Slash is 3-4, 3/1. Brandish is 3, 2/2. Swing Rush is 4-5, 2/1, and Cut Down 4-5, 3/1."""
    start = {
        "turn": 9,
        "distance": 4,
        "dust": 12,
        "a": {
            "hand": ["Swing Rush", "Brandish"],
            "deck": ["Cut Down"],
            "discard": ["Slash", "Hilt Strike"],
            "specials": ["Tsukikage Crush"],
            "flare": flare,
            "vigor": 1,
        },
        "b": {"life": 6, "discard": ["Polite Return"], "deck": ["Shoot"], "flare": 2},
    }
    return DUEL.write_start(DUEL.position(start), 0).start


def found(theme, turn):
    return list(Prospector("sakura", [theme], Rng(0)).puzzles([turn] * 6))


def test_a_win_is_set_at_the_most_life_that_can_be_taken():
    ((table, proof),) = found("win", Turn(0, None, board(), None))
    harder = with_life(table["start"], table["start"]["b"]["life"] + 1)
    assert not Proof(read_level(table | {"title": "?", "start": harder})).root.wins
    level = tagged(table, proof, Rng(0))
    check_level(read_level(level), shipped=True)
    assert level["id"].startswith("win-") and level["training"]["solved_by"].keys() == TRIES.keys()


def test_a_defence_is_the_other_seats():
    ((table, proof),) = found("damage", Turn(0, None, None, with_aura(board(flare=0), 2)))
    assert table["start"]["active"] == "b" and "himika" in table["start"]["a"]["goddesses"]
    check_level(read_level(tagged(table, proof, Rng(0))), shipped=True)


@pytest.mark.parametrize(
    "deal", [hands.for_attack, hands.for_damage, hands.for_defence, hands.for_rebuild]
)
def test_another_hand_keeps_every_card_and_token(deal):
    def stock(start):
        sides = [start[seat] for seat in "ab"]
        tokens = sum(side[area] for side in sides for area in ("life", "aura", "flare"))
        cards = [sorted(c for pile in PILES for c in side.get(pile, ())) for side in sides]
        return cards, tokens + start["dust"] + start["distance"]

    starts = [start for seed in range(10) for start in deal(board(), Rng(seed))]
    assert starts
    for start in starts:
        assert stock(with_life(with_aura(start, 9), 1)) == stock(board())


def test_a_position_is_written_without_its_defaults():
    start = compact(DUEL, turned_round(board()))
    assert not {"seed", "phase"} & start.keys() and not {"unpicked", "flinch"} & start["a"].keys()
    whole = DUEL.position(turned_round(board()))
    assert DUEL.position(start).position_key() == whole.position_key()


def test_a_puzzle_is_rated_higher_the_fewer_bots_solve_it_and_the_less_a_guess_does():
    ladder = list(TRIES)
    solved = [{bot: TRIES[bot] * (bot in ladder[at:]) for bot in ladder} for at in range(6)]
    ratings = [estimate("sakura", 0.1, each) for each in solved]
    assert ratings == sorted(set(ratings))
    assert estimate("sakura", 0.001, solved[2]) > ratings[2]


def test_a_run_takes_up_where_it_stopped(tmp_path, monkeypatch, capsys):
    mined = []

    def mine(job):
        mined.append(job.number)
        return job, [{"id": f"win-{job.number}", "training": {"theme": "win"}}]

    monkeypatch.setattr(command, "mine", mine)
    for games in "23":
        assert main(["mine", "--games", games, "--jobs", "1", "--out", str(tmp_path)]) == 0
    assert mined == [0, 1, 2] and len(list(tmp_path.glob("*.toml"))) == 3
    assert "2 of the games had been mined before" in capsys.readouterr().out


@pytest.mark.parametrize("flags", [["--games", "0"], ["--jobs", "0"], ["--themes", "mate"], []])
def test_unusable_input_is_refused(tmp_path, capsys, flags):
    (tmp_path / "file").touch()
    out = tmp_path / ("folder" if flags else "file")
    assert main(["mine", "--out", str(out), *flags]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


@pytest.mark.slow
def test_a_seed_gives_the_same_sound_puzzles_on_any_number_of_cores(tmp_path):
    for jobs in "12":
        flags = ["--games", "2", "--themes", "win", "damage", "--jobs", jobs]
        assert main(["mine", *flags, "--out", str(tmp_path / jobs)]) == 0
    one, two = ([each.path.read_text() for each in listed_in(tmp_path / jobs)] for jobs in "12")
    assert one and one == two
    assert main(["check", str(tmp_path / "1")]) == 0
