extends Control
## Pacing: meteors thicken until the pilot is rattled, and then the sky clears for a while.
##
## Hits and near misses go in as stress, and the intensity comes out as a spawn rate. This
## scene's pacer has short phases, so that a round takes half a minute.

const FairwaySky := preload("sky.gd")
const MOST_METEORS_PER_SECOND := 11.0

@onready var pacer: FairwayPacer = $FairwayPacer
@onready var sky: FairwaySky = $Sky


func _ready() -> void:
	sky.ship_hit.connect(pacer.add_stress.bind(0.3))
	sky.meteor_grazed.connect(pacer.add_stress.bind(0.07))
	pacer.intensity_changed.connect(_on_intensity_changed)
	pacer.phase_changed.connect(sky.show_phase)
	pacer.rest_started.connect(sky.repair_ship)


func _on_intensity_changed(intensity: float) -> void:
	sky.meteors_per_second = MOST_METEORS_PER_SECOND * intensity
	%Intensity.value = intensity


## Only the gauge needs the stress, so a timer asks for it a few times a second.
func _on_gauge_timer_timeout() -> void:
	%Stress.value = pacer.get_stress()
