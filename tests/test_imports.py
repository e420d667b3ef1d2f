"""Import cycles. import-linter holds the layers, and these hold what is inside one."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp

import game

SOURCE = Path(game.__file__).parent
LARGEST_CYCLE = 30
LAZY = ("cli/", "client/shell/router.py", "games.py", "ai/registry.py")
LAZY += ("network/local_network.py", "network/sockets.py")
"""Where a function may import, so that a command or the title loads only what it needs."""


def imports(*, annotations):
    graph = grimp.build_graph("game", exclude_type_checking_imports=not annotations, cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def cycles(graph):
    """Each largest set of modules that all reach one another."""
    graph, members = dict(graph), {module: {module} for module in graph}
    while True:
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            head, *others = set(error.args[1])
            for other in others:
                members[head] |= members.pop(other)
                graph[head] = graph[head] | graph.pop(other)
            for module, targets in graph.items():
                graph[module] = {head if each in others else each for each in targets} - {module}
        else:
            return [group for group in members.values() if len(group) > 1]


def test_overlapping_cycles_are_found_as_one():
    graph = {"a": {"b"}, "b": {"a", "c"}, "c": {"b", "d"}, "d": set()}
    assert cycles(graph) == [{"a", "b", "c"}]


def test_no_import_cycle_exists_at_run_time():
    assert cycles(imports(annotations=False)) == []


def test_a_cycle_of_annotations_is_small_and_stays_in_its_folder():
    for cycle in cycles(imports(annotations=True)):
        assert len({module.rpartition(".")[0] for module in cycle}) == 1, sorted(cycle)
        assert len(cycle) <= LARGEST_CYCLE, sorted(cycle)


def test_the_client_has_no_loose_module():
    assert [path.name for path in (SOURCE / "client").glob("*.py")] == ["__init__.py"]


def test_only_the_router_the_commands_and_the_registries_import_inside_functions():
    lazy = {
        path.relative_to(SOURCE).as_posix()
        for path in SOURCE.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("game.")
    }
    assert sorted(name for name in lazy if not name.startswith(LAZY)) == []
