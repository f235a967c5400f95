extends RefCounted
## The ten levels, by their names in tuning.toml. Two of them are badly balanced, on purpose.
##
## `speed` is in pixels a second, `climb` is the most that one gap lies above or below the last,
## and `room` is how far the balloon may stray from a gap's middle.

const LEVELS: Dictionary[String, Dictionary] = {
	"meadow": {"gates": 5, "speed": 300, "climb": 70, "room": 60},
	"orchard": {"gates": 5, "speed": 310, "climb": 90, "room": 62},
	"millpond": {"gates": 6, "speed": 320, "climb": 100, "room": 68},
	"pinewood": {"gates": 6, "speed": 330, "climb": 110, "room": 66},
	"gorge": {"gates": 7, "speed": 345, "climb": 140, "room": 48},
	"moor": {"gates": 6, "speed": 340, "climb": 120, "room": 67},
	"lakeside": {"gates": 5, "speed": 320, "climb": 70, "room": 118},
	"quarry": {"gates": 7, "speed": 350, "climb": 130, "room": 69},
	"high_pass": {"gates": 7, "speed": 360, "climb": 140, "room": 73},
	"summit": {"gates": 8, "speed": 370, "climb": 150, "room": 74},
}
## The colours of the sky, the horizon and the hills.
const COLORS: Dictionary[String, Array] = {
	"meadow": [Color("8fd0f5"), Color("f4f9d8"), Color("7dbb6a")],
	"orchard": [Color("7fc4f0"), Color("ffe9c9"), Color("6fae5c")],
	"millpond": [Color("6fb8e8"), Color("d9f3ee"), Color("58a37f")],
	"pinewood": [Color("5fa3d9"), Color("d6ead2"), Color("3f8563")],
	"gorge": [Color("6f8fc9"), Color("ffd2a1"), Color("7a3f52")],
	"moor": [Color("7a86c2"), Color("f3cfdc"), Color("87699c")],
	"lakeside": [Color("58aee0"), Color("c8f2f7"), Color("4a9ab0")],
	"quarry": [Color("8a7fbd"), Color("ffc79a"), Color("6b5f7d")],
	"high_pass": [Color("51549e"), Color("f7a98b"), Color("5f6491")],
	"summit": [Color("2b3070"), Color("e98f9b"), Color("8d93c4")],
}
