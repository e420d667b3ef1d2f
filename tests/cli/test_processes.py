"""What only a fresh interpreter can show."""

import json
import os
import subprocess
import sys
from multiprocessing import spawn
from pathlib import Path

import pytest

from game.cli import main

ROOT = Path(__file__).parents[2]

WITHOUT_A_WINDOW = """
import importlib, pkgutil, sys
from game.cli import main

for name in ("engine", "sakura", "spirit", "ai", "lessons", "campaigns", "storage"):
    package = f"game.{name}"
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        importlib.import_module(module.name)
for name in ("balance", "coverage", "training.trainer", "strength.playing"):
    importlib.import_module(f"game.devtools.{name}")
statuses = main(["check", "tests/cases/core.toml"]), main(["simulate", "--games", "1"])
print(statuses, "pygame" in sys.modules)
"""


def python(*arguments, **environment):
    done = subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout.splitlines()[-1]


def test_the_rules_and_their_commands_never_import_pygame():
    assert python("-c", WITHOUT_A_WINDOW) == "(0, 0) False"


def test_a_simulation_does_not_depend_on_the_hash_seed():
    command = ("main.py", "simulate", "--b", "automa", "--games", "10", "--json")
    one, other = (json.loads(python(*command, PYTHONHASHSEED=seed)) for seed in "12")
    del one["cpu_seconds"], other["cpu_seconds"]
    assert one == other


def test_a_bundle_that_is_run_as_a_worker_becomes_one(monkeypatch):
    served = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["sakura-duel", "--multiprocessing-fork", "pipe_handle=7"])
    monkeypatch.setattr(spawn, "spawn_main", lambda pipe_handle: served.append(pipe_handle))
    with pytest.raises(SystemExit):
        main()
    assert served == [7]
