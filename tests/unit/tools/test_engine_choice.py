"""Which engine is used. The programs here only print a version; none stands in for Godot."""

import pytest

from fairway_tools.engine import find_engine
from fairway_tools.steps import SetupError


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("GODOT", raising=False)

    def write(name, version):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\necho {version}\n")
        path.chmod(0o755)
        return path

    return write


def test_the_godot_variable_comes_before_the_path(program, monkeypatch):
    program("godot", "4.6.3.stable")
    monkeypatch.setenv("GODOT", str(mine := program("my godot", "4.6.3.stable")))
    assert find_engine().path == mine


def test_an_old_engine_on_the_path_is_passed_over_and_an_untested_one_warned_of(program, capsys):
    program("godot", "3.5.1.stable")
    newer = program("godot4", "4.10.stable.official")
    assert find_engine().path == newer
    assert "tested with 4.6.3" in capsys.readouterr().err


def test_a_chosen_engine_that_is_old_or_missing_is_an_error(program, monkeypatch):
    monkeypatch.setenv("GODOT", str(program("old", "4.5.stable")))
    with pytest.raises(SetupError, match=r"needs Godot 4\.6"):
        find_engine()
    monkeypatch.setenv("GODOT", "nowhere")
    with pytest.raises(SetupError, match="not a program"):
        find_engine()
