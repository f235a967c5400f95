from godot import Resource, export, exposed


@exposed
class Jewel(Resource):
    worth: int = export(1)


@exposed
class Ruby(Jewel):
    glow: float = export(0.0)
