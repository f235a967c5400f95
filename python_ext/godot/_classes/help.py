"""The editor's F1 help and tooltips, made from docstrings."""

import inspect
import re
from contextlib import suppress

from godot._classes.members import Members, defaults_of
from godot._classes.placeholders import editor_default
from godot._engine.calls import utility
from godot._engine.native import native
from godot._engine.start_up import TooEarly


def load_help(members: Members) -> None:
    from xml.etree.ElementTree import Element, SubElement, tostring  # slow, and no game needs it

    declaration = members.declaration
    root = Element("class", name=declaration.name, inherits=declaration.parent_name)
    brief, _, description = inspect.cleandoc(declaration.cls.__doc__ or "").partition("\n\n")
    SubElement(root, "brief_description").text = _bbcode(brief)
    SubElement(root, "description").text = _bbcode(description)
    methods = SubElement(root, "methods")
    for method in members.methods:
        if method.name.startswith("_"):
            continue
        element = SubElement(methods, "method", name=method.name)
        SubElement(element, "return", type=method.returns.name)
        defaults = dict(
            zip(reversed(method.arguments), reversed(defaults_of(method)), strict=False)
        )
        for index, (name, kind) in enumerate(method.arguments.items()):
            parameter = SubElement(element, "param", index=str(index), name=name, type=kind.name)
            if name in defaults:
                parameter.set("default", _spelt(defaults[name]))
        SubElement(element, "description").text = _bbcode(inspect.cleandoc(method.doc))
    properties = SubElement(root, "members")
    for export in filter(None, (each.export for each in members.properties)):
        member = SubElement(properties, "member", name=export.name, type=export.type.name)
        member.attrib |= {
            "setter": "",
            "getter": "",
        }
        with suppress(TooEarly):
            member.set("default", _spelt(editor_default(export)))
        member.text = _bbcode(export.doc)
    constants = SubElement(root, "constants")
    for enum, name, value, is_bit_field in members.integers:
        constant = SubElement(constants, "constant", name=name, value=str(value))
        if enum:
            constant.attrib |= {"enum": enum, "is_bitfield": str(is_bit_field).lower()}
    signals = SubElement(root, "signals")
    for name, (signal, types) in members.signals.items():
        element = SubElement(signals, "signal", name=name)
        for index, (label, kind) in enumerate(types.items()):
            SubElement(element, "param", index=str(index), name=label, type=kind.name)
        SubElement(element, "description").text = _bbcode(signal.doc)
    # Godot reads past the end of a self-closed element.
    native.load_help(tostring(root, encoding="utf-8", short_empty_elements=False))


def _spelt(value: object) -> str:
    try:
        return "" if isinstance(value, native.Object) else str(utility("var_to_str")(value))
    except TypeError:
        return ""


def _bbcode(docstring: str) -> str:
    """Godot's help takes one line a paragraph, and [code] for backticks."""
    paragraphs = (" ".join(paragraph.split()) for paragraph in docstring.split("\n\n"))
    return re.sub("`([^`]+)`", r"[code]\1[/code]", "\n".join(paragraphs))
