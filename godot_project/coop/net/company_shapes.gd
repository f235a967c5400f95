extends RefCounted
## The parts of the company that guests are shown, as shapes for the wire.

const Type := preload("wire.gd").Type  # gdlint: ignore=constant-name

const FLAG := [Type.FLAG]
const ID := [Type.ID]
const COUNT := [Type.WHOLE, 0, 0x7fffffff]
const MONEY := [Type.WHOLE, -(1 << 50), 1 << 50]
const SHARE := [Type.REAL, 0.0, 1.0]
const LABEL := [Type.TEXT, 120]
const TEXT := {"text": [Type.TEXT, 600], "args": [Type.ARGUMENTS]}
const MAYBE_TEXT := [Type.MAYBE, TEXT]
const PRICE := {"amount": MONEY, "dial": MAYBE_TEXT}
const NOTICE := {"text": TEXT.text, "args": TEXT.args, "tone": ID, "topic": ID}

## A guest is told how many more there are.
const MOST_BILLS := 1000

const _TABLE := {"label": LABEL, "rows": [Type.LIST, {"label": LABEL, "value": TEXT}, 64]}
## What was fixed when the company was founded. It is sent once.
const COMPANY := {
	"name": LABEL,
	"label": LABEL,
	"dials": {"money": ID, "machine": ID, "mishaps": ID},
	"adaptive": FLAG,
	"assists": {"line_assist": FLAG, "wheel_tracks": FLAG, "gauges": FLAG},
	"tables": [Type.LIST, _TABLE, 32],
}

const _BILL := {"id": COUNT, "kind": ID, "title": TEXT, "status": TEXT, "owed": MONEY}
const _OFFER := {
	"id": COUNT,
	"household": ID,
	"client": LABEL,
	"street": LABEL,
	"title": LABEL,
	"price": MONEY,
}
const _NAMED := {"id": ID, "label": LABEL}
const _REWARD := {"id": ID, "kind": ID, "label": LABEL, "colour": ID}
const _BLURB := [Type.TEXT, 300]
const _WEATHER := {"id": ID, "label": LABEL, "blurb": _BLURB, "day": COUNT}
const _EVENT := {
	"kind": ID,
	"id": ID,
	"label": LABEL,
	"blurb": _BLURB,
	"day": COUNT,
	"last_day": COUNT,
	"medal": ID,
}
const _STAGE := {"id": ID, "label": LABEL, "perk": _BLURB, "price": MONEY, "owned": FLAG}
## What a CompanyBulletin reads.
const _BULLETIN := {
	"name": LABEL,
	"label": LABEL,
	"day": COUNT,
	"tutorial": FLAG,
	"news": [Type.LIST, NOTICE, 50],
	"offers": [Type.LIST, {"id": COUNT}, 200],
	"season": {"id": ID, "label": LABEL, "blurb": _BLURB, "day": COUNT, "days": COUNT},
	"weather": {"id": ID, "label": LABEL, "blurb": _BLURB},
	"forecast": [Type.LIST, _WEATHER, 3],
	"calendar": [Type.LIST, _EVENT, 16],
	"goals": [Type.LIST, {"text": TEXT, "done": COUNT, "needed": COUNT, "reward": _REWARD}, 16],
	"tools": [Type.LIST, {"id": ID, "owned": FLAG}, 16],
	"depot":
	{"progress": SHARE, "bought_day": COUNT, "stage": COUNT, "stages": [Type.LIST, _STAGE, 32]},
	"stats":
	{
		"jobs": COUNT,
		"five_stars": COUNT,
		"mishaps": COUNT,
		"area_m2": [Type.REAL, 0.0, 1e12],
		"earned": MONEY,
	},
	"ending":
	{
		"reached": FLAG,
		"day": COUNT,
		"guests": [Type.LIST, {"household": ID, "client": LABEL, "line": TEXT}, 64],
		"ambitions": [Type.LIST, {"text": TEXT, "done": COUNT, "needed": COUNT}, 16],
	},
}
const BOOKS := {
	"day": COUNT,
	"cash": MONEY,
	"in_job": FLAG,
	"season": _NAMED,
	"weather": _NAMED,
	"bills": [Type.LIST, _BILL, MOST_BILLS],
	"bill_count": COUNT,
	"offers": [Type.LIST, _OFFER, 200],
	"fete_is_on": FLAG,
	"bulletin": _BULLETIN,
}

