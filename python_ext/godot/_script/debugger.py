"""Stops Python at the breakpoints of Godot's debugger, and steps as GDScript does.

It exists only while a debugger is attached. A line that has no breakpoint is asked about once and
then runs at full speed, so a few times a second it looks whether any such line has gained one.
"""

import sys
import time
from _thread import _local, get_ident
from collections.abc import Sequence
from traceback import walk_stack, walk_tb
from types import CodeType, FrameType, ModuleType
from typing import Any

from godot._classes.exports import ExportedProperty
from godot._classes.loans import Stored
from godot._engine import description, errors
from godot._engine.classes import singleton
from godot._engine.copies import written_in
from godot._engine.native import native
from godot._engine.objects import live_object
from godot._script import state

_monitoring: Any = sys.monitoring  # type: ignore[attr-defined]
_events = _monitoring.events
_TOOL = 4  # the debugger's own number is left to pdb and debugpy
_ENTERING = (_events.PY_START, _events.PY_RESUME, _events.PY_THROW)
_LEAVING = (_events.PY_RETURN, _events.PY_YIELD, _events.PY_UNWIND)
_LOOK_EVERY_S = 0.25
_MOST_ITEMS, _MOST_LEVELS, _LONGEST_TEXT = 200, 4, 2000


class _Thread(_local):
    """Godot stops and steps each thread by itself."""

    frames: Sequence[FrameType] = ()  # while it is stopped, innermost first
    is_stepping = False
    last_stop: tuple[int, CodeType | None, int, int] = (0, None, 0, 0)


class Debugger:
    def __init__(self) -> None:
        self.thread = _Thread()
        self._engine = singleton("EngineDebugger")
        self._paths: dict[str, str] = {}  # of the project's files, by real path
        self._passed: set[tuple[int, str]] = set()
        self._steppers: set[int] = set()
        self._looked_at = 0.0
        _monitoring.use_tool_id(_TOOL, "Godot")
        _monitoring.register_callback(_TOOL, _events.LINE, self._on_line)
        for event in _ENTERING + _LEAVING:
            handler = self._on_entering if event in _ENTERING else self._on_leaving
            _monitoring.register_callback(_TOOL, event, handler)
        sys.breakpointhook = self._on_breakpoint_call

    def close(self) -> None:
        _monitoring.free_tool_id(_TOOL)
        sys.breakpointhook = sys.__breakpointhook__

    def watch(self, code: CodeType, path: str) -> None:
        self._paths[code.co_filename] = path
        _monitoring.set_local_events(_TOOL, code, _events.LINE)
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self.watch(constant, path)

    def look_for_new_breakpoints(self) -> None:
        """Godot neither lists its breakpoints nor tells of a new one."""
        if time.monotonic() - self._looked_at > _LOOK_EVERY_S:
            self._looked_at = time.monotonic()
            if any(self._engine.is_breakpoint(*place) for place in self._passed.copy()):
                self._ask_about_every_line()

    def _ask_about_every_line(self) -> None:
        self._passed.clear()
        _monitoring.restart_events()

    def _on_line(self, code: CodeType, line: int) -> object:
        if errors.quitting:
            return _monitoring.DISABLE
        frame, place = sys._getframe(1), (line, self._paths[code.co_filename])
        *stopped_at, offset = self.thread.last_stop
        if stopped_at == [id(frame), code, line] and frame.f_lasti > offset:
            return None  # a comprehension goes round, but the line has not started again
        is_breakpoint = self._engine.is_breakpoint(*place)
        if self._step_is_over() or (is_breakpoint and not self._engine.is_skipping_breakpoints()):
            self._stop(frame)
        elif not (is_breakpoint or self._steppers):
            self._passed.add(place)
            return _monitoring.DISABLE
        return None

    def _on_breakpoint_call(self, *arguments: object, **keywords: object) -> None:
        self._stop(sys._getframe(1))

    def _stop(self, frame: FrameType) -> None:
        thread = self.thread
        thread.frames = [each for each, _ in walk_stack(frame) if self._is_own(each)]
        thread.last_stop = id(frame), frame.f_code, frame.f_lineno, frame.f_lasti
        self._engine.set_lines_left(0)
        try:
            self._engine.script_debug(state.language, True, False)
        finally:
            thread.frames = ()
        self._set_stepping(self._engine.get_lines_left() > 0)
        self._ask_about_every_line()

    def _set_stepping(self, is_stepping: bool) -> None:
        self.thread.is_stepping = is_stepping
        (self._steppers.add if is_stepping else self._steppers.discard)(get_ident())
        _monitoring.set_events(_TOOL, sum(_ENTERING + _LEAVING) if self._steppers else 0)

    def _step_is_over(self) -> bool:
        """The depth is how many calls must return first. GDScript keeps the same count."""
        if self.thread.is_stepping and self._engine.get_lines_left() <= 0:
            self._set_stepping(False)  # it stopped in a GDScript, and was told to go on
        return self.thread.is_stepping and self._engine.get_depth() <= 0

    def _on_entering(self, code: CodeType, *details: object) -> None:
        self._change_depth(code, 1)

    def _on_leaving(self, code: CodeType, *details: object) -> None:
        self._change_depth(code, -1)

    def _change_depth(self, code: CodeType, change: int) -> None:
        counts = self.thread.is_stepping and code.co_filename in self._paths and not errors.quitting
        if counts and (depth := self._engine.get_depth()) >= 0:
            self._engine.set_depth(depth + change)

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename in self._paths

    def path_of(self, frame: FrameType) -> str:
        return self._paths[frame.f_code.co_filename]

    def stack_of_error(self) -> list[dict[str, object]]:
        """That of the exception that is being logged, or else of the call that Godot refused."""
        raised = errors.being_logged.exception
        places = [*walk_tb(raised.__traceback__)][::-1] if raised else walk_stack(sys._getframe())
        return [
            {"file": self.path_of(frame), "func": frame.f_code.co_qualname, "line": line}
            for frame, line in places
            if self._is_own(frame)
        ]


