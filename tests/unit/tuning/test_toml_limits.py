import tomllib

import pytest

from fairway import TuningError


@pytest.mark.parametrize(
    "text",
    [
        "a." * 30_000 + "a = 1",
        "[" + "a." * 30_000 + "a]",
        '"a" . ' * 10_000 + "a = 1",
        "x = { " + "'a'." * 10_000 + "a = 1 }",
        "x = " + "{ a = " * 17 + "1" + " }" * 17,
    ],
    ids=["key", "header", "quoted", "inline", "braces"],
)
def test_depth_is_refused_before_parsing(load, monkeypatch, text):
    monkeypatch.setattr(tomllib, "loads", None)
    with pytest.raises(TuningError, match="16 deep"):
        load(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("[dials]\n" + "".join(f"d{n} = {{}}\n" for n in range(201)), "dials: .* 200 keys"),
        ("[encounters]\n" + "".join(f"e{n} = {{}}\n" for n in range(5001)), "5,000 keys"),
        (f"curves.a.thresholds = {list(range(1001))}", "1,000 items"),
    ],
    ids=["table", "encounters", "list"],
)
def test_width_is_refused_naming_the_limit(load, text, limit):
    with pytest.raises(TuningError, match=limit):
        load(text)


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_text_are_not_nesting(load, quote):
    words = "a.[{" * 40
    tuning = load(f"# {words} '\n[presets.hard]\nlabel = {quote}{words}{quote} # \"{words}")
    assert tuning.presets["hard"].label == words
