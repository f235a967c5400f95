class_name GardenPlans
extends RefCounted
## The households' gardens, in hundredths of the yard's width and depth. The house is along the top.
##
## A feature is [kind, x, y, width, depth, corner], centred on x and y. A depth of 0 makes a
## circle. One that keeps its size is [kind, x, y, minus its radius in cm], and a tree is
## [&"tree", x, y]. Solid features either cross the yard's edge or leave a lane for the widest deck.
## A zone is [name, left, top, right, bottom]; later ones win.

const PLANS := {
	"grandma":
	{
		"label": "Grandma's",
		"aspect": 170,
		"door": 50,
		"window_gap_cm": 230,
		"car": false,
		"features":
		[
			[&"bed", 14, 0, 46, 20, 5],
			[&"bed", 86, 0, 46, 20, 5],
			[&"patio", 50, 0, 22, 34, 4],
			[&"bed", 100, 100, 30, 0, 0],
			[&"birdbath", 74, 52, 6, 0, 0],
		],
		"zones": [["Sunny side", 0, 0, 50, 100], ["By the birdbath", 50, 0, 100, 100]],
	},
	"cottage":
	{
		"label": "Cottage",
		"aspect": 160,
		"door": 38,
		"window_gap_cm": 260,
		"car": false,
		"features":
		[
			[&"path", 38, 50, 8, 110, 0],
			[&"bed", 78, 0, 62, 22, 5],
			[&"vegetables", 0, 100, 40, 56, 1],
			[&"tree", 76, 56],
		],
		"zones":
		[
			["Kitchen garden", 0, 0, 38, 100],
			["By the house", 38, 0, 100, 50],
			["By the lane", 38, 50, 100, 100],
		],
	},
	"roses":
	{
		"label": "Rose garden",
		"aspect": 155,
		"door": 50,
		"window_gap_cm": 225,
		"car": true,
		"features":
		[
			[&"gravel", 50, 50, 8, 110, 0],
			[&"gravel", 50, 52, 33, 0, 0],
			[&"roses", 50, 52, 16, 0, 0],
			[&"roses", 0, 0, 28, 0, 0],
			[&"roses", 100, 0, 28, 0, 0],
			[&"roses", 12, 100, 54, 20, 5],
			[&"roses", 88, 100, 54, 20, 5],
		],
		"zones": [["Tea roses", 0, 0, 50, 100], ["Climbers", 50, 0, 100, 100]],
	},
	"family":
	{
		"label": "Family home",
		"aspect": 165,
		"door": 28,
		"window_gap_cm": 250,
		"car": true,
		"features":
		[
			[&"deck", 22, 0, 50, 40, 1],
			[&"parasol", 9, 9, 9, 0, 0],
			[&"trampoline", 76, 44, 18, 0, 0],
			[&"sandpit", 0, 100, 32, 48, 2],
		],
		"zones":
		[
			["Football pitch", 0, 0, 56, 100],
			["Round the trampoline", 56, 0, 100, 66],
			["By the fence", 56, 66, 100, 100],
		],
	},
	"corner":
	{
		"label": "Corner plot",
		"aspect": 150,
		"door": 66,
		"window_gap_cm": 215,
		"car": true,
		"features":
		[
			[&"path", 66, 20, 8, 48, 0],
			[&"path", 86, 42, 48, 12, 2],
			[&"shrubs", 0, 100, 44, 0, 0],
			[&"bed", 24, 0, 60, 18, 4],
			[&"tree", 38, 50],
		],
		"zones":
		[
			["The corner", 0, 0, 66, 100],
			["By the door", 66, 0, 100, 42],
			["Roadside", 50, 48, 100, 100],
		],
	},
	"orchard":
	{
		"label": "Orchard",
		"aspect": 160,
		"door": 22,
		"window_gap_cm": 300,
		"car": false,
		"features":
		[
			[&"gravel", 18, 0, 42, 26, 4],
			[&"tree", 22, 42],
			[&"tree", 50, 30],
			[&"tree", 78, 42],
			[&"tree", 36, 74],
			[&"tree", 66, 74],
			[&"hives", 100, 0, 30, 28, 2],
		],
		"zones": [["Apples", 0, 0, 36, 100], ["Pears", 36, 0, 66, 100], ["Plums", 66, 0, 100, 100]],
	},
	"bungalow":
	{
		"label": "Bungalow",
		"aspect": 185,
		"door": 60,
		"window_gap_cm": 280,
		"car": true,
		"features":
		[
			[&"path", 60, 50, 7, 110, 0],
			[&"pond", 27, 54, 20, 30, 9],
			[&"shrubs", 20, 0, 62, 20, 4],
			[&"bed", 100, 100, 26, 0, 0],
		],
		"zones":
		[
			["Behind the pond", 0, 0, 60, 54],
			["Before the pond", 0, 54, 60, 100],
			["Side lawn", 60, 0, 100, 100],
		],
	},
	"villa":
	{
		"label": "Villa",
		"aspect": 160,
		"door": 50,
		"window_gap_cm": 270,
		"car": true,
		"features":
		[
			[&"patio", 50, 0, 54, 36, 3],
			[&"patio", 50, 50, 9, 110, 0],
			[&"parasol", 32, 9, 9, 0, 0],
			[&"parasol", 68, 9, 9, 0, 0],
			[&"lavender", 0, 58, 14, 52, 3],
			[&"lavender", 100, 58, 14, 52, 3],
			[&"topiary", 34, 78, 6, 0, 0],
			[&"topiary", 66, 78, 6, 0, 0],
		],
		"zones":
		[
			["Morning lawn", 0, 0, 50, 54],
			["Evening lawn", 50, 0, 100, 54],
			["Long border", 0, 54, 50, 100],
			["By the gate", 50, 54, 100, 100],
		],
	},
	"pool":
	{
		"label": "Pool house",
		"aspect": 165,
		"door": 58,
		"window_gap_cm": 170,
		"car": true,
		"features":
		[
			[&"deck", 58, 8, 14, 40, 0],
			[&"patio", 58, 43, 44, 46, 3],
			[&"pool", 58, 43, 35, 31, 4],
			[&"shrubs", 0, 0, 26, 0, 0],
			[&"tree", 16, 72],
		],
		"zones":
		[
			["Sun lawn", 0, 0, 36, 100],
			["Shallow end", 36, 0, 100, 66],
			["Poolside", 36, 66, 100, 100],
		],
	},
	"manor":
	{
		"label": "Manor",
		"aspect": 165,
		"door": 50,
		"window_gap_cm": 200,
		"car": true,
		"features":
		[
			[&"gravel", 50, 0, 110, 20, 0],
			[&"gravel", 50, 50, 9, 110, 0],
			[&"gravel", 50, 55, 110, 9, 0],
			[&"gravel", 50, 55, 28, 0, 0],
			[&"fountain", 50, 55, 15, 0, 0],
			[&"roses", 0, 100, 18, 0, 0],
			[&"roses", 100, 100, 18, 0, 0],
		],
		"zones":
		[
			["Croquet lawn", 0, 0, 50, 55],
			["Library lawn", 50, 0, 100, 55],
			["Lower lawn", 0, 55, 50, 100],
			["Lodge lawn", 50, 55, 100, 100],
		],
	},
	"bakery":
	{
		"label": "Bakery yard",
		"aspect": 170,
		"door": 34,
		"window_gap_cm": 240,
		"car": true,
		"features":
		[
			[&"path", 30, 0, 66, 46, 3],
			[&"table", 12, 11, -38],
			[&"table", 53, 11, -38],
			[&"oven", 100, 0, 26, 0, 0],
			[&"wheat", 70, 100, 66, 24, 2],
			[&"sacks", 0, 100, 20, 26, 3],
		],
		"zones": [["Tea lawn", 0, 0, 52, 100], ["By the oven", 52, 0, 100, 100]],
	},
	"vicarage":
	{
		"label": "Vicarage",
		"aspect": 160,
		"door": 62,
		"window_gap_cm": 215,
		"car": false,
		"features":
		[
			[&"gravel", 62, 50, 8, 110, 0],
			[&"yew", 28, 50, 15, 0, 0],
			[&"hives", 100, 100, 44, 26, 2],
			[&"bench", 24, 0, 14, 14, 1],
			[&"lavender", 100, 0, 44, 20, 4],
			[&"bed", 0, 100, 24, 0, 0],
		],
		"zones": [["Round the yew", 0, 0, 62, 100], ["Bee walk", 62, 0, 100, 100]],
	},
	"studio":
	{
		"label": "Studio",
		"aspect": 165,
		"door": 24,
		"window_gap_cm": 150,
		"car": false,
		"features":
		[
			[&"deck", 30, 0, 66, 34, 1],
			[&"easel", 48, 6, -30],
			[&"sculpture", 30, 62, -36],
			[&"sculpture", 58, 50, -30],
			[&"sculpture", 81, 68, -40],
			[&"bed", 100, 0, 34, 0, 0],
		],
		"zones":
		[
			["Still life", 0, 0, 44, 100],
			["Landscape", 44, 0, 70, 100],
			["Abstract", 70, 0, 100, 100]
		],
	},
	"boathouse":
	{
		"label": "Boathouse",
		"aspect": 175,
		"door": 40,
		"window_gap_cm": 290,
		"car": false,
		"bins": [[0, 40], [100, 20]],
		"features":
		[
			[&"deck", 40, 40, 9, 90, 0],
			[&"river", 50, 100, 120, 36, 2],
			[&"boat", 73, 40, 20, 14, 7],
			[&"shrubs", 0, 0, 24, 0, 0],
		],
		"zones": [["Upstream", 0, 0, 40, 100], ["Downstream", 40, 0, 100, 100]],
	},
}


## Every garden's plan and then every showpiece's, by id.
static func all() -> Dictionary:
	return PLANS.merged(ShowpiecePlans.PLANS)