def locals_of(frame: FrameType) -> dict[str, Any]:
    """An engine object's `self` is listed by Godot, among the members."""
    found = dict(frame.f_locals)
    if owner_of(frame) is not None:
        del found["self"]
    return found if frame.f_locals is not frame.f_globals else {}


def owner_of(frame: FrameType) -> Any:
    return live_object(frame.f_locals.get("self"))


def members_of(frame: FrameType) -> dict[str, Any]:
    """Only what is stored, since reading a property could change something."""
    found = frame.f_locals.get("self")
    declared = {n: m for base in reversed(type(found).__mro__) for n, m in written_in(base).items()}
    stored = (name for name, each in declared.items() if issubclass(type(each), Stored))
    names = [name for name in stored if type(declared[name]) is not ExportedProperty]
    names += (name for name in getattr(found, "__dict__", ()) if not name.startswith("_godot"))
    return {name: getattr(found, name, None) for name in names}


def globals_of(frame: FrameType) -> dict[str, Any]:
    return {
        name: value
        for name, value in frame.f_globals.items()
        if not (name.startswith("__") or callable(value) or type(value) is ModuleType)
        if name not in description.SINGLETONS
    }


def evaluated(expression: str, frame: FrameType) -> str:
    try:
        return repr(eval(expression, frame.f_globals, dict(frame.f_locals)))
    except Exception as raised:
        return f"{type(raised).__name__}: {raised}"


def listed(kind: str, variables: dict[str, Any]) -> dict[str, object]:
    return {kind: list(variables), "values": [_shown(each) for each in variables.values()]}


def _shown(value: Any, level: int = 0) -> object:
    """As Godot's own type where it has one, and otherwise as Python would print it."""
    kind = type(value)
    try:
        if kind in (list, tuple, dict) and level < _MOST_LEVELS and len(value) <= _MOST_ITEMS:
            if kind is dict:
                return {_key(key): _shown(item, level + 1) for key, item in value.items()}
            return [_shown(item, level + 1) for item in value]
        if value is None or kind in (bool, int, float, str) or issubclass(kind, native.Value):
            return native.crossed(value)
        if issubclass(kind, native.Object) and live_object(value) is not None:
            return value
    except TypeError:
        pass  # Godot cannot hold it
    try:
        return errors.encoded(repr(value)[:_LONGEST_TEXT]).decode()
    except Exception as raised:
        return f"<{kind.__name__}, whose repr() raised {type(raised).__name__}>"


def _key(key: object) -> object:
    return _shown(key, _MOST_LEVELS) if type(key) in (int, str) else _shown(repr(key))
