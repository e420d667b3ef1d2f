"""Series, campaigns and runs brought to a duel, and ways to end it."""

from game.ai.bots import greedy_bot
from game.client.table.match_screen import MatchScreen
from game.engine.decisions import END
from game.engine.rng import Rng
from tests.client.helpers import User
from tests.client.modes.test_series import begin, one_step


def click(user, *names):
    for name in names:
        user.click(name)
        user.watch(step=1)
    return user


def relaunch(*users):
    for user in users:
        user.app.flush()
    return User(seed=9)


def to_the_table(user):
    while not isinstance(user.screen, MatchScreen):
        one_step(user, user.click, Rng(0))
    user.watch(step=1)
    user.lift_curtain(user.click)
    return user


def at_a_duel(kind, *switches, **options):
    user = User(**options)
    begin(user, kind, *switches)
    return to_the_table(user)


def answer(user, passive=(0, 1), most=5000):
    """Give answers, none of which the table has yet shown. Passive seats only end their turns."""
    session, rng = user.session, Rng(0)
    user.screen.unsettle()
    while most and (decision := session.match.decision) is not None:
        most -= 1
        if decision.seat not in passive:
            session.submit(greedy_bot(session.match, rng))
        else:
            idle = decision.default or decision.options[0]
            session.submit(END if END in decision.options else idle)
    return session.match.game.state.result


def win(user):
    """The first seat beats one that does nothing."""
    assert answer(user, passive=(1,)).winner == 0


def to_the_result(user):
    user.screen.skip()
    user.watch(step=1)
    assert user.dialog.name == "result"
    return user
