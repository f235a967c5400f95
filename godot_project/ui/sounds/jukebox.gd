class_name Jukebox
extends AudioStreamPlayer
## Plays the pieces of one cue in turn, with a rest after each. The cue "spring" is the files
## spring_1.ogg, spring_2.ogg and so on. A piece that is interrupted carries on from there later.

const FOLDER := "res://godot_project/ui/sounds/music/"
const FADE_SECONDS := 1.5
const SHORTEST_REST := 30.0
const LONGEST_REST := 75.0
## A piece with fewer seconds left than this is not worth coming back to.
const _LAST_BARS := 12.0

## What should be heard.
var cue := ""
## The share of its full volume.
var level := 0.0

var _heard := ""
var _rest := 0.0
## By cue: the piece whose turn it is, and the seconds already played of it.
var _turns: Dictionary[String, int] = {}
var _bookmarks: Dictionary[String, float] = {}


func _init() -> void:
	bus = &"Music"
	volume_linear = 0.0
	finished.connect(_end_piece)


func _process(delta: float) -> void:
	var wanted := level if cue == _heard else 0.0
	if not is_equal_approx(volume_linear, wanted):
		volume_linear = move_toward(volume_linear, wanted, delta / FADE_SECONDS)
	if cue != _heard:
		if is_zero_approx(volume_linear) or not playing:
			_change_cue()
	elif cue and not playing:
		_rest -= delta
		if _rest <= 0.0:
			_begin_piece()


static func pieces_of(of_cue: String) -> Array[String]:
	var paths: Array[String] = []
	for file in ResourceLoader.list_directory(FOLDER):
		if file.begins_with(of_cue + "_"):
			paths.append(FOLDER + file)
	return paths


func _change_cue() -> void:
	if playing:
		_bookmarks[_heard] = get_playback_position()
		if stream.get_length() - _bookmarks[_heard] < _LAST_BARS:
			_end_piece()
		stop()
	_heard = cue
	_rest = 0.0
	volume_linear = 0.0


func _begin_piece() -> void:
	var pieces := pieces_of(cue)
	# Set now, so that the frame between a piece's last sample and its signal starts no other.
	_rest = randf_range(SHORTEST_REST, LONGEST_REST)
	stream = load(pieces[_turns.get(cue, 0) % pieces.size()])
	play(_bookmarks.get(cue, 0.0))


func _end_piece() -> void:
	_turns[_heard] = _turns.get(_heard, 0) + 1
	_bookmarks.erase(_heard)
