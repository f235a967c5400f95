class_name LeafLitter
extends MeshInstance2D
## The job's fallen leaves, in one draw call.

const _SIZE_CM := 26.0
const _ANYWHERE_CM := 100000.0

var _leaves: Leaves
var _shown := -1
var _corners := PackedVector2Array()
var _places := PackedInt32Array()
var _states := PackedByteArray()


func show_job(leaves: Leaves, climate: Climate) -> void:
	_leaves = leaves
	var art := Sketch.new()
	art.oval(Vector2(1, 1), Vector2(10.5, 6.5), Color(0.2, 0.2, 0.2, 0.5))
	for lobe in 1 if climate.season == "spring" else 3:
		var angle := [0.0, 0.8, -0.8][lobe] as float
		art.oval(Vector2(-5, 0) + Vector2.from_angle(angle) * 6.0, Vector2(9, 4.6), Color.WHITE, angle)
	art.line([Vector2(-11, 0), Vector2(6, 0)], Color(0.7, 0.66, 0.6), 1.1)
	texture = Textures.of(art.image(Rect2().grow(_SIZE_CM / 2.0), 2.0))
	material = Sketch.PLAIN
	var colors := PackedColorArray()
	for leaf in leaves.states.size():
		colors.append(climate.fallen[leaf % climate.fallen.size()])
	_corners.resize(colors.size() * 4)
	_places.resize(leaves.places.size())
	_states.resize(leaves.states.size())
	if colors:
		var quads := Quads.mesh(_corners, colors)
		# The leaves move, so the mesh's own bounds would soon be wrong.
		quads.custom_aabb = AABB(Vector3.ONE * -_ANYWHERE_CM, Vector3.ONE * _ANYWHERE_CM * 2.0)
		mesh = quads


func _process(_delta: float) -> void:
	if not mesh or _shown == _leaves.changes:
		return
	_shown = _leaves.changes
	var places := _leaves.places
	var states := _leaves.states
	for leaf in states.size():
		if _places[leaf * 2] != places[leaf * 2] or _states[leaf] != states[leaf]:
			_place(leaf, 0.35 if states[leaf] == Leaves.State.SHREDDED else 1.0)
	_places = places.duplicate()
	_states = states.duplicate()
	(mesh as ArrayMesh).surface_update_vertex_region(0, 0, _corners.to_byte_array())


func _place(leaf: int, share: float) -> void:
	var at := Vector2(_leaves.spot(leaf))
	var lying := Transform2D(leaf + at.x / 25.0, Vector2.ONE * _SIZE_CM * share, 0.0, at)
	for corner in 4:
		_corners[leaf * 4 + corner] = lying * (Quads.CORNERS[corner] - Vector2(0.5, 0.5))
