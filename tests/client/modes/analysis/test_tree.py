"""The tree of variations."""

from game.client.modes.analysis.tree import TreeNode


class Named(TreeNode):
    def __init__(self, name):
        super().__init__()
        self.name = name


def grown(*lines):
    """Each line is a string of one-letter moves from the root."""
    nodes = {"": Named("")}
    for line in lines:
        for end in range(1, len(line) + 1):
            if line[:end] not in nodes:
                nodes[line[:end]] = nodes[line[: end - 1]].add(Named(line[end - 1]))
    return nodes


def listed(nodes):
    return " ".join("-" * depth + node.name for node, depth in nodes[""].outline())


def test_variations_are_listed_after_the_move_that_they_replace():
    assert listed(grown("abc", "axy", "axz", "ap", "q")) == "a -q b -x -y --z -p c"


def test_promoting_lifts_a_variation_by_one_level_at_a_time():
    nodes = grown("abc", "axy", "axz")
    nodes["axz"].promote()
    assert listed(nodes) == "a b -x -z --y c"
    nodes["axz"].promote()
    assert listed(nodes) == "a x -b -c z -y"
    assert nodes["axz"].fork is None and nodes["abc"].fork is nodes["ab"]


def test_stepping_forward_returns_to_where_one_was_until_that_is_deleted():
    nodes = grown("abc", "axy")
    assert [node.name for node in nodes[""].onward()] == list("abc")
    nodes["axy"].visit()
    assert [node.name for node in nodes[""].onward()] == list("axy")
    nodes["ax"].remove()
    assert [node.name for node in nodes[""].onward()] == list("abc")


def test_stepping_aside_goes_round_the_alternatives_at_the_last_fork():
    nodes = grown("abc", "axy", "ap")
    assert nodes["abc"].beside(1) is nodes["ax"] and nodes["abc"].beside(-1) is nodes["ap"]
    assert nodes["a"].beside(1) is None


def test_a_line_may_be_longer_than_pythons_stack():
    node = root = TreeNode()
    for _ in range(5000):
        node = node.add(TreeNode())
    assert sum(1 for _ in root.outline()) == 5000
