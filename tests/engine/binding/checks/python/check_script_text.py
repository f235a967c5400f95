"""What the script editor is told about a script's text."""

from godot._script import colouring, completion, templates, text

CARET = "\uffff"
SOURCE = """from godot import Sprite2D, Timer, exposed


@exposed
class Boat(Sprite2D):
\tclock: Timer = None

\tasync def sail(self):
\t\tself.knots = 3
"""


def suggested(typed):
    return {each["display"] for each in completion.complete(SOURCE + typed + CARET)["options"]}


def test_a_syntax_error_has_its_place():
    (error,) = text.validate("x = 1\nif x\n", "res://a.py")["errors"]
    assert error == {"line": 2, "column": 5, "message": "expected ':'", "path": "res://a.py"}
    assert not text.validate("return 1\n", "")["valid"]  # only the compiler finds this one


def test_functions_are_listed_and_found():
    assert text.validate(SOURCE, "") == {"valid": True, "functions": ["sail:8"]}
    assert [text.line_of_function(name, SOURCE) for name in ("sail", "sai")] == [8, -1]


def test_a_handler_is_indented_like_its_class_and_needs_no_import():
    written = text.handler("_on_hit", ["by: Timer", "body: Node3D", "name: String"], SOURCE)
    assert written == "\tdef _on_hit(self, by: Timer, body, name: str) -> None:\n\t\tpass\n"


def test_every_template_compiles_whatever_the_file_is_called():
    for base in ("Object", "Node", "EditorPlugin", "EditorScript"):
        (template,) = templates.offered_for(base)
        for file in ("big_boat", "node", "3 ships", "none", "_"):
            assert text.validate(templates.filled(template["content"], file, base), "")["valid"]
    assert "class BigBoat(Node2D):" in templates.filled("", "big_boat", "Node2D")
    assert "class MyNode2D(Node2D):" in templates.filled("", "node_2d", "Node2D")


def test_words_are_coloured_by_kind_and_a_string_may_span_lines():
    lines = colouring.kinds_by_line('match = f"""a # b\nif\n""" + 1.5 # c\nif self.x: "open\nNode')
    kinds = [[kind.removesuffix("_color") for kind in line.values()] for line in lines]
    assert kinds == [
        ["text", "symbol", "string"],
        ["string"],
        ["string", "symbol", "number", "comment"],
        ["control_flow_keyword", "keyword", "symbol", "member_variable", "symbol", "string"],
        ["engine_type"],
    ]


def test_suggestions_follow_what_is_before_the_dot():
    assert {"sail", "knots", "clock", "flip_h", "add_child"} <= suggested("\t\tself.")
    assert "wait_time" in suggested("\t\tself.clock.w")
    assert {"Vector2", "ValueError"} <= suggested("\t\tV")
    assert suggested("\t\t# self.") == set()


def test_a_name_leads_to_its_line_or_to_the_engines_help():
    assert completion.look_up(f"{SOURCE}\t\tself.sa{CARET}il()", "sail")["location"] == 8
    found = completion.look_up(f"{SOURCE}\t\tself.pos{CARET}ition", "position")
    assert (found["class_name"], found["class_member"]) == ("Node2D", "position")
