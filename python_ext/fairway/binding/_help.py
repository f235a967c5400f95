"""The editor's F1 help and tooltips, made from docstrings."""

import inspect
import json
import re
from xml.etree.ElementTree import Element, SubElement, tostring

from fairway.binding._api import gd
from fairway.binding._classdb import parent_of, signals_of
from fairway.binding._declare import Node
from fairway.binding._signatures import methods_of, properties_of, type_of


def load_help(node_class: type[Node]) -> None:
    root = Element("class", name=node_class.__name__, inherits=parent_of(node_class))
    brief, _, description = inspect.cleandoc(node_class.__doc__ or "").partition("\n\n")
    SubElement(root, "brief_description").text = _bbcode(brief)
    SubElement(root, "description").text = _bbcode(description)
    methods = SubElement(root, "methods")
    for method in methods_of(node_class):
        element = SubElement(methods, "method", name=method.name)
        SubElement(element, "return", type=method.returns.name)
        required = len(method.arguments) - len(method.defaults)
        for index, (name, kind) in enumerate(method.arguments.items()):
            parameter = SubElement(element, "param", index=str(index), name=name, type=kind.name)
            if index >= required:
                parameter.set("default", json.dumps(method.defaults[index - required]))
        SubElement(element, "description").text = _bbcode(inspect.getdoc(method.function) or "")
    members = SubElement(root, "members")
    for declared, kind in properties_of(node_class):
        member = SubElement(members, "member", name=declared.name, type=kind.name)
        member.attrib |= {"setter": "", "getter": "", "default": json.dumps(declared.default)}
        member.text = _bbcode(declared.doc)
    signals = SubElement(root, "signals")
    for signal in signals_of(node_class):
        element = SubElement(signals, "signal", name=signal.name)
        for index, (name, annotation) in enumerate(signal.arguments.items()):
            SubElement(element, "param", index=str(index), name=name, type=type_of(annotation).name)
        SubElement(element, "description").text = _bbcode(signal.doc)
    # Godot reads past the end of a self-closed element.
    xml = tostring(root, encoding="utf-8", short_empty_elements=False)
    gd.editor_help_load_xml_from_utf8_chars(xml)


def _bbcode(docstring: str) -> str:
    """Godot's help takes one line a paragraph, and [code] for backticks."""
    paragraphs = (" ".join(paragraph.split()) for paragraph in docstring.split("\n\n"))
    return re.sub("`([^`]+)`", r"[code]\1[/code]", "\n".join(paragraphs))
