"""What the panel can do to a tuning file. Each takes its text and its tuning, and gives new text.

Each raises ValueError with the reason if it cannot. The caller validates the result.
"""

from collections.abc import Callable, Iterator

from fairway.editor.cells import typed_value
from fairway.editor.views import Key
from fairway.tuning.editing import renamed, with_value, without, written
from fairway.tuning.levels import capitalised
from fairway.tuning.model import Tuning

OVER_THE_STARTERS = "# This project's tuning. It overrides only the keys it names.\nformat = 1\n"
BLANK = """# This game's difficulty. It holds only what is written here.
format = 2
levels = ["easy", "normal", "hard"]  # any names, two or more, easiest first
"""


def type_into(text: str, tuning: Tuning, key: Key, typed: str) -> str:
    """A key of two parts is the name of a level or an encounter."""
    if len(key) == 2:
        rename = _rename_level if key[0] == "presets" else _rename_encounter
        old, new = str(key[1]), _name(typed)
        return text if old == new else renamed(text, old, new, rename(text, tuning, old, new))
    where, value = typed_value(tuning, key, typed)
    if value is not None:
        return with_value(text, where, value)
    text = without(text, where)
    is_spent = where[-2] == "director" and len(where) == 4 and not written(text, where[:-1])
    return without(text, where[:-1]) if is_spent else text


def add_encounter(text: str, tuning: Tuning, _selected: Key, typed: str) -> str:
    return with_value(text, ["encounters", _new(typed, list(tuning.encounters))], {})


def add_dial(text: str, tuning: Tuning, _selected: Key, typed: str) -> str:
    name = _new(_identifier(typed), list(tuning.dials))
    return with_value(text, ["dials", name, "label"], capitalised(typed.strip()))


def add_row(text: str, tuning: Tuning, selected: Key, typed: str) -> str:
    """To the dial of the selected cell, or else the last dial."""
    dials = [name for name, dial in tuning.dials.items() if dial.enabled]
    if not dials:
        raise ValueError("a row belongs to a dial; add a dial first")
    dial = str(selected[1]) if selected else dials[-1]
    name = _new(
        _identifier(typed), [*tuning.dials[dial].rows, *type(tuning.dials[dial]).model_fields]
    )
    row = {"label": capitalised(typed.strip())} | dict.fromkeys(tuning.levels, 1)
    return with_value(text, ["dials", dial, name], row)


def add_level(text: str, tuning: Tuning, selected: Key, typed: str) -> str:
    """After the selected level, or else the last, with that level's values."""
    _must_own_levels(tuning)
    name, levels = _new(typed, tuning.levels), list(tuning.levels)
    beside = str(selected[1]) if selected else levels[-1]
    levels.insert(levels.index(beside) + 1, name)
    for row in _rows(tuning):
        text = _copied(text, [*row, beside], [*row, name])
    return with_value(text, ["levels"], levels)


def remove(text: str, tuning: Tuning, selected: Key, _typed: str) -> str:
    """The encounter, level, dial or row that the selected cell belongs to."""
    if not selected:
        raise ValueError("select a cell of what you want to remove")
    table, name = map(str, selected[:2])
    if table == "presets":
        _must_own_levels(tuning)
        for row in [*_rows(tuning), ["presets"]]:
            text = without(text, [*row, name])
        return with_value(text, ["levels"], [level for level in tuning.levels if level != name])
    key = [table, name, *([str(selected[2])] if len(selected) == 4 else [])]
    starter = tuning.inherited().dials.get(name) if table == "dials" else None
    if starter and len(key) == 2:
        return with_value(text, [*key, "enabled"], False)
    if starter and key[2] in starter.rows:
        raise ValueError(f"{'.'.join(key)} comes from the starters; only its whole dial can go")
    return without(text, key)


ACTIONS: dict[str, Callable[[str, Tuning, Key, str], str]] = {
    action.__name__: action
    for action in (type_into, add_encounter, add_dial, add_row, add_level, remove)
}


def _rename_encounter(text: str, tuning: Tuning, old: str, new: str) -> str:
    if old not in tuning.encounters:
        raise KeyError(old)
    _new(new, list(tuning.encounters))
    return without(_copied(text, ["encounters", old], ["encounters", new]), ["encounters", old])


def _rename_level(text: str, tuning: Tuning, old: str, new: str) -> str:
    _must_own_levels(tuning)
    _new(new, tuning.levels)
    for table in [*_rows(tuning), ["presets"]]:
        text = without(_copied(text, [*table, old], [*table, new]), [*table, old])
    return with_value(text, ["levels"], [new if name == old else name for name in tuning.levels])


def _copied(text: str, source: list[str], to: list[str]) -> str:
    if (value := written(text, source)) is None:
        return text
    if written(text, to) is not None:
        raise ValueError(f"{'.'.join(to)} already means something else; choose another name")
    return with_value(text, to, value)


def _rows(tuning: Tuning) -> Iterator[list[str]]:
    return (["dials", name, row] for name, dial in tuning.dials.items() for row in dial.rows)


def _must_own_levels(tuning: Tuning) -> None:
    if tuning.inherited().dials:
        raise ValueError("the starters' dials fix the levels. For your own, press New tuning file")


def _name(typed: str) -> str:
    if not (name := typed.strip()):
        raise ValueError("type a name first")
    return name


def _identifier(typed: str) -> str:
    return "_".join(typed.lower().split())


def _new(typed: str, taken: list[str]) -> str:
    if (name := _name(typed)) in taken:
        raise ValueError(f"the name {name!r:.100} is taken")
    return name
