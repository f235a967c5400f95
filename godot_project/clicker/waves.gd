class_name ClickerWaves
extends Node
## Deals spawns onto the field at the curve's pace. Each wave of them is one encounter.

signal spawned(targets: Array[ClickerTarget])
signal target_resolved(target: ClickerTarget, hit: bool)
## For each finished spawn of the wave under way, whether a target of it was hit.
signal progressed(outcomes: Array[bool])

## The breather before the first spawn, and again after a pause.
const LEAD_IN_SECONDS := 1.0

@export var difficulty: FairwayDifficulty
@export var field: ClickerField

var _spawns: Array[Spawn] = []
var _in_wave := false
var _wave_size := 0
var _strength := 1.0
var _until_spawn := 0.0


class Spawn:
	var targets_left := 0
	var hit := false


func _ready() -> void:
	set_process(false)
	difficulty.encounter_started.connect(_on_encounter_started)
	difficulty.encounter_ended.connect(_on_encounter_ended)


func _process(delta: float) -> void:
	_until_spawn -= delta
	if _until_spawn > 0.0:
		return
	if not _in_wave:
		difficulty.begin_encounter()
	if _spawns.size() < _wave_size:
		_deal()
	else:
		_until_spawn = 0.0  # The last targets outlive the gap, and the next wave waits for them.


func start() -> void:
	_until_spawn = LEAD_IN_SECONDS
	set_process(true)


func stop() -> void:
	abandon_wave()
	set_process(false)


## Ends the wave under way, if any, so that the director does not count it.
func abandon_wave() -> void:
	field.clear()
	_until_spawn = LEAD_IN_SECONDS
	if _in_wave:
		difficulty.end_encounter(false, false)


## For a pause: takes the targets away, and deals again any spawn that had no hit yet.
func withdraw_targets() -> void:
	field.clear()
	_until_spawn = LEAD_IN_SECONDS
	_spawns = _spawns.filter(func(spawn: Spawn) -> bool: return spawn.hit or not spawn.targets_left)
	for spawn in _spawns:
		spawn.targets_left = 0
	if _in_wave:
		_take_stock()


func _on_encounter_started(encounter: Dictionary) -> void:
	_in_wave = true
	_strength = encounter.strength
	_wave_size = difficulty.get_wave_size()
	_spawns.clear()
	_take_stock()


func _deal() -> void:
	var stage := ClickerStage.new(difficulty.get_stage(_strength))
	var spawn := Spawn.new()
	var targets: Array[ClickerTarget] = []
	for index in stage.count:
		var target := field.add_target(stage.size_px, stage.color, stage.visible_seconds)
		if target:
			target.resolved.connect(_on_target_resolved.bind(target, spawn))
			targets.append(target)
	_until_spawn += stage.spawn_seconds
	if not targets.is_empty():
		spawn.targets_left = targets.size()
		_spawns.append(spawn)
		spawned.emit(targets)


func _on_target_resolved(hit: bool, target: ClickerTarget, spawn: Spawn) -> void:
	spawn.targets_left -= 1
	spawn.hit = spawn.hit or hit
	difficulty.report_target(hit)
	target_resolved.emit(target, hit)
	_take_stock()


func _take_stock() -> void:
	var outcomes: Array[bool] = []
	for spawn in _spawns:
		if spawn.targets_left == 0:
			outcomes.append(spawn.hit)
	progressed.emit(outcomes)
	if outcomes.size() == _wave_size:
		difficulty.end_encounter(difficulty.is_wave_won(outcomes.count(true)))


func _on_encounter_ended(_result: Dictionary) -> void:
	_in_wave = false
	_spawns.clear()
