extends Node

enum Mood { CALM = 0, ALERT = 4 }
enum Senses { SIGHT = 1, SMELL = 2 }

const MOST := 9
const SPEED := 1.5
const HOME := Vector2(1, 2)
const title := "slime"  # gdlint: ignore=constant-name

@export var lives := 2

var health := 3
var size := 1.0
var aim := Vector2(3, 4)
var mood := Mood.ALERT
var target: Node2D
var count: int
var _glow := 0.0


func describe() -> Array:
	count += 1
	return [health, size, aim, mood, target, count, _glow]
