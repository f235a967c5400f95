extends RefCounted
## One level's rules: fly between each crag and the cloud above it. Lengths are in pixels.

signal ended(won: bool)

const CEILING := 40.0
const GROUND := 640.0
const HALF_HEIGHT := 44.0  # of the balloon
const REACH := 44.0  # how near a gate the balloon can touch it
const GATE_SPACING := 440.0
const RUN_UP := 760.0
const LIFT := 1100.0  # px/s², up while burning and down otherwise
const DRAG := 2.4

## The height of the middle of each gap.
var gaps := PackedFloat32Array()
## How far the balloon may stray from the middle of a gap.
var room: float
var speed: float
var place := Vector2(0, 340)
var sinking := 0.0
var passed := 0
var is_over := false


## `level` is an entry of levels.gd. A higher `strength` narrows the gaps.
func _init(level: Dictionary, strength: float) -> void:
	room = level.room / strength
	speed = level.speed
	var height := place.y
	for gate: int in level.gates:
		height = clampf(height + randf_range(-level.climb, level.climb), 230, 450)
		gaps.append(height)


func gate_x(gate: int) -> float:
	return RUN_UP + gate * GATE_SPACING


func is_won() -> bool:
	return passed == gaps.size()


func advance(delta: float, is_burning: bool) -> void:
	sinking += ((-LIFT if is_burning else LIFT) - DRAG * sinking) * delta
	place = Vector2(place.x + speed * delta, maxf(place.y + sinking * delta, CEILING))
	var ahead := RUN_UP + passed * GATE_SPACING - place.x
	if ahead < -REACH:
		passed += 1
		is_over = is_won()
	else:
		is_over = place.y > GROUND or (ahead < REACH and absf(place.y - gaps[passed]) > room)
	if is_over:
		ended.emit(is_won())
