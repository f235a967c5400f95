extends TextureRect
## Something that is drawn anew for each season, in art/seasons.

@export var thing := "tree"


func show_sky(season: String, _weather: String) -> void:
	texture = CompanyArt.picture("seasons/%s/%s" % [season, thing], "seasons/summer/" + thing)
