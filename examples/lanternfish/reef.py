from collections.abc import Mapping
from random import choice, uniform
from typing import Any

from creature import Creature
from fish import Fish
from godot import (
    FairwayDifficulty,
    FairwayPacer,
    Node2D,
    PackedScene,
    ShaderMaterial,
    Vector2,
    export,
    exposed,
    signal,
)
from hud import Hud
from pearl import Pearl
from sounds import Sounds
from species import Species

DIVES = 6
HEARTS = 3
WELCOME = "Gather the pearls and keep clear of all that stings.\nA dash knocks anything aside."


@exposed
class Reef(Node2D):
    """The game. Each dive is an encounter: the director sets how hard, and the pacer how often."""

    species: list[Species] = export()
    creature_scene: PackedScene = export()
    pearl_scene: PackedScene = export()
    water: ShaderMaterial = export(doc="Darkens with each dive.")
    fish: Fish = export(group="Parts")
    hud: Hud = export(group="Parts")
    sounds: Sounds = export(group="Parts")
    swimmers: Node2D = export(group="Parts", doc="Holds the creatures and the pearl.")
    difficulty: FairwayDifficulty = export(group="Parts")
    pacer: FairwayPacer = export(group="Parts")
    dive_ended = signal(won=bool)

    def __init__(self) -> None:
        self.dive, self.hearts, self.pearls = 1, HEARTS, 0
        self._stage: Mapping[str, Any] = {}
        self._creatures_due = 0.0

    async def _ready(self) -> None:
        self.fish.stung.connect(self._on_stung)
        self.fish.dashed.connect(lambda: self.sounds.tone(180, 420, 0.2))
        self.fish.knocked.connect(lambda: self.pacer.add_stress(0.1))
        self.difficulty.encounter_started.connect(self._on_encounter_started)
        await self.hud.ask("Lanternfish", WELCOME)
        while True:
            await self._play_dive()

    async def _play_dive(self) -> None:
        self.difficulty.set_score(self.dive - 1)
        self.difficulty.begin_encounter()
        won = await self.dive_ended
        self.difficulty.end_encounter(won)
        self.pacer.stop()
        if not won:
            await self.hud.ask("Stung!", "Catch your breath, and try this dive again.")
        elif self.dive < DIVES:
            await self.hud.ask("A full lantern", "There is light enough to go deeper.")
            self.dive += 1
        else:
            await self.hud.ask("The trench is lit", "You have carried the light all the way down.")
            self.dive = 1

    def _on_encounter_started(self, encounter: Mapping[str, Any]) -> None:
        self._stage = self.difficulty.get_stage(encounter["strength"])
        self.hearts, self.pearls, self._creatures_due = HEARTS, 0, 1.0
        for swimmer in self.swimmers.get_children():
            swimmer.queue_free()
        self.water.set_shader_parameter("depth", (self.dive - 1) / (DIVES - 1))
        self.hud.show_dive(self.dive, DIVES, encounter["step"])
        self.hud.show_hearts(self.hearts)
        self._place_pearl()
        self.pacer.start()

    def _physics_process(self, delta: float) -> None:
        self._creatures_due += delta * self.pacer.get_intensity() * self._stage.get("crowd", 0)
        if self._creatures_due >= 1:
            self._creatures_due -= 1
            creature: Creature = self.creature_scene.instantiate()
            creature.species = choice([s for s in self.species if s.first_dive <= self.dive])
            creature.enter(self.get_viewport_rect(), self.fish.position, self._stage["pace"])
            self.swimmers.add_child(creature)

    def _place_pearl(self) -> None:
        self.hud.show_pearls(self.pearls, self._stage["pearls"])
        pearl: Pearl = self.pearl_scene.instantiate()
        places = [Vector2(uniform(90, 1190), uniform(130, 500)) for _ in range(3)]
        pearl.position = max(places, key=self.fish.position.distance_to)
        pearl.taken.connect(self._on_pearl_taken)
        self.swimmers.call_deferred("add_child", pearl)  # not while physics reports a touch

    def _on_pearl_taken(self) -> None:
        self.pearls += 1
        note = 440 * 2 ** (self.pearls / 6)
        self.sounds.tone(note, note * 1.5, 0.3)
        self._place_pearl()
        if self.pearls == self._stage["pearls"]:
            self.dive_ended.emit(True)

    def _on_stung(self) -> None:
        self.hearts -= 1
        self.sounds.tone(240, 60, 0.5)
        self.hud.show_hearts(self.hearts)
        self.pacer.add_stress(1 / HEARTS)
        if self.hearts == 0:
            self.dive_ended.emit(False)
