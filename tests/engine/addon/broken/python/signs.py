from godot import Label, export, exposed


@exposed
class Sign(Label):
    blinks: bool = export(False)
