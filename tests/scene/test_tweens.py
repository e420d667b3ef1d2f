import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.scene import (
    LINEAR,
    OVERSHOOT,
    Animator,
    Node,
    Panel,
    arc,
    call,
    defer,
    pulse,
    sequence,
    shake,
    stagger,
    together,
    tween,
    wait,
)


def test_a_tween_starts_from_where_the_last_left_off_with_its_spare_time():
    node = Node()
    both = sequence(tween(node, {"x": 100}, 1, LINEAR), tween(node, {"x": 0}, 1, LINEAR))
    assert both.advance(1.25) == 0
    assert node.x == pytest.approx(75)
    assert both.advance(1) == pytest.approx(0.25)
    assert (node.x, both.done) == (0, True)


def test_an_arc_rises_above_the_straight_line():
    node = Node()
    arc(node, (100, 0), 1, lift=40, ease=LINEAR).advance(0.5)
    assert node.position == pytest.approx((50, -40))


def test_colours_stay_valid_when_the_easing_overshoots():
    panel = Panel(1, 1, (0, 255, 0))
    tween(panel, {"fill": (255, 0, 0, 255)}, 1, OVERSHOOT).advance(0.7)
    assert panel.fill == (255, 0, 0, 255)


@given(st.floats(0.01, 3))
def test_finishing_leaves_what_watching_does(frame):
    def play(run):
        node, log = Node(), []
        run(
            together(
                sequence(wait(0.9), call(lambda: log.append(("late", round(node.y, 6))))),
                sequence(wait(0.3), call(lambda: log.append("early"))),
                tween(node, {"x": 5}, 1.5),
                sequence(arc(node, (9, 9), 0.5), defer(lambda: tween(node, {"y": node.y * 2}, 1))),
                stagger([call(lambda i=i: log.append(i)) for i in range(3)], 0.4),
                pulse(node),
                shake(node),
            )
        )
        return node.matrix(), log

    def watch(animation):
        while not animation.done:
            animation.advance(frame)

    watched = play(watch)
    assert watched == play(lambda animation: animation.finish())
    assert watched[1][:4] == [0, "early", 1, 2]


def test_a_key_replaces_its_tween_and_a_cancelled_flourish_leaves_no_trace():
    animator, node, log = Animator(), Node(), []
    old = sequence(together(pulse(node), shake(node)), call(lambda: log.append("old")))
    animator.play(old, key="card")
    animator.update(0.1)
    assert node.matrix() != Node().matrix()
    animator.play(call(lambda: log.append("new")), key="card")
    animator.update(1)
    assert (log, node.matrix(), animator.busy) == (["new"], Node().matrix(), False)


def test_speed_scales_time():
    animator, node = Animator(), Node()
    animator.speed = 2
    animator.play(tween(node, {"x": 100}, 1, LINEAR))
    animator.update(0.25)
    assert (node.x, animator.busy) == (50, True)


def test_finish_all_includes_tweens_started_on_the_way():
    animator, node = Animator(), Node()
    animator.play(sequence(wait(1), call(lambda: animator.play(tween(node, {"x": 7}, 5)))))
    animator.finish_all()
    assert (node.x, animator.busy) == (7, False)


def test_a_call_may_finish_everything_and_still_runs_once():
    animator, log = Animator(), []
    skip = call(lambda: (log.append("skip"), animator.finish_all()))
    animator.play(sequence(skip, wait(9), call(lambda: log.append("end"))))
    animator.update(0.01)
    assert (log, animator.busy) == (["skip", "end"], False)


def test_finish_all_returns_from_a_tween_that_replays_itself():
    animator = Animator()

    def loop():
        animator.play(sequence(wait(2), call(loop)))

    loop()
    animator.finish_all()
    assert animator.busy
