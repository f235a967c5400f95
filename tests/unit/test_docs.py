"""The docs' links lead somewhere, and those of their samples that need no engine work."""

import re
import shlex
import tomllib
from pathlib import Path

import pytest

from fairway.kit import POLICIES
from fairway.tuning.loading import parse_tuning
from fairway_tools.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def samples(language):
    return [
        pytest.param(code, id=page.name)
        for page in PAGES
        for code in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_images_lead_somewhere(page):
    def leads_somewhere(file, anchor):
        target = page.parent / file if file else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(*link)] == []


@pytest.mark.parametrize("code", samples("toml"))
def test_toml_samples_are_valid(code):
    assert tomllib.loads(code)
    # The game's own data is no tuning file: tests/slow/company/test_new_content.py plays that.
    if not code.startswith(("[project", "[tool.", "# depot.toml")):
        parse_tuning(code.encode(), "the sample")


@pytest.mark.parametrize(
    "code",
    [
        each
        for each in samples("python")
        if "from fairway" in each.values[0] and "godot" not in each.values[0]
    ],
)
def test_python_samples_run(code, monkeypatch):
    monkeypatch.setitem(POLICIES, "mercy", None)  # so that the sample's policy is taken out again
    exec(code, {})


def commands():
    lines = (
        line for each in samples("sh") for line in each.values[0].replace("\\\n", "").splitlines()
    )
    found = (
        re.match(r"(?:fairway|python3 run.py) ((?:simulate|tune) \w+|playtest) (.*)", line)
        for line in lines
    )
    return [match.groups() for match in found if match]


@pytest.mark.parametrize(("command", "arguments"), commands())
def test_commands_have_the_flags_that_the_docs_give_them(command, arguments, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    flags = {word for word in shlex.split(arguments, comments=True) if word.startswith("--")}
    assert flags <= set(re.findall(r"--[\w-]+", capsys.readouterr().out))
