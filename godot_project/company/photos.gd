class_name CompanyPhotos
extends RefCounted
## The album's photos: a JPEG for each lawn, in a folder beside the save. The save knows nothing of
## them, so one that is lost, damaged or cannot be written costs only itself.

const LARGEST := Vector2i(640, 360)
const MAX_BYTES := 200_000

const _QUALITIES: Array[float] = [0.85, 0.6, 0.3]
## How every JPEG starts and ends.
const _START: PackedByteArray = [0xff, 0xd8]
const _END: PackedByteArray = [0xff, 0xd9]

var _folder: String


func _init(folder: String) -> void:
	_folder = folder


## Replaces the lawn's photo, whole or not at all, and returns whether it did.
func keep(lawn: String, photo: Image) -> bool:
	var bytes := _packed(photo)
	if not DirAccess.dir_exists_absolute(_folder):
		DirAccess.make_dir_absolute(_folder)
	var files := PlayerFiles.new()
	var written := not bytes.is_empty() and files.write(_path(lawn), bytes)
	files.free()
	return written


## Null if there is none that can be shown.
func find(lawn: String) -> Texture2D:
	var path := _path(lawn)
	if not FileAccess.file_exists(path) or FileAccess.get_size(path) > MAX_BYTES:
		return null
	var bytes := FileAccess.get_file_as_bytes(path)
	var image := Image.new()
	if bytes.slice(0, 2) != _START or bytes.slice(-2) != _END:
		return null
	return (
		ImageTexture.create_from_image(image) if image.load_jpg_from_buffer(bytes) == OK else null
	)


func _path(lawn: String) -> String:
	return _folder.path_join(lawn.validate_filename() + ".jpg")


func _packed(photo: Image) -> PackedByteArray:
	var small: Image = photo.duplicate()
	var room := Vector2(LARGEST) / Vector2(photo.get_size())
	var size := Vector2i((photo.get_size() * minf(1.0, minf(room.x, room.y))).round()).maxi(1)
	small.resize(size.x, size.y, Image.INTERPOLATE_LANCZOS)
	for quality in _QUALITIES:
		var bytes := small.save_jpg_to_buffer(quality)
		if bytes.size() <= MAX_BYTES:
			return bytes
	return []
