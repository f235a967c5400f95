"""Dataclasses and pydantic, with Godot's classes and containers."""

import json
from dataclasses import asdict, dataclass, field, replace

import pydantic
from pydantic import BaseModel, ValidationError
from runner import raises, script

from godot import (
    Array,
    ClassDB,
    Color,
    Dictionary,
    Node,
    PackedVector2Array,
    Rect2,
    Resource,
    ResourceSaver,
    Signal,
    Vector2,
    export,
    exposed,
    load,
    signal,
)


@exposed
@dataclass
class Potion(Resource):
    doses: int = export(3, check=lambda doses: min(doses, 9))
    tags: list[str] = export()  # noqa: RUF009
    notes: list[str] = field(default_factory=list)
    drunk: Signal = field(default=signal(), compare=False, repr=False)

    def __post_init__(self):
        self.first_doses = self.doses


@dataclass(frozen=True)
@exposed
class Recipe(Resource):
    steps: int = export(2)


@exposed
@pydantic.dataclasses.dataclass
class Wand(Resource):
    charges: int = export(3)
    aim: Vector2 = export(Vector2(1, 2))


def test_a_dataclass_starts_with_its_exports_defaults():
    made = ClassDB.instantiate("Potion")
    assert (made.doses, made.first_doses, made.tags) == (3, 3, [])
    assert made == Potion() != Potion(5) and made.tags is not Potion().tags
    assert repr(Potion(50, ["red"])) == "Potion(doses=9, tags=['red'], notes=[])"
    made.get("notes").append("bitter")
    assert asdict(replace(made, doses=1, drunk=None))["notes"] == ["bitter"]
    assert made.drunk.get_object() is made


def test_a_pydantic_dataclass_does_too_and_checks_its_arguments():
    made = ClassDB.instantiate("Wand")
    assert (made.get("charges"), made.aim) == (3, Vector2(1, 2))
    assert Wand("5", (3, 4)).get("aim") == Vector2(3, 4)
    with raises(ValidationError, "valid integer"):
        Wand(charges="many")


def test_a_frozen_dataclass_loads_from_its_file():
    ResourceSaver.save(Recipe(7), "user://recipe.tres")
    assert load("user://recipe.tres") == Recipe(7)


class Line(BaseModel):
    count: int


class Order(BaseModel):
    lines: list[Line]
    prices: dict[str, float] = {}
    note: str = "none"


class Layout(BaseModel):
    at: Vector2
    area: Rect2
    tint: Color
    path: PackedVector2Array
    scores: Array[int]
    extras: Dictionary
    owner: Node | None = None


def test_pydantic_reads_godots_containers():
    source = "static func order(): return {lines = [{count = 2}], prices = {egg = 1}}"
    assert Order.model_validate(script(source).order()) == Order(
        lines=[Line(count=2)], prices={"egg": 1}
    )
    with raises(ValidationError, "Field required"):
        Order.model_validate(Dictionary())


def test_a_pydantic_model_holds_and_writes_godots_types(scene):
    given = {"at": (1, 2), "area": Rect2(1, 2, 3, 4), "tint": "red", "path": [[5, 6]]}
    given |= {"scores": [1], "extras": {"a": [1]}}
    layout = Layout(**given)
    assert layout.at == Vector2(1, 2) and layout.tint == Color.RED and layout.scores.is_typed()
    assert json.loads(layout.model_dump_json())["path"] == [[5, 6]]
    assert Layout.model_validate_json(layout.model_dump_json()) == layout
    assert Layout(**given, owner=scene).owner is scene
    for wrong in ({"at": [1]}, {"at": None}, {"scores": ["a"]}, {"owner": Resource()}):
        with raises(ValidationError, "must be of type"):
            Layout(**given | wrong)
