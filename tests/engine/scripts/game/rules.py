from godot import FairwayDifficulty, exposed


@exposed
class Rules(FairwayDifficulty):
    def _on_encounter_started(self, encounter):
        self.set_meta("strength", encounter["strength"])
