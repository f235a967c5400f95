from enum import Enum

from godot import Color, Resource, Texture2D, export, exposed


class Habit(Enum):
    RISES = 0  # in pulses, from the seabed
    CROSSES = 1  # from one side, at the fish's depth
    SINKS = 2  # and bounces off the rocks


@exposed
class Species(Resource):
    """A kind of creature. Add one by saving a new Species and listing it on the Reef."""

    texture: Texture2D = export()
    glow = export(Color.WHITE)
    habit = export(Habit)
    radius = export(24.0, range=(8, 80), doc="Of the part that stings, in pixels.")
    speed = export(100.0, range=(10, 600), doc="In pixels a second, before the stage's pace.")
    first_dive = export(1, range=(1, 6), doc="It stays away until this dive.")
