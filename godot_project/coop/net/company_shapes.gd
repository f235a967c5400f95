extends RefCounted
## Generated from the declarations in Python by `python3 run.py records`. Do not edit.

const Wire := preload("wire.gd")

const TEXT := {"text": [Wire.Type.TEXT, 600], "args": [Wire.Type.ARGUMENTS]}
const ROW := {"id": [Wire.Type.ID], "label": [Wire.Type.TEXT, 120], "value": TEXT}
const TABLE := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"level": [Wire.Type.TEXT, 120],
	"rows": [Wire.Type.LIST, ROW, 64]
}
const FOUNDING := {
	"label": [Wire.Type.TEXT, 120],
	"tables": [Wire.Type.LIST, TABLE, 32],
	"name": [Wire.Type.TEXT, 120],
	"dials": {"money": [Wire.Type.ID], "machine": [Wire.Type.ID], "mishaps": [Wire.Type.ID]},
	"adaptive": [Wire.Type.FLAG],
	"assists":
	{"line_assist": [Wire.Type.FLAG], "wheel_tracks": [Wire.Type.FLAG], "gauges": [Wire.Type.FLAG]}
}
const NOTICE := {
	"text": [Wire.Type.TEXT, 600],
	"args": [Wire.Type.ARGUMENTS],
	"topic":
	[
		Wire.Type.CHOICE,
		[
			"phone",
			"shed",
			"shop",
			"self",
			"bills",
			"depot",
			"day",
			"save",
			"goal",
			"story",
			"weather",
			"contract",
			"fete",
			"tools"
		]
	],
	"tone": [Wire.Type.CHOICE, ["good", "bad", "info"]]
}
const SEASON := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"blurb": [Wire.Type.TEXT, 300],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"days": [Wire.Type.WHOLE, 0, 1000000000000000]
}
const WEATHER := {
	"id": [Wire.Type.ID], "label": [Wire.Type.TEXT, 120], "blurb": [Wire.Type.TEXT, 300]
}
const FORECAST := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"blurb": [Wire.Type.TEXT, 300],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"season": [Wire.Type.ID]
}
const EVENT := {
	"kind": [Wire.Type.CHOICE, ["showpiece", "fete"]],
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"blurb": [Wire.Type.TEXT, 300],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"last_day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"household": [Wire.Type.ID],
	"medal": [Wire.Type.ID]
}
const PRIZE := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"how": [Wire.Type.TEXT, 300],
	"owned": [Wire.Type.FLAG]
}
const FETE := {
	"open": [Wire.Type.FLAG],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"last_day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"medal": [Wire.Type.ID],
	"prizes": [Wire.Type.LIST, PRIZE, 32]
}
const REWARD := {
	"id": [Wire.Type.ID],
	"kind": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"colour": [Wire.Type.ID]
}
const GOAL := {
	"id": [Wire.Type.ID],
	"text": TEXT,
	"done": [Wire.Type.WHOLE, 0, 1000000000000000],
	"needed": [Wire.Type.WHOLE, 0, 1000000000000000],
	"reward": REWARD
}
const PRICE := {
	"amount": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"base": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"factor": [Wire.Type.REAL, -1000000000000000.0, 1000000000000000.0],
	"dial": [Wire.Type.MAYBE, TEXT]
}
const ACTION := {
	"id": [Wire.Type.TEXT, 120],
	"label": TEXT,
	"detail": TEXT,
	"price": PRICE,
	"hours": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"available": [Wire.Type.FLAG],
	"why": [Wire.Type.MAYBE, TEXT]
}
const STAGE := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"perk": [Wire.Type.TEXT, 300],
	"price": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"saved": [Wire.Type.REAL, 0.0, 1.0],
	"owned": [Wire.Type.FLAG],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"open": [Wire.Type.FLAG],
	"passed_over": [Wire.Type.FLAG],
	"fork": [Wire.Type.MAYBE, TEXT],
	"buy": ACTION
}
const DEPOT := {
	"price": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"progress": [Wire.Type.REAL, 0.0, 1.0],
	"bought_day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"stage": [Wire.Type.WHOLE, 0, 1000000000000000],
	"plots": [Wire.Type.WHOLE, 0, 1000000000000000],
	"stages": [Wire.Type.LIST, STAGE, 32],
	"next_stage": [Wire.Type.MAYBE, STAGE]
}
const STATS := {
	"jobs": [Wire.Type.WHOLE, 0, 1000000000000000],
	"wins": [Wire.Type.WHOLE, 0, 1000000000000000],
	"five_stars": [Wire.Type.WHOLE, 0, 1000000000000000],
	"mishaps": [Wire.Type.WHOLE, 0, 1000000000000000],
	"area_m2": [Wire.Type.WHOLE, 0, 1000000000000000],
	"earned": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000]
}
const GUEST := {"household": [Wire.Type.ID], "client": [Wire.Type.TEXT, 120], "line": TEXT}
const AMBITION := {
	"id": [Wire.Type.ID],
	"text": TEXT,
	"done": [Wire.Type.WHOLE, 0, 1000000000000000],
	"needed": [Wire.Type.WHOLE, 0, 1000000000000000]
}
const ENDING := {
	"reached": [Wire.Type.FLAG],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"guests": [Wire.Type.LIST, GUEST, 64],
	"ambitions": [Wire.Type.LIST, AMBITION, 16]
}
const BRIEF_OFFER := {
	"id": [Wire.Type.WHOLE, 0, 1000000000000000],
	"household": [Wire.Type.ID],
	"client": [Wire.Type.TEXT, 120],
	"street": [Wire.Type.TEXT, 120],
	"title": [Wire.Type.TEXT, 120],
	"price": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"rush": [Wire.Type.FLAG],
	"routine": [Wire.Type.FLAG]
}
const BRIEF_BILL := {
	"id": [Wire.Type.WHOLE, 0, 1000000000000000],
	"kind": [Wire.Type.ID],
	"title": TEXT,
	"owed": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"status": TEXT
}
const BOOKS := {
	"name": [Wire.Type.TEXT, 120],
	"label": [Wire.Type.TEXT, 120],
	"day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"cash": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"in_job": [Wire.Type.FLAG],
	"tutorial": [Wire.Type.FLAG],
	"news": [Wire.Type.LIST, NOTICE, 50],
	"offer_count": [Wire.Type.WHOLE, 0, 1000000000000000],
	"bill_count": [Wire.Type.WHOLE, 0, 1000000000000000],
	"season": SEASON,
	"weather": WEATHER,
	"forecast": [Wire.Type.LIST, FORECAST, 3],
	"calendar": [Wire.Type.LIST, EVENT, 16],
	"fete": FETE,
	"goals": [Wire.Type.LIST, GOAL, 16],
	"tools_owned": [Wire.Type.LIST, [Wire.Type.ID], 16],
	"depot": DEPOT,
	"stats": STATS,
	"ending": ENDING,
	"offers": [Wire.Type.LIST, BRIEF_OFFER, 200],
	"bills": [Wire.Type.LIST, BRIEF_BILL, 1000]
}
const PIECES := {
	"stones": [Wire.Type.WHOLE, 0, 40],
	"slabs": [Wire.Type.WHOLE, 0, 40],
	"roots": [Wire.Type.WHOLE, 0, 40],
	"hoses": [Wire.Type.WHOLE, 0, 40],
	"sprinklers": [Wire.Type.WHOLE, 0, 40]
}
const THING := {
	"id": [Wire.Type.ID],
	"kind": [Wire.Type.CHOICE, ["solid", "flat", "rank", "hung", "loose", "animal"]],
	"place": [Wire.Type.CHOICE, ["lawn", "side", "far", "nook", "door", "house", "about"]],
	"count": [Wire.Type.WHOLE, 1, 12],
	"width_cm": [Wire.Type.WHOLE, 0, 240],
	"depth_cm": [Wire.Type.WHOLE, 0, 240],
	"corner_cm": [Wire.Type.WHOLE, 0, 240],
	"words": [Wire.Type.TEXT, 120]
}
const MEMORY := {
	"marks": [Wire.Type.TEXT, 1280],
	"panes": [Wire.Type.LIST, [Wire.Type.WHOLE, 0, 31], 32],
	"days": [Wire.Type.WHOLE, 0, 1000000000000000]
}
const MOWER_SPECIFICATION := {
	"model": [Wire.Type.ID],
	"name": [Wire.Type.TEXT, 120],
	"deck_m": [Wire.Type.REAL, 0.2, 2.0],
	"pace_mps": [Wire.Type.REAL, 0.5, 4.0],
	"power": [Wire.Type.REAL, 0.1, 10.0],
	"bag_l": [Wire.Type.REAL, 1.0, 10000.0]
}
const STANDARDS := {
	"coverage": [Wire.Type.REAL, 0.0, 1.0],
	"tufts": [Wire.Type.REAL, 0.0, 1.0],
	"seconds": [Wire.Type.WHOLE, 0, 1000000000000000]
}
const JOB := {
	"id": [Wire.Type.WHOLE, 0, 1000000000000000],
	"seed": [Wire.Type.WHOLE, 0, 2147483647],
	"garden": [Wire.Type.ID],
	"lawn": [Wire.Type.ID],
	"showpiece": [Wire.Type.ID],
	"household": [Wire.Type.ID],
	"client": [Wire.Type.TEXT, 120],
	"street": [Wire.Type.TEXT, 120],
	"greeting": [Wire.Type.MAYBE, TEXT],
	"request": [Wire.Type.MAYBE, TEXT],
	"area_m2": [Wire.Type.WHOLE, 50, 2500],
	"grass": [Wire.Type.REAL, 0.0, 1.0],
	"season": [Wire.Type.CHOICE, ["spring", "summer", "autumn", "winter"]],
	"weather": [Wire.Type.CHOICE, ["sunny", "cloudy", "rain", "windy", "heat", "frost"]],
	"wet": [Wire.Type.REAL, 0.0, 1.0],
	"leaves": [Wire.Type.WHOLE, 0, 300],
	"edges": [Wire.Type.FLAG],
	"pattern": [Wire.Type.ID],
	"debris": PIECES,
	"things": [Wire.Type.LIST, THING, 16],
	"memory": MEMORY,
	"find": [Wire.Type.ID],
	"find_name": [Wire.Type.TEXT, 120],
	"mower": MOWER_SPECIFICATION,
	"tools": [Wire.Type.LIST, [Wire.Type.ID], 16],
	"extras": [Wire.Type.LIST, [Wire.Type.ID], 16],
	"paint": [Wire.Type.ID],
	"hat": [Wire.Type.ID],
	"pulls": [Wire.Type.WHOLE, 1, 1000],
	"standards": STANDARDS,
	"finish_from": [Wire.Type.REAL, 0.0, 1.0],
	"adaptive": [Wire.Type.FLAG],
	"step": [Wire.Type.WHOLE, -1000, 1000],
	"strength": [Wire.Type.REAL, -1000000000000000.0, 1000000000000000.0],
	"ears_ringing": [Wire.Type.REAL, 0.0, 1.0],
	"crew": [Wire.Type.WHOLE, 1, 4],
	"tutorial": [Wire.Type.FLAG],
	"price": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000]
}
const LINE := {
	"id": [Wire.Type.ID], "text": TEXT, "met": [Wire.Type.FLAG], "stars": [Wire.Type.WHOLE, 0, 5]
}
const BONUS := {
	"id": [Wire.Type.ID],
	"text": TEXT,
	"score": [Wire.Type.REAL, 0.0, 1.0],
	"pay": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000]
}
const FOUND := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"reward": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000]
}
const MISHAP := {
	"kind": [Wire.Type.ID],
	"title": TEXT,
	"price": PRICE,
	"forgiven": [Wire.Type.FLAG],
	"paid": [Wire.Type.FLAG]
}
const WEAR := {
	"id": [Wire.Type.ID],
	"label": [Wire.Type.TEXT, 120],
	"before": [Wire.Type.REAL, 0.0, 1.0],
	"after": [Wire.Type.REAL, 0.0, 1.0]
}
const REQUEST := {"text": TEXT, "done": [Wire.Type.FLAG]}
const GIFT := {"id": [Wire.Type.ID], "label": [Wire.Type.TEXT, 120]}
const MET_GOAL := {"text": TEXT, "reward": REWARD}
const REVIEW := {
	"client": [Wire.Type.TEXT, 120],
	"household": [Wire.Type.ID],
	"garden": [Wire.Type.ID],
	"lawn": [Wire.Type.ID],
	"showpiece": [Wire.Type.ID],
	"title": [Wire.Type.TEXT, 120],
	"pattern": [Wire.Type.ID],
	"abandoned": [Wire.Type.FLAG],
	"stars": [Wire.Type.WHOLE, 0, 5],
	"won": [Wire.Type.FLAG],
	"quote": TEXT,
	"lines": [Wire.Type.LIST, LINE, 32],
	"pay": [Wire.Type.WHOLE, -1000000000000000, 1000000000000000],
	"tip": PRICE,
	"bonuses": [Wire.Type.LIST, BONUS, 32],
	"paid_day": [Wire.Type.WHOLE, 0, 1000000000000000],
	"late": [Wire.Type.FLAG],
	"find": [Wire.Type.MAYBE, FOUND],
	"mishaps": [Wire.Type.LIST, MISHAP, 500],
	"wear": [Wire.Type.LIST, WEAR, 32],
	"medal": [Wire.Type.ID],
	"new_medal": [Wire.Type.FLAG],
	"best": [Wire.Type.FLAG],
	"story": [Wire.Type.MAYBE, TEXT],
	"request": [Wire.Type.MAYBE, REQUEST],
	"keepsake": [Wire.Type.MAYBE, GIFT],
	"goals": [Wire.Type.LIST, MET_GOAL, 32],
	"finale": [Wire.Type.FLAG],
	"notices": [Wire.Type.LIST, NOTICE, 200]
}
