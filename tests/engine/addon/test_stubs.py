"""The `godot` package's stubs, as the add-on ships them."""

import re
import shutil
import subprocess
import sys

import pytest

# Each line that mypy must refuse names the error it must give.
SAMPLE = """
from typing import assert_type

from godot import (
    Area2D, Array, CharacterBody3D, Color, FairwayDifficulty, Input, Key, Label, Node, Node2D,
    PackedFloat32Array, PackedScene, Transform3D, Vector2, Vector2i, Vector3, export, exposed, load,
    onready, rpc, signal, start,
)


@exposed
class Hero(CharacterBody3D):
    shot: PackedScene = export()
    lives = export(int, default=3)
    pace = export(2.5)
    died = signal(score=int)
    sign: Label = onready("Sign")

    async def _ready(self) -> None:
        assert_type((self.lives, self.pace), tuple[int, float])
        assert_type(await self.get_tree().create_timer(1).timeout, None)
        assert_type(await Area2D().body_entered, Node2D)
        assert_type(await start(self.count()), int)
        label: Label = self.get_node("Label")
        label.text = 3  # assignment
        self.shot = load("res://shot.tscn")
        self.shot.instantiate().position  # union-attr
        self.died.connect(lambda score: print(score))
        self.get_node_or_null("Gone").name  # union-attr
        Area2D().body_entered.connect(self.count)  # arg-type
        FairwayDifficulty().begin_encounter(3)  # arg-type
        assert_type(self.get_node("Label", Label), Label)
        assert_type(self.get_node_or_null("Label", Label), Label | None)
        self.hurt.rpc_id(1, 3)
        self.hurt.rpc("three")  # arg-type
        self.died.connect(self.hurt)

    @rpc("any_peer", "call_local")
    def hurt(self, amount: int) -> None:
        rpc("anyone")  # call-overload

    async def count(self) -> int:
        return len(self.get_children())

    def _physics_process(self, _delta: float) -> None:
        self.velocity += 2 * Vector3.UP
        self.velocity = Vector2.UP  # assignment
        self.positon.x = 1  # attr-defined
        self.look_at(Vector3.ZERO, use_model_front=True)
        self.look_at()  # call-arg
        self.process_mode = Node.PROCESS_MODE_ALWAYS
        self.process_mode = Key.KEY_A  # assignment
        Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
        assert_type(Input.get_vector("a", "b", "c", "d"), Vector2)

    def _process(self, delta: str) -> None: ...  # override


assert_type(Transform3D.IDENTITY * Vector3.ONE, Vector3)
assert_type((Vector2i.ONE * 2, Vector2i.ONE * 0.5), tuple[Vector2i, Vector2])
assert_type(Array[Color]([Color("teal")]).pick_random(), Color)
assert_type(list(PackedFloat32Array([1.5])), list[float])
memoryview(PackedFloat32Array())
Vector2.ONE + Vector3.ONE  # operator
"""
# Godot's own classes override with other types, and a result's type may come from its variable.
INHERENT = {"override", "overload-cannot-match", "overload-overlap", "type-var"}


@pytest.fixture(scope="module")
def errors(unzipped, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stubs")
    shutil.copytree(unzipped / "bin/stubs/godot", folder / "godot")
    for stub in folder.glob("godot/*.pyi"):
        stub.write_text(stub.read_text().replace("# mypy: ignore-errors", ""))
    (folder / "sample.py").write_text(SAMPLE)
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir=/dev/null", "sample.py"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    return re.findall(r"^(\S+):(\d+): error: .*\[([a-z-]+)\]$", output, re.MULTILINE)


def test_mypy_passes_right_uses_and_refuses_each_wrong_one(errors):
    marks = (re.search(r"  # (\S+)$", line) for line in SAMPLE.splitlines())
    wanted = {(number, mark[1]) for number, mark in enumerate(marks, 1) if mark}
    assert {(int(line), code) for file, line, code in errors if file == "sample.py"} == wanted


def test_every_name_in_the_stubs_resolves(errors):
    found = [error for error in errors if error[0] != "sample.py"]
    assert found
    assert [error for error in found if error[2] not in INHERENT] == []
