class_name LawnMarks
extends RefCounted
## How a lawn was left, coarsely enough to keep in a save: two bits for each of 80 by 48 places.
##
## The places are shares of the garden's size, so the marks still fit when it is scaled for a crew.

enum Mark { NONE, LIGHT, DARK, MISSED }

const SIZE := Vector2i(80, 48)

const _PER_BYTE := 4
const _BYTES := SIZE.x * SIZE.y / _PER_BYTE
const _LETTERS := _BYTES * 4 / 3


## The lawn as it stands, in base64.
static func of(grass: GrassGrid) -> String:
	var bytes := PackedByteArray()
	bytes.resize(_BYTES)
	var cells := Vector2i(grass.width, grass.depth)
	for place in SIZE.x * SIZE.y:
		var at := middle_of(place, cells)
		var mark := _mark_at(grass, at.y * grass.width + at.x)
		bytes[place / _PER_BYTE] |= mark << (place % _PER_BYTE * 2)
	return Marshalls.raw_to_base64(bytes)


## Whether [method read] can take this text. "" stands for a lawn that remembers nothing.
static func are_valid(text: String) -> bool:
	var base64 := RegEx.create_from_string("\\A([A-Za-z0-9+/]{%d})?\\z" % _LETTERS)
	return base64.search(text) != null


## Each place's [enum Mark], row by row; none for "".
static func read(text: String) -> PackedByteArray:
	var marks := PackedByteArray()
	for byte in Marshalls.base64_to_raw(text) if text else PackedByteArray():
		marks.append_array([byte & 3, byte >> 2 & 3, byte >> 4 & 3, byte >> 6])
	return marks


## Where a place lies in a garden of this size, in the size's own units.
static func middle_of(place: int, size: Vector2i) -> Vector2i:
	return (Vector2i(place % SIZE.x, place / SIZE.x) * 2 + Vector2i.ONE) * size / (SIZE * 2)


static func _mark_at(grass: GrassGrid, cell: int) -> Mark:
	match grass.cells[cell]:
		GrassGrid.Cell.TALL:
			return Mark.MISSED
		GrassGrid.Cell.CUT, GrassGrid.Cell.TUFT:
			# The dividing line is between the ways in which people mow: square and diagonal.
			return Mark.LIGHT if (grass.lean[cell] + 16) & 255 < 128 else Mark.DARK
	return Mark.NONE
