extends Node

signal stowed

@export var items: Array[String]
@export var prices: Dictionary[String, int]
@export var pockets := {"left": []}
@export var rows: Array
@export var coins: Array[int]:
	get:
		return _coins
	set(value):
		_coins = value

var notes: Array[String] = ["first"]
var _coins: Array[int] = [1]
var _kept: Array
var _left: Array


func stow(item: String) -> void:
	items.append(item)
	stowed.emit()


func stow_and_count(item: String) -> int:
	stow(item)
	return items.size()


func remember() -> void:
	_kept = items
	_left = pockets.left


func stow_by_memory(item: String) -> void:
	_kept.append(item)
	_left.append(item)


func take_from(other: Node) -> String:
	return other.items.pop_back()


func start_afresh() -> void:
	items = ["new"]


func earn() -> void:
	_coins.append(_coins.size() + 1)


func change_rows(step: int, place: int) -> void:
	if step == 0 or rows.is_empty():
		rows.append([place])
	elif step == 1:
		rows.pop_at(place % rows.size())
	elif step == 2:
		rows.reverse()
	else:
		rows[place % rows.size()].append(place)


func contents() -> Array:
	return [items, prices, pockets, rows, notes, _coins].duplicate(true)
