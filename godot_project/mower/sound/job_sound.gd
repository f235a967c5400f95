class_name JobSound
extends Node
## The job as it is heard: an engine that follows its load, and a sound for each event.

const _SPLASH := preload("res://godot_project/mower/sound/splash.wav")
const _OWN := {
	MowEvent.Kind.PULL: preload("res://godot_project/mower/sound/cord.wav"),
	MowEvent.Kind.BLADE_HIT: preload("res://godot_project/mower/sound/clank.wav"),
	MowEvent.Kind.CAR_DENTED: preload("res://godot_project/mower/sound/dent.wav"),
	MowEvent.Kind.HOSE_CUT: _SPLASH,
	MowEvent.Kind.SPRINKLER_CUT: _SPLASH,
	MowEvent.Kind.BAG_EMPTIED: preload("res://godot_project/mower/sound/rustle.wav"),
}
const _FROM_KIT := {
	MowEvent.Kind.WINDOW_BROKEN: "glass",
	MowEvent.Kind.STONE_LANDED: "tick",
	MowEvent.Kind.PICKED_UP: "hit",
	MowEvent.Kind.FOUND: "coin",
	MowEvent.Kind.BAG_FULL: "thud",
	MowEvent.Kind.ZONE_DONE: "chime",
	MowEvent.Kind.ENOUGH_CUT: "level_up",
	MowEvent.Kind.FINISHED: "success",
}
const _PING := preload("res://godot_project/mower/sound/ping.wav")
## Each zone's chime is a step further up a major scale.
const _CHIME_PITCHES: Array[float] = [1.0, 1.125, 1.25, 1.5]

## How loudly the ears ring, from 0 to 1.
var ringing := 0.0

var _sim: MowSim
var _driver: MowDriver
var _cutting := 0.0
var _level := 0.0


func play_job(sim: MowSim, driver: MowDriver) -> void:
	_sim = sim
	_driver = driver
	sim.ticked.connect(_on_ticked)
	for player: AudioStreamPlayer in [$Engine, $Labouring, $Cutting, $Crew, $Ears]:
		player.play()


func _process(delta: float) -> void:
	if not _sim:
		return
	_level = move_toward(_level, 0.0 if _sim.finished else 1.0, delta * 1.5)
	var own := _driver.shown_mower(_sim, _driver.seat)
	var revs := own.revs / 1000.0 * _level if own else 0.0
	var strain := clampf(own.strain / 1000.0, 0.0, 1.0) if own else 0.0
	var loudness := minf(revs * 2.5, 1.0) * 0.3
	$Engine.pitch_scale = 0.3 + revs * (0.82 - strain * 0.16)
	$Labouring.pitch_scale = $Engine.pitch_scale
	$Engine.volume_linear = loudness * (1.0 - strain * 0.75)
	$Labouring.volume_linear = loudness * strain * 1.3
	$Cutting.volume_linear = minf(_cutting, 1.0) * 0.4 * _level
	var crew_revs := 0
	for mower in _sim.mowers:
		if mower and mower.seat != _driver.seat:
			crew_revs = maxi(crew_revs, mower.revs)
	$Crew.volume_linear = crew_revs / 1000.0 * 0.1 * _level
	$Ears.volume_linear = ringing * ringing * 0.03


func _on_ticked() -> void:
	_cutting *= 0.8
	for event in _sim.events:
		if event.kind == MowEvent.Kind.CUT and event.seat == _driver.seat:
			_cutting += 0.2 * event.value / _sim.spec.appetite
		elif event.kind in _FROM_KIT:
			Sounds.play(_FROM_KIT[event.kind], _pitch(event))
		elif event.kind in _OWN:
			var pebble := event.kind == MowEvent.Kind.BLADE_HIT
			pebble = pebble and not _sim.hazards.pieces[event.value].is_fixed()
			var volume_db := -5.0 if event.seat == _driver.seat else -13.0
			if not $Events.playing:
				$Events.play()
			$Events.get_stream_playback().play_stream(
				_PING if pebble else _OWN[event.kind], 0, volume_db
			)


func _pitch(event: MowEvent) -> float:
	if event.kind != MowEvent.Kind.ZONE_DONE:
		return 1.0
	var done := range(_sim.grass.zone_cells.size()).filter(_sim.grass.zone_done).size()
	return _CHIME_PITCHES[clampi(done - 1, 0, _CHIME_PITCHES.size() - 1)]
