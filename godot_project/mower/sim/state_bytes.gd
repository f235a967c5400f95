class_name StateBytes
extends RefCounted
## Turns nested arrays of packed integers into bytes and back. It never decodes an object.


static func pack(state: Array) -> PackedByteArray:
	return var_to_bytes(state).compress(FileAccess.COMPRESSION_DEFLATE)


## The state, or an empty array unless it fits in [param most] bytes and is shaped like the model.
static func unpack(bytes: PackedByteArray, model: Array, most: int) -> Array:
	if bytes.is_empty():
		return []
	var raw := bytes.decompress_dynamic(most, FileAccess.COMPRESSION_DEFLATE)
	var state: Variant = null if raw.is_empty() else bytes_to_var(raw)
	return state if _same_types(state, model) else []


static func digest(state: Array) -> int:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_MD5)
	hashing.update(var_to_bytes(state))
	return hashing.finish().decode_u32(0)


static func _same_types(value: Variant, model: Variant) -> bool:
	if typeof(value) != typeof(model):
		return false
	if model is Array:
		if value.size() != model.size():
			return false
		for index: int in model.size():
			if not _same_types(value[index], model[index]):
				return false
	return true
