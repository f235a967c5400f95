from pathlib import Path
from typing import Annotated, Literal, NotRequired, TypedDict

from fairway.kit import Range
from fairway_games.company.limits import Id, Most
from fairway_games.company.words import Nothing
from fairway_tools.records import scripts
from fairway_tools.records.classes import class_lines
from fairway_tools.records.shapes import shape_line


class HatView(TypedDict):
    id: Id


class GnomeView(HatView):
    """He stands in the border."""

    friends: Annotated[list[HatView], Most(2)]
    hat: HatView | Nothing
    age: Annotated[int, Range(1, 300)]
    mood: NotRequired[Literal["calm", "cross"]]


def test_a_declaration_becomes_a_class_with_its_limits():
    assert "\n".join(class_lines(GnomeView, "Gnome", {HatView: "Hat"})).splitlines() == [
        "## He stands in the border.",
        "class Gnome:",
        "\textends Hat",
        "\t@export_range(1, 300) var age: int = 1",
        '\t@export_enum("calm", "cross") var mood: String = "calm"',
        "\tvar friends: Array[Hat]",
        "\tvar hat := Hat.new()",
        "",
        "\tfunc _may_be_missing() -> Array:",
        '\t\treturn super() + ["mood"]',
        "",
        "\tfunc _may_be_empty() -> Array:",
        '\t\treturn super() + ["hat"]',
    ]


def test_the_same_declaration_becomes_its_shape_on_the_wire():
    assert shape_line(GnomeView).replace("Wire.Type.", "") == (
        'const GNOME := {"id": [ID], "friends": [LIST, HAT, 2], "hat": [MAYBE, HAT], '
        '"age": [WHOLE, 1, 300], "mood": [CHOICE, ["calm", "cross"]]}'
    )


def test_the_check_fails_on_a_script_that_differs_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(scripts, "_scripts", lambda: {"gnome.gd": "var age: int\n"})
    script = Path(tmp_path, "gnome.gd")
    script.write_text("var age: float\n")
    assert (scripts.update(tmp_path, only_check=True), script.read_text()) == (
        1,
        "var age: float\n",
    )
    assert "gnome.gd differs" in capsys.readouterr().out
    assert [scripts.update(tmp_path, only_check) for only_check in (False, True)] == [0, 0]
