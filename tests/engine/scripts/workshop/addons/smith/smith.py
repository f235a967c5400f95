"""A plugin that is itself a script. It edits the project, and says what it saw."""

import json
from pathlib import Path

from godot import EditorInterface, EditorPlugin, ResourceSaver, exposed, load
from godot._script import templates

ROOT = Path(__file__).parents[2]


def edit(name, old, new):
    (ROOT / name).write_text((ROOT / name).read_text().replace(old, new))


@exposed(tool=True)
class Smith(EditorPlugin):
    async def _ready(self):
        self.seen = {}
        files = EditorInterface.get_resource_filesystem()
        await self.until(lambda: not files.is_scanning())
        self.seen["types"] = [files.get_file_type(f"res://{name}.py") for name in ("safe", "tool")]
        load("res://tool.py").get_instance_base_type()
        EditorInterface.open_scene_from_path("res://vault.tscn")
        await self.until(EditorInterface.get_edited_scene_root)
        self.vault = EditorInterface.get_edited_scene_root()
        try:
            await self.mend()
            await self.change()
            await self.write_handler()
        finally:
            print("@@seen", json.dumps(self.seen))
            self.get_tree().quit()

    async def until(self, condition):
        await self.get_tree().process_frame
        while not condition():
            await self.get_tree().process_frame

    def save(self, stage):
        EditorInterface.save_scene_as(self.vault.scene_file_path, False)
        ResourceSaver.save(load("res://crown.tres"))
        for name in ("vault.tscn", "crown.tres"):
            (ROOT / name).with_suffix(f".{stage}").write_text((ROOT / name).read_text())

    def shown(self, path):
        found = self.vault.get_node(path).get_property_list()
        return [each["name"] for each in found if each["usage"] & 4096 and each["usage"] & 4]

    async def mend(self):
        self.save("broken")
        edit("jewel.py", "exposed,,", "exposed")
        await self.until(lambda: self.shown("Safe"))
        self.save("mended")
        self.seen["mended"] = [self.shown("Safe"), self.vault.get_node("Gauge").reading()]

    async def change(self):
        """One script is saved by the editor, and another by some other program."""
        script = load("res://door.py")
        script.source_code = script.source_code.replace(
            "width = export(2)", "width = export(5)\n    tint = export(1)"
        )
        ResourceSaver.save(script)
        edit("gauge.py", "* 2", "* 3")
        gauge = self.vault.get_node("Gauge")
        await self.until(lambda: "tint" in self.shown("Door") and gauge.reading() != 100)
        self.seen["changed"] = [self.vault.get_node("Door").width, gauge.reading(), gauge.readied]
        edit("door.py", "class Door(", "class Door((")
        script.reload()
        self.seen["broken_again"] = self.shown("Door")
        self.save("again")

    async def write_handler(self):
        """As the signal dialog asks for it. Other code follows this script's class."""
        editor = EditorInterface.get_base_control().get_parent()
        gauge = self.vault.get_node("Gauge")
        editor.emit_signal("script_add_function_request", gauge, "_on_hit", ["by: Node", "in: int"])
        await self.get_tree().process_frame
        page = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
        self.seen["with_handler"] = page.text
        self.seen["extension"] = templates.filled("", "gate", '"res://hatch.py"')
        self.seen["highlighter"] = page.syntax_highlighter.get_class()
