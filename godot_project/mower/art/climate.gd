class_name Climate
extends RefCounted
## The colours of a season and its weather. None of it reaches the simulation.

## Each is the grass [dark stripe, light stripe, thin tips, thick tips, roots, daisies].
const _GRASS := {
	"spring": "55a83f 9bd957 b8e265 62bd48 175a2e ffe45c",
	"summer": "589e3c 8fc74f a8d15c 5ca845 144a2b fff7eb",
	"autumn": "6c9138 a9b84c c9bd5a 7f9a3c 2e4424 d98a3a",
	"winter": "5b8a62 93b588 b4c49c 6d9470 22423a b4c49c",
}
## What trees turn to.
const _FOLIAGE := {
	"spring": "7cc653 f7b6cf 9bd45a fdeef2",
	"summer": "",
	"autumn": "e08a2b c9482c e8b838 a8642c",
	"winter": "",
}
const _FALLEN := {"spring": "ffd3e2 fff3f6 f7a1c0", "other": "e8902e d1492b f2c23e b56a2b"}
## Each is [the light, the haze that things fade towards, with its strength as alpha].
const _SKIES := {
	"sunny": ["ffffff", "ffffff00"],
	"cloudy": ["dde3ea", "aab4c018"],
	"rain": ["c0cfe0", "56708c22"],
	"windy": ["f0f4f2", "c8dce80c"],
	"heat": ["fff0d0", "ffd9801c"],
	"frost": ["f0f6ff", "e6f0ff26"],
}
const _DUSK := Color("b4b0e6")
const _PARCHED := Color("d8c468")
const _RIME := Color("ffffff")
const _FROSTED_ROOTS := Color("4d8462")

var season: String
var weather: String
var grass := PackedColorArray()
var fallen := PackedColorArray()
var light: Color
var haze: Color

var _foliage: PackedColorArray


func _init(of_season := "summer", of_weather := "sunny", dusk := false) -> void:
	season = of_season
	weather = of_weather
	light = Color(_SKIES[weather][0]) * (_DUSK if dusk else Color.WHITE)
	haze = Color(_SKIES[weather][1])
	grass = colors(_GRASS[season])
	fallen = colors(_FALLEN.get(season, _FALLEN.other))
	_foliage = colors(_FOLIAGE[season])
	if weather == "frost":
		grass[4] = _FROSTED_ROOTS
	for part in 4:
		if weather == "heat":
			grass[part] = grass[part].lerp(_PARCHED, 0.32)
		elif weather == "frost":
			# The mower takes the rime off with the tips.
			grass[part] = grass[part].lerp(_RIME, 0.0 if part < 2 else 0.85)


static func colors(codes: String) -> PackedColorArray:
	return PackedColorArray(codes.split(" ", false) as Array)


## A tree's colour now, given its colour in summer.
func foliage(summer: Color, tree: int) -> Color:
	return _foliage[posmod(tree, _foliage.size())] if _foliage else summer


## A flower's colour now.
func bloom(summer: Color) -> Color:
	if season == "winter":
		return Color("f4f6f8") if summer.b > 0.6 else Color("b3303a")
	return summer.lerp(Color("d9772b"), 0.5) if season == "autumn" else summer


func has_butterflies() -> bool:
	return season in ["spring", "summer"] and weather in ["sunny", "heat", "cloudy"]
