class_name CompanyArt
## Finds a picture by the id that the company uses. One that a tuning file adds gets a stand-in.

const _PATH := "res://godot_project/company/art/%s.svg"
const _GARDENS := "res://godot_project/mower/portraits/%s.png"


static func icon(id: String) -> Texture2D:
	return picture("icons/" + id, "icons/info")


static func mower(model: String) -> Texture2D:
	return picture("mowers/" + model, "mowers/sprout")


static func garden(id: String) -> Texture2D:
	return load(_GARDENS % (id if ResourceLoader.exists(_GARDENS % id) else "cottage"))


static func find(id: String) -> Texture2D:
	return icon("silver" if id == "coin" else id)


static func picture(path: String, stand_in := "icons/info") -> Texture2D:
	return load(_PATH % (path if ResourceLoader.exists(_PATH % path) else stand_in))
