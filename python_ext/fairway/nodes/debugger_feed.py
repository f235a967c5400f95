"""Tells the editor's debugger tab what a running game's director does."""

from collections.abc import Mapping
from functools import cache

from fairway.binding import singleton


@cache
def is_watched() -> bool:
    return bool(singleton("EngineDebugger").call("is_active"))


def send(kind: str, data: Mapping[str, object]) -> None:
    singleton("EngineDebugger").call("send_message", f"fairway:{kind}", [data])
