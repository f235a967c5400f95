class_name MowerSpec
extends RefCounted
## What the physics knows of a mower: its model's four figures, in integers.

## The deck overhangs whatever stops the mower by this much, so edges can be cut.
const _OVERHANG_CM := 6
## The summed height of the cells whose clippings fill a litre.
const _VOLUME_PER_LITRE := 96000
## A full deck of grass this tall, at the clean pace, fully loads an engine of power 1.
const _FULL_LOAD_HEIGHT := 275

var deck_cm: int
## The clean pace, in fine units a tick.
var pace: int
## The grass that the engine can take in a tick at full load.
var appetite: int
var bag_volume: int
var body_cm: int


func _init(mower: Dictionary) -> void:
	deck_cm = clampi(roundi(mower.get("deck_m", 0.46) * 100.0), 30, 80)
	var metres_per_second: float = clampf(mower.get("pace_mps", 1.9), 0.5, 4.0)
	pace = roundi(metres_per_second * 100.0 * MowMath.FINE_PER_CM / MowMath.TICKS_PER_SECOND)
	var power := clampi(roundi(mower.get("power", 1.0) * 1000.0), 300, 3000)
	appetite = (
		deck_cm * pace * _FULL_LOAD_HEIGHT / (Garden.CELL_CM * GrassGrid.CELL_FINE) * power / 1000
	)
	bag_volume = clampi(roundi(mower.get("bag_l", 50.0)), 10, 1000) * _VOLUME_PER_LITRE
	body_cm = deck_cm / 2 - _OVERHANG_CM
