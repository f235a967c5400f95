from jewel import Jewel

from godot import FairwayDifficulty, export, exposed


@exposed
class Rules(FairwayDifficulty):
    prize: Jewel = export()
