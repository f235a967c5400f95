class_name ToolSpec
extends RefCounted
## What the physics knows of a tool: its figures, in integers.

## A walker's fastest turn, in heading units a tick: about 210 degrees a second.
const TOP_TURN := 640
## The deck overhangs whatever stops the mower by this much, so edges can be cut.
const _OVERHANG_CM := 6
## Gardens leave lanes for a body of this radius. A wider deck only overhangs further.
const WIDEST_BODY_CM := 34
## A full deck of grass this tall, at the clean pace, fully loads an engine of power 1.
const _FULL_LOAD_HEIGHT := 275

## The width that it works.
var deck_cm: int
## The clean pace, in fine units a tick.
var pace: int
## The grass that the engine can take in a tick at full load.
var appetite: int
## The radius that bumps into things.
var body_cm: int
## In heading units a tick.
var top_turn := TOP_TURN


## [param power] is 1 for an ordinary mower. It sets [member body_cm] too, to fit under the deck.
func set_figures(width_m: float, pace_mps: float, power := 1.6) -> void:
	deck_cm = roundi(width_m * 100.0)
	pace = roundi(pace_mps * 100.0 * MowMath.FINE_PER_CM / MowMath.TICKS_PER_SECOND)
	var full_load := deck_cm * pace * _FULL_LOAD_HEIGHT / (Garden.CELL_CM * GrassGrid.CELL_FINE)
	appetite = full_load * roundi(power * 1000.0) / 1000
	body_cm = clampi(deck_cm / 2 - _OVERHANG_CM, 8, WIDEST_BODY_CM)


## Half the deck, in fine units.
func radius() -> int:
	return deck_cm * MowMath.FINE_PER_CM / 2
