extends RefCounted
## Turns a value of a stated shape into bytes and back. Only the shape decides what is built, so
## no bytes can make an object, a wrong type, a number out of range or a line in the log.
##
## A shape is a Dictionary of shapes, for a record, or an Array that starts with a [enum Type].

enum Type {
	## [FLAG]
	FLAG,
	## [WHOLE, least, most]
	WHOLE,
	## [REAL, least, most]
	REAL,
	## [TEXT, most characters]
	TEXT,
	## [ID]: a short text that is safe in a file's name.
	ID,
	## [CHOICE, texts]: one of them.
	CHOICE,
	## [BYTES, most]
	BYTES,
	## [LIST, shape, most]
	LIST,
	## [MAYBE, record]: the record, or {}.
	MAYBE,
	## [ARGUMENTS]: the `args` of one of the company's Texts.
	ARGUMENTS,
}

const _ID_LETTERS := 64
const _ARGUMENT := {"key": [Type.ID], "text": [Type.TEXT, 400], "is_number": [Type.FLAG]}
const _ARGUMENTS := [Type.LIST, _ARGUMENT, 8]
const _NUMBER_DIGITS := 18
const _MOST_NUMBER_BYTES := 8

var _buffer := StreamPeerBuffer.new()
var _sound := true


## Whatever is past the shape's limits is cut to fit, and keys that it does not name are left out.
func encode(value: Dictionary, shape: Dictionary) -> PackedByteArray:
	_buffer.clear()
	_write(value, shape)
	return _buffer.data_array


## The record, or null unless the bytes are exactly one of this shape.
func decode(bytes: PackedByteArray, shape: Dictionary) -> Variant:
	_buffer.data_array = bytes
	_sound = true
	var value: Dictionary = _read(shape)
	return value if _sound and _buffer.get_available_bytes() == 0 else null


func _write(value: Variant, shape: Variant) -> void:
	if shape is Dictionary:
		for key: String in shape:
			_write(value[key], shape[key])
		return
	match shape[0]:
		Type.FLAG:
			_write_number(int(value))
		Type.WHOLE:
			_write_number(clampi(value, shape[1], shape[2]) - shape[1])
		Type.REAL:
			_buffer.put_double(clampf(value, shape[1], shape[2]))
		Type.TEXT:
			_write_text(value.left(shape[1]))
		Type.ID:
			_write_text(value.validate_filename().left(_ID_LETTERS))
		Type.CHOICE:
			_write_number(shape[1].find(value) if value in shape[1] else shape[1].size())
		Type.BYTES:
			_write_number(value.size())
			_buffer.put_data(value)
		Type.LIST:
			_write_number(mini(value.size(), shape[2]))
			for item: Variant in value.slice(0, shape[2]):
				_write(item, shape[1])
		Type.MAYBE:
			_write_number(int(not value.is_empty()))
			if value:
				_write(value, shape[1])
		Type.ARGUMENTS:
			_write_arguments(value)


func _read(shape: Variant) -> Variant:
	var value: Variant
	if shape is Dictionary:
		value = {}
		for key: String in shape:
			value[key] = _read(shape[key])
		return value
	match shape[0]:
		Type.FLAG:
			value = _read_number(1) == 1
		Type.WHOLE:
			value = _read_number(shape[2] - shape[1]) + shape[1]
		Type.REAL:
			value = _buffer.get_double() if _has(8) else 0.0
			_expect(value >= shape[1] and value <= shape[2])
		Type.TEXT:
			value = _read_text(shape[1])
		Type.ID:
			value = _read_text(_ID_LETTERS)
			_expect(value == value.validate_filename())
		Type.CHOICE:
			value = shape[1][_read_number(shape[1].size() - 1)]
		Type.BYTES:
			var size := _read_number(shape[1])
			value = _buffer.get_data(size)[1] if size and _has(size) else PackedByteArray()
		Type.LIST:
			value = []
			for index in _read_number(shape[2]):
				if _sound:
					value.append(_read(shape[1]))
		Type.MAYBE:
			value = _read(shape[1]) if _read_number(1) else {}
		Type.ARGUMENTS:
			value = _read_arguments()
	return value


func _write_arguments(arguments: Dictionary) -> void:
	var listed := []
	for key: String in arguments:
		listed.append({"key": key, "text": str(arguments[key]), "is_number": arguments[key] is int})
	_write(listed, _ARGUMENTS)


func _read_arguments() -> Dictionary:
	var arguments := {}
	for item: Dictionary in _read(_ARGUMENTS):
		var text: String = item.text
		if item.is_number:
			_expect(item.key != "name" and text.is_valid_int() and text.length() <= _NUMBER_DIGITS)
			arguments[item.key] = text.to_int() if _sound else 0
		else:
			# Placeholders inside arguments would multiply with each one that is filled in.
			_expect(item.key == "name" or "{" not in text)
			arguments[item.key] = text
	return arguments


func _write_text(text: String) -> void:
	_write_number(text.length())
	var bytes := text.to_utf8_buffer()
	if _is_plain(bytes):
		_buffer.put_data(bytes)
		return
	for index in text.length():
		var code := text.unicode_at(index)
		_write_number(code if _is_printable(code) else KEY_SPACE)


func _read_text(most: int) -> String:
	var length := _read_number(most)
	if length == 0 or not _has(length):
		return ""
	var start := _buffer.get_position()
	var bytes: PackedByteArray = _buffer.get_data(length)[1]
	if _is_plain(bytes):
		return bytes.get_string_from_ascii()
	_buffer.seek(start)
	var text := ""
	for index in length:
		var code := _read_number(0x10ffff)
		if _expect(_is_printable(code)):
			text += char(code)
	return text


## Printable ASCII is a byte a letter, so it can cross in one piece.
func _is_plain(bytes: PackedByteArray) -> bool:
	var sorted := bytes.duplicate()
	sorted.sort()
	return not sorted.is_empty() and sorted[0] >= KEY_SPACE and sorted[-1] < 128


func _is_printable(code: int) -> bool:
	return code >= KEY_SPACE and (code < 0xd800 or code > 0xdfff)


## Seven bits a byte, the lowest first; the top bit says that more follow.
func _write_number(number: int) -> void:
	while number > 127:
		_buffer.put_u8(number & 127 | 128)
		number >>= 7
	_buffer.put_u8(number)


## After any fault every number reads as 0, so the rest of the shape is passed over at once.
func _read_number(most: int) -> int:
	var number := 0
	for place in _MOST_NUMBER_BYTES:
		var byte := _buffer.get_u8() if _has(1) else 0
		number |= (byte & 127) << place * 7
		if byte < 128:
			return number if _expect(number <= most) else 0
	_sound = false
	return 0


func _has(bytes: int) -> bool:
	return _expect(_buffer.get_available_bytes() >= bytes)


func _expect(condition: bool) -> bool:
	_sound = _sound and condition
	return _sound
