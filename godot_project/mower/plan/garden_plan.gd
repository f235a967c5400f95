@tool
class_name GardenPlan
extends Node2D
## The root of a garden's scene, in which a pixel is a centimetre. Run the scene to mow it.
##
## It has a `Plot`, the [PlanCurve] of its boundary, and a `House`. Its other children are folders:
## `Features` inside the boundary, `Beyond` it, `Zones`, and `Spots` or a showpiece's `Marks`.

const GRASS := Color("5ca845")

const _JOB := "res://godot_project/mower/job.tscn"

@export var label := ""
## Its place in lists of gardens.
@export var order := 0
@export var looks: GardenLooks
## The sounds that are heard there.
@export var ambience := PackedStringArray()
## What a showpiece asks besides mowing: the names of scripts in `sim/twists`.
@export var twists: Array[StringName] = []


## Names a part of a plan in the editor.
static func write_on(item: CanvasItem, text: String, at: Vector2) -> void:
	var start := at + Vector2(-300, 8)
	var font := ThemeDB.fallback_font
	item.draw_string_outline(
		font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 600, 26, 8, Color.BLACK
	)
	item.draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, 600, 26)


func _ready() -> void:
	if not Engine.is_editor_hint():
		_mow()


## A frame that puts the corner of the plot's box at the origin.
func frame(permille: int) -> PlanFrame:
	var points := plot().line(PlanFrame.new())
	var corner := points[0]
	for point in points:
		corner = corner.min(point)
	return PlanFrame.new(corner, permille)


func plot() -> PlanCurve:
	return $Plot


func house() -> PlanHouse:
	return $House


func zones() -> Array[PlanZone]:
	return Array(_within("Zones"), TYPE_OBJECT, &"ReferenceRect", PlanZone)


func shapes(folder: String, in_frame: PlanFrame) -> Array[GardenShape]:
	var made: Array[GardenShape] = []
	for part in _within(folder):
		made.append(part.shape(in_frame))
	return made


## What is wrong with the plan, in words for its designer.
func problems() -> PackedStringArray:
	var found := PackedStringArray()
	if get_node_or_null(^"Plot") is not PlanCurve or get_node_or_null(^"House") is not PlanHouse:
		return ["A garden needs a PlanCurve named Plot and a PlanHouse named House."]
	if house().window_offsets().is_empty():
		found.append("The House is too narrow for a window.")
	if not _within("Features").any(func(part: Node) -> bool: return part.get(&"kind") == &"bin"):
		found.append("Features needs a bin, to empty the bag into.")
	if zones().is_empty():
		found.append("Grass grows only inside Zones, and there are none.")
	if not looks:
		found.append("The garden has no Looks.")
	for part: Node2D in find_children("*", "Node2D"):
		var is_folder := part is not Marker2D and part is not Path2D
		if part.rotation or part.scale != Vector2.ONE or (is_folder and part.position):
			found.append(
				"%s is turned, scaled or a moved folder, which the game ignores." % part.name
			)
		if "kind" in part and part.kind not in GardenKinds.names():
			found.append("%s is of no known kind." % part.name)
	return found


func _get_configuration_warnings() -> PackedStringArray:
	return problems()


func _within(folder: String) -> Array[Node]:
	return get_node(folder).get_children() if has_node(folder) else ([] as Array[Node])


func _mow() -> void:
	hide()
	var scene: Node = load(_JOB).instantiate()
	var id := scene_file_path.get_file().get_basename()
	scene.job = JobOrder.plain({"garden": id, "client": label, "tools": ["ride_on"]})
	scene.finished.connect(get_tree().quit.unbind(1))
	add_sibling.call_deferred(scene)
