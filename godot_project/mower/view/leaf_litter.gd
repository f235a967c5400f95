class_name LeafLitter
extends MultiMeshInstance2D
## The job's fallen leaves, in one draw call.

const _SIZE_CM := 26.0

var _leaves: Leaves
var _shown := -1
var _places := PackedInt32Array()
var _states := PackedByteArray()


func show_job(leaves: Leaves, climate: Climate) -> void:
	_leaves = leaves
	var art := Sketch.new()
	art.oval(Vector2(1, 1), Vector2(10.5, 6.5), Color(0.2, 0.2, 0.2, 0.5))
	for lobe in 1 if climate.season == "spring" else 3:
		var angle := [0.0, 0.8, -0.8][lobe] as float
		art.oval(
			Vector2(-5, 0) + Vector2.from_angle(angle) * 6.0, Vector2(9, 4.6), Color.WHITE, angle
		)
	art.line([Vector2(-11, 0), Vector2(6, 0)], Color(0.7, 0.66, 0.6), 1.1)
	texture = ImageTexture.create_from_image(art.image(Rect2().grow(_SIZE_CM / 2.0), 2.0))
	var quad := QuadMesh.new()
	quad.size = Vector2.ONE * _SIZE_CM
	multimesh = MultiMesh.new()
	multimesh.mesh = quad
	multimesh.use_colors = true
	multimesh.instance_count = leaves.states.size()
	for leaf in multimesh.instance_count:
		multimesh.set_instance_color(leaf, climate.fallen[leaf % climate.fallen.size()])
	_places.resize(leaves.places.size())
	_states.resize(leaves.states.size())


func _process(_delta: float) -> void:
	if not _leaves or _shown == _leaves.changes:
		return
	_shown = _leaves.changes
	var places := _leaves.places
	var states := _leaves.states
	for leaf in states.size():
		if _places[leaf * 2] != places[leaf * 2] or _states[leaf] != states[leaf]:
			var at := Vector2(_leaves.spot(leaf))
			var size := Vector2.ONE * (0.35 if states[leaf] == Leaves.State.SHREDDED else 1.0)
			var lying := Transform2D(leaf + at.x / 25.0, size, 0.0, at)
			multimesh.set_instance_transform_2d(leaf, lying)
	_places = places.duplicate()
	_states = states.duplicate()
