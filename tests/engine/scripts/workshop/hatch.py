from door import Door
from jewel import Jewel

from godot import export, exposed


@exposed
class Hatch(Door):
    handle: Jewel = export()
