class_name StateBytes
extends RefCounted
## Turns nested arrays of packed integers into bytes and back.
##
## The bytes are each packed array in turn, after its size. Only the reader's own model decides
## what is built, so no bytes can make another type, or take more memory than the reader allows.

const _SIZE_BYTES := 4
const _WIDTHS := {TYPE_PACKED_BYTE_ARRAY: 1, TYPE_PACKED_INT32_ARRAY: 4, TYPE_PACKED_INT64_ARRAY: 8}


static func pack(state: Array) -> PackedByteArray:
	var stream := StreamPeerBuffer.new()
	_write(stream, state)
	return stream.data_array.compress(FileAccess.COMPRESSION_ZSTD)


## The state, or an empty array unless it fits in [param most] bytes and is shaped like the model.
static func unpack(bytes: PackedByteArray, model: Array, most: int) -> Array:
	if bytes.is_empty():
		return []
	var stream := StreamPeerBuffer.new()
	# Not decompress_dynamic(): given one byte too many, it allocates for ever.
	stream.data_array = bytes.decompress(most, FileAccess.COMPRESSION_ZSTD)
	var state: Variant = _read(stream, model)
	return state if state != null and stream.get_available_bytes() == 0 else []


static func digest(state: Array) -> int:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_MD5)
	hashing.update(var_to_bytes(state))
	return hashing.finish().decode_u32(0)


static func _write(stream: StreamPeerBuffer, value: Variant) -> void:
	if value is Array:
		for part: Variant in value:
			_write(stream, part)
	else:
		stream.put_u32(value.size())
		stream.put_data(value if value is PackedByteArray else value.to_byte_array())


## Null if the stream runs out.
static func _read(stream: StreamPeerBuffer, model: Variant) -> Variant:
	if model is Array:
		var parts: Array = model.map(func(part: Variant) -> Variant: return _read(stream, part))
		return null if null in parts else parts
	if stream.get_available_bytes() < _SIZE_BYTES:
		return null
	var size: int = stream.get_u32() * _WIDTHS[typeof(model)]
	if size > stream.get_available_bytes():
		return null
	var bytes: PackedByteArray = stream.get_data(size)[1] if size else PackedByteArray()
	if model is PackedByteArray:
		return bytes
	return bytes.to_int32_array() if model is PackedInt32Array else bytes.to_int64_array()
