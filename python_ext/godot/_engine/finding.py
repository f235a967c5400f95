"""`node.get_node("Sprite", Sprite2D)`: a node that is checked to be of a class."""

from typing import Any

FINDERS = ("Node.get_node", "Node.get_node_or_null")


def node_of_class(start: Any, path: object, wanted: type, is_needed: bool) -> Any:
    found = start.get_node_or_null(path)
    if found is None and is_needed:
        raise LookupError(f'there is no node at "{path}", seen from {start!r}')
    if found is not None and not isinstance(found, wanted):
        raise TypeError(
            f'the node at "{path}" is of type {type(found).__name__}, not {wanted.__name__}'
        )
    return found
