class_name MowEvent
extends RefCounted
## Something that happened in a tick, for the view and the sound to show.

enum Kind {
	## The cord was pulled.
	PULL,
	STARTED,
	STOPPED,
	## Grass was cut; the value is its volume.
	CUT,
	BAG_FULL,
	BAG_EMPTIED,
	## The value is the index of the piece of debris, for this and the next four.
	PICKED_UP,
	BLADE_HIT,
	HOSE_CUT,
	SPRINKLER_CUT,
	FOUND,
	STONE_LANDED,
	## The value is the window's index.
	WINDOW_BROKEN,
	CAR_DENTED,
	## The value is the zone's index.
	ZONE_DONE,
	## Enough is cut for the job to be finished.
	ENOUGH_CUT,
	FINISHED,
	TOOL_TAKEN,
	BALL_KICKED,
	BALL_IN,
	LANTERN_LIT,
	SCUFFED,
	FLOWERS_CUT,
	## These three are a [Cue]'s.
	CUE_COMING,
	CUE_KEPT,
	CUE_MISSED,
	## An animal ran off. The value is the index of its piece of debris.
	STARTLED,
}

var kind: Kind
## Whose mower caused it, or -1.
var seat: int
## Where it happened, in centimetres.
var at: Vector2i
var value: int


func _init(of_kind: Kind, by_seat: int = -1, where := Vector2i.ZERO, detail: int = 0) -> void:
	kind = of_kind
	seat = by_seat
	at = where
	value = detail
