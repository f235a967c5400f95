import pytest

from fairway_tools import checks, debian
from fairway_tools.steps import SetupError


@pytest.fixture(autouse=True)
def a_bare_system_without_apt(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(debian, "is_debian", lambda: False)


@pytest.mark.parametrize("arguments", [[], ["-k", "title"], ["tests/unit", "tests/engine/clicker"]])
def test_engine_tests_name_the_programs_they_lack(tmp_path, arguments):
    with pytest.raises(SetupError, match=r"Xvfb, .*wine"):
        checks.test(tmp_path, arguments)


def test_the_other_tests_need_none_of_them():
    assert not checks.may_run_engine_tests(["-q", "tests/unit", "tests/slow/company"])
