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
	MowEvent.Kind.STARTLED: "hit",
	MowEvent.Kind.FOUND: "coin",
	MowEvent.Kind.BAG_FULL: "thud",
	MowEvent.Kind.ZONE_DONE: "chime",
	MowEvent.Kind.ENOUGH_CUT: "level_up",
	MowEvent.Kind.FINISHED: "success",
	MowEvent.Kind.TOOL_TAKEN: "wrench",
	MowEvent.Kind.BALL_KICKED: "thud",
	MowEvent.Kind.BALL_IN: "level_up",
	MowEvent.Kind.LANTERN_LIT: "chime",
	MowEvent.Kind.CUE_COMING: "paper",
	MowEvent.Kind.CUE_KEPT: "chime",
	MowEvent.Kind.CUE_MISSED: "miss",
}
const _PING := preload("res://godot_project/mower/sound/ping.wav")
## Each zone's chime is a step further up a major scale.
const _CHIME_PITCHES: Array[float] = [1.0, 1.125, 1.25, 1.5]
const _MUSIC_LEVEL := 0.7
## Each cue's sound, and how many ticks before it passes that begins.
const _CUES := {
	&"bell": [preload("res://godot_project/mower/sound/bell.wav"), 0],
	&"plane": [preload("res://godot_project/mower/sound/plane.wav"), 210],
}

## How loudly the ears ring, from 0 to 1.
var ringing := 0.0
## What this player has in hand, which gives the engine its voice.
var tool_art: ToolArt

var _sim: MowSim
var _driver: MowDriver
var _level := 0.0


func play_job(sim: MowSim, driver: MowDriver) -> void:
	_sim = sim
	_driver = driver
	sim.ticked.connect(_on_ticked)
	var order := sim.order
	Sounds.play_music("finale" if order.garden == "fairway" else order.season, _MUSIC_LEVEL)
	$Ambience.begin(sim.garden.ambience, order.season, order.weather)
	$Cut.begin(sim, driver)
	for player: AudioStreamPlayer in [$Engine, $Labouring, $Air, $Crew, $Ears]:
		player.play()


func _physics_process(delta: float) -> void:
	if not _sim:
		return
	_level = move_toward(_level, 0.0 if _sim.finished else 1.0, delta * 1.5)
	var own := _driver.shown_mower(_sim, _driver.seat)
	var revs := clampf(own.revs / 1000.0, 0.0, 1.0) * _level if own else 0.0
	var strain := clampf(own.strain / 1000.0, 0.0, 1.0) if own else 0.0
	var loudness := minf(revs * 2.5, 1.0) * 0.3
	var pitch := tool_art.engine_pitch if tool_art else 1.0
	$Engine.pitch_scale = (0.3 + revs * (0.82 - strain * 0.16)) * pitch
	$Air.volume_linear = revs * (tool_art.air_volume if tool_art else 0.0)
	$Labouring.pitch_scale = $Engine.pitch_scale
	$Engine.volume_linear = loudness * (1.0 - strain * 0.75)
	$Labouring.volume_linear = loudness * strain * 1.3
	var crew_revs := 0
	for mower in _sim.mowers:
		if mower and mower.seat != _driver.seat:
			crew_revs = maxi(crew_revs, mower.revs)
	$Crew.volume_linear = minf(crew_revs / 1000.0, 1.0) * 0.1 * _level
	$Ears.volume_linear = ringing * ringing * 0.03


func _on_ticked() -> void:
	for twist in _sim.twists:
		if twist.id in _CUES and twist.ticks_in() == -_CUES[twist.id][1]:
			_play(_CUES[twist.id][0], -4.0)
	for event in _sim.events:
		if event.kind in _FROM_KIT:
			Sounds.play(_FROM_KIT[event.kind], _pitch(event))
		elif event.kind in _OWN:
			var pebble := event.kind == MowEvent.Kind.BLADE_HIT
			pebble = pebble and not _sim.hazards.pieces[event.value].is_fixed()
			var volume_db := -5.0 if event.seat == _driver.seat else -13.0
			_play(_PING if pebble else _OWN[event.kind], volume_db)


func _play(sound: AudioStream, volume_db: float) -> void:
	if not $Events.playing:
		$Events.play()
	$Events.get_stream_playback().play_stream(sound, 0, volume_db)


func _pitch(event: MowEvent) -> float:
	if event.kind != MowEvent.Kind.ZONE_DONE:
		return 1.0
	var done := range(_sim.grass.zone_cells.size()).filter(_sim.grass.zone_done).size()
	return _CHIME_PITCHES[clampi(done - 1, 0, _CHIME_PITCHES.size() - 1)]
