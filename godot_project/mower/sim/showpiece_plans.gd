class_name ShowpiecePlans
extends RefCounted
## The showpieces: plans as in [GardenPlans], each with `twists` and the `marks` that place them.
##
## A mark is written like a feature, but stops nothing. `area_m2` is the size it is drawn for.

const PLANS := {
	"pitch":
	{
		"label": "Football pitch",
		"area_m2": 240,
		"aspect": 170,
		"door": 50,
		"window_gap_cm": 250,
		"car": false,
		"bins": [[0, 16], [100, 84]],
		"features": [[&"gravel", 50, 0, 110, 16, 0]],
		"zones":
		[["Home end", 0, 0, 33, 100], ["Midfield", 33, 0, 67, 100], ["Away end", 67, 0, 100, 100]],
		"twists": [&"balls"],
		"marks":
		[
			[&"goal", 2, 54, 9, 26, 0],
			[&"goal", 98, 54, 9, 26, 0],
			[&"ball", 24, 34, -13],
			[&"ball", 32, 76, -13],
			[&"ball", 50, 54, -13],
			[&"ball", 69, 28, -13],
			[&"ball", 78, 70, -13],
		],
	},
	"maze":
	{
		"label": "Hedge maze",
		"area_m2": 120,
		"aspect": 150,
		"door": 50,
		"window_gap_cm": 220,
		"car": false,
		"maze_from_cm": 190,
		"bins": [[38, 0], [0, 100], [100, 100]],
		"features": [],
		"zones":
		[
			["West walks", 0, 0, 33, 100],
			["The heart", 33, 0, 67, 100],
			["East walks", 67, 0, 100, 100]
		],
		"twists": [&"lanterns"],
		"marks": [],
	},
	"churchyard":
	{
		"label": "Churchyard",
		"area_m2": 140,
		"aspect": 165,
		"door": 50,
		"window_gap_cm": 210,
		"car": false,
		"bins": [[0, 14], [100, 48]],
		"features":
		[
			[&"gravel", 50, 50, 8, 110, 0],
			[&"yew", 100, 0, 17, 0, 0],
			[&"yew", 0, 100, 17, 0, 0],
			[&"tomb", 76, 48, 10, 8, 1],
			[&"headstone", 12, 26, -22],
			[&"headstone", 24, 25, -22],
			[&"cross", 36, 27, -22],
			[&"cross", 12, 51, -22],
			[&"headstone", 24, 50, -22],
			[&"headstone", 36, 52, -22],
			[&"headstone", 24, 76, -22],
			[&"headstone", 36, 77, -22],
			[&"headstone", 64, 24, -22],
			[&"cross", 77, 23, -22],
			[&"headstone", 64, 76, -22],
			[&"headstone", 76, 77, -22],
			[&"cross", 88, 75, -22],
		],
		"zones": [["The old graves", 0, 0, 50, 100], ["By the tomb", 50, 0, 100, 100]],
		"twists": [&"bell"],
		"marks": [],
	},
	"mosaic":
	{
		"label": "Lost garden",
		"area_m2": 100,
		"aspect": 160,
		"door": 50,
		"window_gap_cm": 260,
		"car": false,
		"features":
		[
			[&"shrubs", 0, 0, 24, 0, 0],
			[&"shrubs", 100, 100, 26, 0, 0],
			[&"column", 13, 34, -26],
			[&"column", 13, 74, -26],
			[&"column", 87, 26, -26],
			[&"column", 87, 62, -26],
		],
		"zones": [["The atrium", 0, 0, 50, 100], ["The bath house", 50, 0, 100, 100]],
		"twists": [&"mosaic"],
		"marks": [[&"mosaic", 50, 54, 58, 68, 0]],
	},
	"bowling":
	{
		"label": "Bowling green",
		"area_m2": 160,
		"aspect": 160,
		"door": 50,
		"window_gap_cm": 240,
		"car": false,
		"bins": [[0, 50], [100, 50]],
		"features":
		[
			[&"patio", 50, 0, 110, 24, 0],
			[&"patio", 50, 100, 110, 14, 0],
			[&"patio", 0, 50, 20, 110, 0],
			[&"patio", 100, 50, 20, 110, 0],
		],
		"zones":
		[
			["Rink one", 0, 0, 100, 39],
			["Rink two", 0, 39, 100, 66],
			["Rink three", 0, 66, 100, 100]
		],
		"twists": [&"green"],
		"marks": [[&"green", 50, 52, 80, 82, 0]],
	},
	"meadow":
	{
		"label": "The meadow",
		"area_m2": 190,
		"aspect": 165,
		"door": 26,
		"window_gap_cm": 320,
		"car": false,
		"features":
		[[&"hives", 100, 0, 30, 18, 2], [&"tree", 58, 20], [&"pond", 0, 100, 26, 36, 8]],
		"zones":
		[
			["Brookside", 0, 0, 36, 100],
			["Long acre", 36, 0, 68, 100],
			["Bee bank", 68, 0, 100, 100]
		],
		"twists": [&"flowers"],
		"marks":
		[
			[&"drift", 17, 44, 17, 0, 0],
			[&"drift", 42, 72, 24, 24, 8],
			[&"drift", 41, 28, 10, 0, 0],
			[&"drift", 66, 50, 13, 0, 0],
			[&"drift", 86, 34, 13, 17, 6],
			[&"drift", 82, 78, 19, 20, 7],
		],
	},
	"airstrip":
	{
		"label": "Airstrip",
		"area_m2": 340,
		"aspect": 250,
		"door": 28,
		"window_gap_cm": 420,
		"car": false,
		"bins": [[8, 0], [92, 100], [60, 0]],
		"features": [[&"apron", 28, 0, 30, 34, 1], [&"windsock", 82, 16, -20]],
		"zones":
		[
			["Hangar side", 0, 0, 100, 38],
			["The runway", 0, 38, 100, 74],
			["Far side", 0, 74, 100, 100]
		],
		"twists": [&"plane"],
		"marks": [[&"runway", 50, 56, 110, 36, 0]],
	},
	"fairway":
	{
		"label": "The fairway",
		"area_m2": 480,
		"aspect": 205,
		"door": 24,
		"window_gap_cm": 230,
		"car": false,
		"bins": [[0, 24], [100, 86], [54, 0]],
		"features":
		[
			[&"patio", 24, 0, 36, 20, 2],
			[&"pond", 50, 100, 26, 46, 8],
			[&"bunker", 44, 30, 12, 14, 5],
			[&"bunker", 70, 66, 9, 17, 4],
			[&"bunker", 76, 13, 11, 11, 4],
			[&"tree", 27, 82],
			[&"tree", 60, 14],
			[&"tree", 93, 72],
		],
		"zones":
		[
			["The tee", 0, 0, 24, 100],
			["The dogleg", 24, 0, 52, 100],
			["The approach", 52, 0, 74, 100],
			["The eighteenth", 74, 0, 100, 100],
		],
		"twists": [&"balls", &"green", &"flowers"],
		"marks":
		[
			[&"green", 85, 40, 17, 0, 0],
			[&"goal", 86, 39, -34],
			[&"ball", 10, 52, -8],
			[&"drift", 9, 86, 11, 13, 4],
			[&"drift", 78, 89, 10, 10, 4],
		],
	},
}
