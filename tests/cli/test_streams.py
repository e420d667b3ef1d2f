"""Output with no console, into a pipe in a legacy code page, and into a pipe that has closed."""

import errno
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import cards, main

ROOT = Path(__file__).parents[2]


class Terminal(io.BytesIO):
    def isatty(self):
        return True


def listing(monkeypatch, sink, language):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(sink, "cp949"))
    assert main(["cards", "--lang", language]) == 0
    return sink.getvalue()


def test_a_pipe_gets_utf8_whatever_the_code_page(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    text = listing(monkeypatch, io.BytesIO(), "ja").decode()
    assert "圧気" in text and "\\u" not in text


def test_a_terminal_keeps_its_encoding(monkeypatch):
    assert "참" in listing(monkeypatch, Terminal(), "ko").decode("cp949")


def test_an_encoding_that_was_asked_for_is_kept(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp949")
    assert "참" in listing(monkeypatch, io.BytesIO(), "ko").decode("cp949")


@pytest.mark.parametrize(
    ("command", "status"), [(["cards"], 0), (["simulate", "--games", "1"], 0), (["nonsense"], 2)]
)
def test_commands_run_with_no_console(monkeypatch, command, status):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(command) == status
    sys.stdout.close()
    sys.stderr.close()


@pytest.mark.parametrize("command", [["cards", "--json"], ["simulate", "--games", "1"]])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "main.py", *command], cwd=ROOT, stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("platform", "file", "quiet"),
    [("win32", None, True), ("win32", "a?.toml", False), ("linux", None, False)],
)
def test_only_windows_calls_a_closed_pipe_a_bad_argument(monkeypatch, platform, file, quiet):
    def fail(_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(cards, "run", fail)
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        monkeypatch.setattr(sys, "stdout", pipe)
        if quiet:
            assert main(["cards"]) == 0
        else:
            with pytest.raises(OSError, match="Invalid argument"):
                main(["cards"])