const _PIECES := [Type.WHOLE, 0, JobOrder.MOST_OF_A_KIND]
const _MEASURE := [Type.REAL, 0.0, 100000.0]
## The lawn's own limits are JobOrder's to check.
const JOB := {
	"id": COUNT,
	"seed": COUNT,
	"garden": ID,
	"showpiece": ID,
	"household": ID,
	"client": LABEL,
	"greeting": MAYBE_TEXT,
	"request": MAYBE_TEXT,
	"crew": [Type.WHOLE, 1, MowSim.SEATS],
	"price": MONEY,
	"area_m2": COUNT,
	"grass": SHARE,
	"season": ID,
	"weather": ID,
	"wet": SHARE,
	"leaves": COUNT,
	"edges": FLAG,
	"pattern": ID,
	"tools": [Type.LIST, ID, 16],
	"extras": [Type.LIST, ID, 16],
	"paint": ID,
	"hat": ID,
	"ears_ringing": SHARE,
	"debris":
	{
		"stones": _PIECES,
		"slabs": _PIECES,
		"roots": _PIECES,
		"hoses": _PIECES,
		"sprinklers": _PIECES,
	},
	"find": ID,
	"find_name": LABEL,
	"mower":
	{"model": ID, "deck_m": _MEASURE, "pace_mps": _MEASURE, "power": _MEASURE, "bag_l": _MEASURE},
	"pulls": COUNT,
	"standards": {"coverage": SHARE, "tufts": SHARE, "seconds": _MEASURE},
	"finish_from": SHARE,
	"tutorial": FLAG,
	"adaptive": FLAG,
	"step": [Type.WHOLE, -1000, 1000],
	"strength": _MEASURE,
}

const _STARS := [Type.WHOLE, 0, 5]
const _MISHAP := {"kind": ID, "title": TEXT, "price": PRICE, "forgiven": FLAG, "paid": FLAG}
const REVIEW := {
	"client": LABEL,
	"household": ID,
	"garden": ID,
	"lawn": ID,
	"showpiece": ID,
	"title": LABEL,
	"pattern": ID,
	"abandoned": FLAG,
	"stars": _STARS,
	"won": FLAG,
	"quote": TEXT,
	"lines": [Type.LIST, {"text": TEXT, "met": FLAG, "stars": _STARS}, 32],
	"pay": MONEY,
	"tip": PRICE,
	"bonuses": [Type.LIST, {"id": ID, "text": TEXT, "score": SHARE, "pay": MONEY}, 32],
	"paid_day": COUNT,
	"late": FLAG,
	"find": [Type.MAYBE, {"id": ID, "label": LABEL, "reward": MONEY}],
	"mishaps": [Type.LIST, _MISHAP, 500],
	"wear": [Type.LIST, {"id": ID, "label": LABEL, "before": SHARE, "after": SHARE}, 32],
	"medal": ID,
	"new_medal": FLAG,
	"best": FLAG,
	"story": MAYBE_TEXT,
	"request": [Type.MAYBE, {"text": TEXT, "done": FLAG}],
	"keepsake": [Type.MAYBE, _NAMED],
	"goals": [Type.LIST, {"text": TEXT, "reward": _REWARD}, 32],
	"finale": FLAG,
	"notices": [Type.LIST, NOTICE, 200],
}


## The company's view, with what [constant BOOKS] needs besides.
static func books_of(view: Dictionary) -> Dictionary:
	var besides := {"bill_count": view.bills.size(), "fete_is_on": view.fete.open, "bulletin": view}
	return view.merged(besides)
