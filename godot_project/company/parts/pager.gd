class_name Pager
extends HBoxContainer
## Turns the pages of a list too long to lay out whole. It hides while one page holds the list.

signal turned

@export var page_length := 8

var _page := 0
var _pages := 1


func _ready() -> void:
	%Earlier.pressed.connect(_turn.bind(-1))
	%Later.pressed.connect(_turn.bind(1))


## The part of `items` that the open page holds.
func page_of(items: Array) -> Array:
	_pages = maxi(1, ceili(items.size() / float(page_length)))
	_page = mini(_page, _pages - 1)
	visible = _pages > 1
	var first := _page * page_length
	var last := mini(first + page_length, items.size())
	var terms := {"first": first + 1, "last": last, "count": items.size()}
	%Range.text = tr("{first} to {last} of {count}").format(terms)
	return items.slice(first, last)


func _turn(step: int) -> void:
	_page = posmod(_page + step, _pages)
	turned.emit()
