class_name CompanyArt
## Finds a picture by the id that the company uses. One that a tuning file adds gets a stand-in.

const _PATH := "res://godot_project/company/art/%s.svg"
const _GARDENS := "res://godot_project/mower/portraits/%s.png"
const _PRIZES := "res://godot_project/clicker/art/prizes/%s.svg"
## The theme's bar for each state of wear.
const BARS: Dictionary[String, StringName] = {
	"worn": &"WarningBar", "bad": &"DangerBar", "broken": &"DangerBar"
}


static func tint(prize: CompanyViews.Reward) -> Color:
	return Color.from_string(prize.colour, Color.WHITE)


static func mood(household: CompanyViews.Household) -> String:
	return "pleased" if household.stars == 5 else "cross" if household.stars in [1, 2] else "calm"


static func icon(id: String) -> Texture2D:
	return picture("icons/" + id, "icons/info")


static func mower(model: String) -> Texture2D:
	return picture("mowers/" + model, "mowers/sprout")


static func tool(id: String) -> Texture2D:
	return picture("tools/" + id, "icons/shed")


static func garden(id: String) -> Texture2D:
	return load(_GARDENS % (id if ResourceLoader.exists(_GARDENS % id) else "cottage"))


static func find(id: String) -> Texture2D:
	return icon("silver" if id == "coin" else id)


static func weather(id: String) -> Texture2D:
	return picture("icons/" + id, "icons/sun")


## Null for no medal.
static func medal(id: String) -> Texture2D:
	return icon("medal_" + id) if id else null


static func keepsake(id: String) -> Texture2D:
	return picture("keepsakes/" + id, "icons/story")


static func prize(id: String) -> Texture2D:
	return load(_PRIZES % id) if ResourceLoader.exists(_PRIZES % id) else icon("fete")


## A tin of paint is white: tint it.
static func reward(won: CompanyViews.Reward) -> Texture2D:
	match won.kind:
		"hat":
			return picture("hats/" + won.id, "hats/straw")
		"kitchen":
			return picture("kitchen/" + won.id, "icons/goal")
		"paint":
			return icon("paint")
	return icon("coin")


## For work that pays on top of the mowing.
static func extra(id: String, pattern := "checks") -> Texture2D:
	match id:
		"edges":
			return tool("strimmer")
		"roller":
			return tool("roller")
		"pattern":
			return picture("icons/" + pattern, "icons/checks")
	return icon(id)


static func picture(path: String, stand_in := "icons/info") -> Texture2D:
	return load(_PATH % (path if ResourceLoader.exists(_PATH % path) else stand_in))
