class_name Quads
extends RefCounted
## Builds one mesh out of many small pictures. Software rendering sets itself up afresh for each
## instance of a MultiMesh or particle system, but only once for a mesh.

## Each quad's corners, in this order, as shares of its texture.
const CORNERS: PackedVector2Array = [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]


## [param corners] has four places for each of the [param colors].
static func mesh(corners: PackedVector2Array, colors: PackedColorArray) -> ArrayMesh:
	var uvs := PackedVector2Array()
	var tints := PackedColorArray()
	var triangles := PackedInt32Array()
	for color in colors:
		for corner: int in [0, 1, 2, 0, 2, 3]:
			triangles.append(uvs.size() + corner)
		uvs.append_array(CORNERS)
		tints.append_array([color, color, color, color])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	arrays[Mesh.ARRAY_COLOR] = tints
	arrays[Mesh.ARRAY_INDEX] = triangles
	var made := ArrayMesh.new()
	made.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return made
