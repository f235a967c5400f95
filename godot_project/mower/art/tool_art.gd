class_name ToolArt
extends Node2D
## How a [LawnTool] looks and sounds. Each has a subclass in `tools`, named by its id.
##
## A tool is drawn in centimetres, facing right, with its working end at the origin.

const DARK := Color("262a31")
const STEEL := Color("c9ced6")
const ORANGE := Color("f2802e")
const _SCRIPTS := "res://godot_project/mower/art/tools/%s.gd"
const _ROOM := Rect2(-130, -80, 220, 160)

## Where the person is.
var person_x := -96.0
## Whether a pair of rails joins it to the person's hands.
var has_handle := false
## Against the push mower's.
var engine_pitch := 1.0
## How loud a rush of air it makes, from 0 to 1.
var air_volume := 0.0
## The part that the engine shakes.
var body: Sprite2D

var _tool: LawnTool


static func of(tool: LawnTool, paint: Color) -> ToolArt:
	var made: ToolArt = load(_SCRIPTS % tool.id).new()
	made._tool = tool
	var art := Sketch.new()
	made._build(art, paint)
	made.body = art.sprite(_ROOM.merge(Rect2().grow(tool.deck_cm)), 3.0)
	made.add_child(made.body)
	return made


## Moves any moving parts, once a frame. With reduced motion, [param delta] is 0.
func animate(_mower: MowerState, _delta: float) -> void:
	pass


## Sketches the body, and adds any other parts as children, which lie under it.
func _build(_art: Sketch, _paint: Color) -> void:
	pass
