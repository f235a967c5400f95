"""Python as Godot sees a language. Importing this module gives it to the engine."""

import keyword
from collections.abc import Sequence
from types import CodeType
from typing import Any

from godot._classes.exposing import exposed
from godot._engine.classes import class_named, singleton
from godot._engine.native import native
from godot._script import colouring, completion, debugger, state, templates, text
from godot._script.files import FairwayPythonSaver, load_script
from godot._script.script import FairwayPythonScript, instantiate, scripts_by_class
from godot._script.script_class import script_classes

__all__ = ["instantiate", "load_script", "stop", "watch"]

_debugger: Any = debugger.Debugger() if singleton("EngineDebugger").is_active() else None


@exposed(tool=True)
class FairwayPythonLanguage(class_named("ScriptLanguageExtension")):  # type: ignore[misc]
    """Lets the editor and the debugger work on Python scripts."""

    _get_name = native.give_language_name
    _debug_get_stack_level_instance = native.give_paused_instance
    _init = _finish = _thread_enter = _thread_exit = native.do_nothing
    _add_global_constant = _add_named_global_constant = native.do_nothing
    _remove_named_global_constant = native.do_nothing
    _get_public_functions = _get_public_constants = _get_public_annotations = native.do_nothing
    _profiling_start = _profiling_stop = _profiling_set_save_native_calls = native.do_nothing
    # A running game keeps the code that it started with.
    _reload_all_scripts = _reload_scripts = native.do_nothing
    if _debugger:

        def _frame(self) -> None:
            _debugger.look_for_new_breakpoints()

        def _debug_get_current_stack_info(self) -> object:
            return _debugger.stack_of_error()
    else:
        _frame = _debug_get_current_stack_info = native.do_nothing

    def _get_type(self) -> str:
        return str(FairwayPythonScript.__name__)

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _handles_global_class_type(self, type: str) -> bool:
        return False

    def _get_global_class_name(self, path: str) -> object:
        return {}

    def _supports_builtin_mode(self) -> bool:
        return False

    def _supports_documentation(self) -> bool:
        return False

    def _overrides_external_editor(self) -> bool:
        return False

    def _reload_tool_script(self, script: Any, soft_reload: bool) -> None:
        script.reload(True)

    # New scripts

    def _is_using_templates(self) -> bool:
        return True

    def _can_inherit_from_file(self) -> bool:
        return True

    def _validate_path(self, path: str) -> str:
        return ""

    def _get_built_in_templates(self, object: str) -> object:
        return templates.offered_for(object)

    def _make_template(self, template: str, class_name: str, base_class_name: str) -> Any:
        script = FairwayPythonScript()
        script.source_code = templates.filled(template, class_name, base_class_name)
        return script

    # The script editor

    def _get_reserved_words(self) -> list[str]:
        return [*keyword.kwlist, "match", "case", "self"]

    def _is_control_flow_keyword(self, keyword: str) -> bool:
        return keyword in colouring.CONTROL_FLOW

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _validate(self, script: str, path: str, *wanted: bool) -> object:
        return text.validate(script, path)

    def _complete_code(self, code: str, path: str, owner: Any) -> object:
        return completion.complete(code)

    def _lookup_code(self, code: str, symbol: str, path: str, owner: Any) -> object:
        return completion.look_up(code, symbol)

    def _auto_indent_code(self, code: str, from_line: int, to_line: int) -> str:
        return code

    def _find_function(self, function: str, code: str) -> int:
        return text.line_of_function(function, code)

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, name: str, arguments: Sequence[str]) -> str:
        """Godot puts the text at the end of the open script, where its class may not be."""
        editor = singleton("EditorInterface").get_script_editor()
        page = editor.get_current_editor().get_base_editor()
        loaded = editor.get_current_script()._loaded()
        handler = text.handler(name, arguments, page.text)
        if not (last := loaded and text.end_of_class(loaded.name, page.text)):
            return handler
        page.call_deferred("insert_text", f"\n{handler}", last, 0)
        return ""

    # The debugger

    def _debug_get_error(self) -> str:
        return "Breakpoint" if _frames() else ""

    def _debug_get_stack_level_count(self) -> int:
        return len(_frames())

    def _debug_get_stack_level_line(self, level: int) -> int:
        return int(_frames()[level].f_lineno)

    def _debug_get_stack_level_function(self, level: int) -> str:
        return str(_frames()[level].f_code.co_qualname)

    def _debug_get_stack_level_source(self, level: int) -> str:
        return str(_debugger.path_of(_frames()[level]))

    def _debug_get_stack_level_locals(self, level: int, *limits: int) -> object:
        return _variables("locals", debugger.locals_of, level)

    def _debug_get_stack_level_members(self, level: int, *limits: int) -> object:
        return _variables("members", debugger.members_of, level)

    def _debug_get_globals(self, *limits: int) -> object:
        return _variables("globals", debugger.globals_of, 0)

    def _debug_parse_stack_level_expression(self, level: int, expression: str, *limits: int) -> str:
        return debugger.evaluated(expression, _frames()[level]) if _frames() else ""

    def _paused_owner(self, level: int) -> Any:
        return debugger.owner_of(_frames()[level]) if 0 <= level < len(_frames()) else None

    def _profiling_get_accumulated_data(self, info_array: int, info_max: int) -> int:
        return 0

    def _profiling_get_frame_data(self, info_array: int, info_max: int) -> int:
        return 0


def _frames() -> Any:
    return _debugger.thread.frames if _debugger else ()


def _variables(kind: str, read: Any, level: int) -> object:
    """Godot also asks for those of an error's stack, when no thread has stopped."""
    return debugger.listed(kind, read(_frames()[level])) if 0 <= level < len(_frames()) else {}


def watch(code: CodeType, path: str) -> None:
    if _debugger:
        _debugger.watch(code, path)


def stop() -> None:
    if _debugger:
        _debugger.close()
    singleton("ResourceSaver").remove_resource_format_saver(_saver)
    singleton("Engine").unregister_script_language(state.language)
    state.language.free()
    scripts_by_class.clear()
    for each in script_classes:
        each.native.forget_name()


state.language, _saver = FairwayPythonLanguage(), FairwayPythonSaver()
native.set_language(state.language)
singleton("Engine").register_script_language(state.language)
singleton("ResourceSaver").add_resource_format_saver(_saver)
