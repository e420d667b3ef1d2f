import pytest
from pygame import K_DOWN, K_LEFT, K_RETURN, K_RIGHT, K_SPACE, K_TAB, K_UP, KMOD_LSHIFT

from game.scene import Node, Scroller


def visit(user, *keys):
    names = []
    for key in keys:
        user.press(key)
        names.append(user.stage.focus.focused.name)
    return names


def test_arrows_move_across_a_grid_and_stop_at_its_edge(user):
    for name, x, y in [("a", 0, 0), ("b", 200, 0), ("c", 0, 100), ("d", 200, 100)]:
        user.button(name, x, y)
    assert visit(user, K_DOWN, K_RIGHT, K_RIGHT, K_DOWN, K_LEFT, K_UP) == list("abbdca")


def test_a_removed_node_stops_being_current_at_once(stage, user):
    button = user.button("a")
    user.press(K_TAB)
    assert stage.focus.current is button
    button.remove()
    assert stage.focus.current is None


def test_up_leaves_a_fan_instead_of_climbing_it(stage, user):
    user.button("above", 900, 100)
    cards = [
        user.button(str(i), 600 + 120 * i, 800 + 8 * (i - 2) ** 2, size=(180, 250))
        for i in range(5)
    ]
    stage.focus.set(cards[0])
    assert visit(user, K_RIGHT, K_UP) == ["1", "above"]


def test_tab_cycles_and_enter_and_space_click(user):
    for name in "abc":
        user.button(name)
    assert not user.press(K_RETURN)
    assert visit(user, K_TAB, K_TAB, K_TAB, K_TAB, K_RETURN) == list("abcaa")
    user.press(K_TAB, KMOD_LSHIFT)
    user.press(K_SPACE)
    assert user.log == ["click a", "click c"]


def test_keys_and_pointer_share_one_current_node_and_only_keys_draw_the_ring(stage, user):
    user.watch(user.button("a", 100, 100))
    user.watch(user.button("b", 300, 100))
    user.move((110, 110))
    user.press(K_RIGHT)
    stage.update(0.1)
    assert user.colour((350, 95)) == (255, 200, 0)
    user.move((111, 110))
    assert user.colour((350, 95)) == (0, 0, 0)
    assert user.log == ["enter a", "leave a", "enter b", "leave b", "enter a"]


def test_the_client_sees_keys_first(stage, user):
    user.button("a")
    stage.on_key = lambda event: event.key == K_TAB
    assert user.press(K_TAB)
    assert stage.focus.focused is None


@pytest.mark.parametrize("ending", ["pop", "remove"])
def test_a_modal_traps_input_and_gives_the_focus_back(stage, user, ending):
    outside = user.button("outside")
    user.press(K_TAB)
    dialog = stage.root.add(Node(x=500))
    user.button("yes", parent=dialog)
    user.button("no", 200, parent=dialog)
    stage.focus.push_modal(dialog)
    assert visit(user, K_LEFT, K_TAB, K_TAB) == ["yes", "no", "yes"]
    user.click((10, 10))
    user.click((510, 10))
    assert user.log == ["click yes"]
    if ending == "pop":
        stage.focus.pop_modal(dialog)
    else:
        dialog.remove()
    stage.update(0)
    assert stage.focus.focused is outside


def test_ending_the_lower_of_two_modals_keeps_the_upper(stage, user):
    home = user.button("home")
    stage.focus.set(home)
    lower, upper = user.button("lower"), user.button("upper")
    stage.focus.push_modal(lower, lower)
    stage.focus.push_modal(upper, upper)
    stage.focus.pop_modal(lower)
    assert stage.focus.focused is upper
    stage.focus.pop_modal(upper)
    assert stage.focus.focused is home


@pytest.mark.parametrize(("field", "value"), [("visible", False), ("inert", True)])
def test_a_node_out_of_reach_loses_the_focus(stage, user, field, value):
    group = stage.root.add(Node())
    user.watch(user.button("a", parent=group))
    user.press(K_TAB)
    setattr(group, field, value)
    assert not user.press(K_RETURN)
    assert user.log == ["enter a", "leave a"]


def test_keys_walk_a_list_to_its_end_keeping_the_row_in_view(stage, user):
    scroller = stage.root.add(Scroller(200, 120))
    for row in range(6):
        user.button(str(row), y=60 * row, parent=scroller.content)
    user.button("back", y=130)
    for row in range(6):
        assert visit(user, K_DOWN) == [str(row)]
        assert scroller.bounds().contains(stage.focus.focused.bounds())
    scroller.scroll_to(0)
    stage.focus.set(stage.root.find("5"))
    assert visit(user, K_DOWN) == ["back"]
