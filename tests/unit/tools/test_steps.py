import pytest

from fairway_tools.steps import built_once


def test_an_interrupted_step_is_redone_from_nothing_and_a_finished_one_is_not(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        built_once(tmp_path / "step", "building", interrupted)
    built_once(tmp_path / "step", "building", lambda folder: (folder / "whole").touch())
    folder = built_once(tmp_path / "step", "building", interrupted)
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_a_new_version_is_built_again(tmp_path):
    built = []
    for version in "aab":
        built_once(tmp_path / "step", "building", built.append, version)
    assert len(built) == 2
