from godot import Resource, export, exposed


@exposed
class Jewel(Resource):
    worth = export(1)
