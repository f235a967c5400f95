"""Sorts a script's words into kinds, each named after the editor's setting for its colour."""

import builtins
import keyword
import re
from bisect import bisect_right
from itertools import accumulate

from godot._engine import description

PLAIN = "text_color"
CONTROL_FLOW = (
    *("if", "elif", "else", "for", "while", "break", "continue", "pass", "match", "case"),
    *("return", "yield", "raise", "try", "except", "finally", "with"),
)
# Not `tokenize`, which gives up on the half-written code that an editor mostly holds.
_TOKEN = re.compile(
    r"""(?P<comment_color>\#.*)
    | (?P<string_color>(?:\b[rbftuRBFTU]{1,2})?
        (?:(?P<long>"{3}|'{3})(?s:\\.|.)*?(?:(?P=long)|\Z)
        | (?P<short>["'])(?:\\(?s:.)|.)*?(?:(?P=short)|$)))
    | (?P<decorator>^[ \t]*@[\w.]+)
    | (?P<number_color>\b\d[\w.]*)
    | (?P<word>\w+)
    | (?P<symbol_color>[^\w\s])""",
    re.MULTILINE | re.VERBOSE,
)
_MATCH = re.compile(r"(?m)[ \t]+[^=\s].*:[ \t]*(#.*)?$")


def kinds_by_line(source: str) -> list[dict[int, str]]:
    """For each line, the columns at which a kind starts."""
    starts = [0, *accumulate(len(line) + 1 for line in source.split("\n"))]
    lines: list[dict[int, str]] = [{} for _ in starts[1:]]
    before = ""
    for token in _TOKEN.finditer(source):
        kind = token.lastgroup or PLAIN
        if kind == "word":
            kind = _kind_of_word(token, before)
        elif kind == "decorator":
            kind = "gdscript/annotation_color"
        first = bisect_right(starts, token.start()) - 1
        lines[first][token.start() - starts[first]] = kind
        for line in lines[first + 1 : first + 1 + token[0].count("\n")]:
            line[0] = kind
        before = token[0]
    return lines


def _kind_of_word(token: re.Match[str], before: str) -> str:
    word, is_called = token[0], token.string.startswith("(", token.end())
    if before == "def":
        return "gdscript/function_definition_color"
    if before == ".":
        return "function_color" if is_called else "member_variable_color"
    if word in ("match", "case") and not _MATCH.match(token.string, token.end()):
        return PLAIN
    if word in CONTROL_FLOW:
        return "control_flow_keyword_color"
    if keyword.iskeyword(word) or word == "self":
        return "keyword_color"
    if word in description.BUILT_INS or isinstance(vars(builtins).get(word), type):
        return "base_type_color"
    if word in description.CLASSES:
        return "engine_type_color"
    if word[0].isupper() and not word.isupper():
        return "user_type_color"
    return "function_color" if is_called else PLAIN
