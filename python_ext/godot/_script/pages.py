"""A Python script's page in the script editor: its colours and its indentation."""

from typing import Any

from godot._classes.exposing import exposed
from godot._engine.classes import class_named, singleton
from godot._script import colouring, text

_SETTINGS_CHANGED, _TRANSLATION_CHANGED = 10000, 2010


@exposed(tool=True)
class FairwayPythonHighlighter(class_named("EditorSyntaxHighlighter")):  # type: ignore[misc]
    """Colours Python as the editor's theme colours GDScript."""

    def __init__(self) -> None:
        self._version: object = None
        self._lines: list[dict[int, str]] = []

    def _get_name(self) -> str:
        return "Python"

    def _get_supported_languages(self) -> list[str]:
        return ["Python"]

    def _create(self) -> Any:
        return FairwayPythonHighlighter()

    def _update_cache(self) -> None:
        self._version = None
        _keep_indentation(self.get_text_edit())

    def _get_line_syntax_highlighting(self, line: int) -> object:
        page = self.get_text_edit()
        if (version := (page.get_version(), page.get_line_count())) != self._version:
            self._version, self._lines = version, colouring.kinds_by_line(page.text)
        setting = singleton("EditorInterface").get_editor_settings().get_setting
        return {
            column: {"color": setting(f"text_editor/theme/highlighting/{kind}")}
            for column, kind in self._lines[line].items()
        }


@exposed(tool=True)
class FairwayPythonPages(class_named("EditorPlugin")):  # type: ignore[misc]
    """Gives the script editor its highlighter for Python."""

    def _enter_tree(self) -> None:
        self._highlighter = FairwayPythonHighlighter()
        _script_editor().register_syntax_highlighter(self._highlighter)

    def _exit_tree(self) -> None:
        _script_editor().unregister_syntax_highlighter(self._highlighter)
        del self._highlighter

    def _notification(self, what: int) -> None:
        if what == _SETTINGS_CHANGED:  # the script editor then resets each page's indentation
            self.call_deferred("_keep_all_indentation")

    def _keep_all_indentation(self) -> None:
        for editor in _script_editor().get_open_script_editors():
            page = editor.get_base_editor()
            if isinstance(page.get("syntax_highlighter"), FairwayPythonHighlighter):
                _keep_indentation(page)


def _script_editor() -> Any:
    return singleton("EditorInterface").get_script_editor()


def _keep_indentation(page: Any) -> None:
    """On saving, Godot converts every line but a docstring's, which would break the script."""
    indent = text.indent_of(page.text)
    if "\t" not in indent:
        page.indent_size = len(indent)
    if page.indent_use_spaces != ("\t" not in indent):
        page.indent_use_spaces = "\t" not in indent
        page.get_parent().notification(_TRANSLATION_CHANGED)  # for its status bar
