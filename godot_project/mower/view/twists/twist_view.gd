class_name TwistView
extends Node2D
## The moving parts of a [Twist]. One that has any has a script in this folder, named by its id.

var twist: Twist
var garden: Garden


## Where the player should go next, or [constant Vector2.INF].
func destination() -> Vector2:
	return Vector2.INF
