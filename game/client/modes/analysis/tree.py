"""A tree of variations. It knows nothing of what its nodes hold."""

from collections.abc import Iterator
from typing import Self


class TreeNode:
    """Its first child goes on with its line, and each of the others begins a variation."""

    def __init__(self) -> None:
        self.parent: Self | None = None
        self.children: list[Self] = []
        self._visited: Self | None = None

    @property
    def next(self) -> Self | None:
        """Where a step forward leads: back to where one came from, or else along the line."""
        if self._visited in self.children:
            return self._visited
        return self.children[0] if self.children else None

    @property
    def fork(self) -> Self | None:
        """The first node of the variation that this is in, or None on the main line."""
        return next((n for n in self.lineage() if n.parent and n.parent.children[0] is not n), None)

    def add(self, child: Self) -> Self:
        child.parent = self
        self.children.append(child)
        return child

    def remove(self) -> None:
        if self.parent is not None:
            self.parent.children = [each for each in self.parent.children if each is not self]

    def visit(self) -> None:
        """Have stepping forward from any earlier node lead here."""
        for node in self.lineage():
            if node.parent is not None:
                node.parent._visited = node

    def promote(self) -> None:
        """Have the variation that this is in take the place of the line that it left."""
        if (fork := self.fork) is not None and fork.parent is not None:
            fork.parent.children.remove(fork)
            fork.parent.children.insert(0, fork)

    def beside(self, way: int) -> Self | None:
        """The next or the previous alternative at the last place where there were several."""
        for node in self.lineage():
            if node.parent is not None and len(others := node.parent.children) > 1:
                return others[(others.index(node) + way) % len(others)]
        return None

    def lineage(self) -> Iterator[Self]:
        """This node and its ancestors, the nearest first."""
        node: Self | None = self
        while node is not None:
            yield node
            node = node.parent

    def onward(self) -> Iterator[Self]:
        """The nodes that stepping forward comes to."""
        node = self.next
        while node is not None:
            yield node
            node = node.next

    def outline(self) -> Iterator[tuple[Self, int]]:
        """All its descendants as a game's score lists them, each with how deeply it is nested.

        A move is followed by the variations that could take its place, and then its line goes on.
        """
        due: list[tuple[Self, int, bool]] = [(self, 0, True)]
        while due:
            node, depth, is_listed = due.pop()
            if not is_listed:
                yield node, depth
            if node.children:
                main, *others = node.children
                yield main, depth
                due.append((main, depth, True))
                due += [(other, depth + 1, False) for other in reversed(others)]
