extends RefCounted
## The parts of the company that guests are shown, as shapes for the wire.

const Type := preload("wire.gd").Type  # gdlint: ignore=constant-name

const FLAG := [Type.FLAG]
const ID := [Type.ID]
const COUNT := [Type.WHOLE, 0, 0x7fffffff]
const MONEY := [Type.WHOLE, -(1 << 50), 1 << 50]
const SHARE := [Type.REAL, 0.0, 1.0]
const LABEL := [Type.TEXT, 120]
const TEXT := {"text": [Type.TEXT, 400], "args": [Type.ARGUMENTS]}
const PRICE := {"amount": MONEY, "dial": [Type.MAYBE, TEXT]}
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
const _OFFER := {"id": COUNT, "household": ID, "client": LABEL, "street": LABEL, "price": MONEY}
const BOOKS := {
	"day": COUNT,
	"cash": MONEY,
	"in_job": FLAG,
	"bills": [Type.LIST, _BILL, MOST_BILLS],
	"bill_count": COUNT,
	"offers": [Type.LIST, _OFFER, 200],
}

const _PIECES := [Type.WHOLE, 0, DebrisScatter.MOST_OF_A_KIND]
const _MEASURE := [Type.REAL, 0.0, 100000.0]
const JOB := {
	"id": COUNT,
	"seed": COUNT,
	"garden": ID,
	"client": LABEL,
	"crew": [Type.WHOLE, 1, MowSim.SEATS],
	"price": MONEY,
	"area_m2": [Type.WHOLE, 0, Garden.MAX_AREA_M2],
	"grass": SHARE,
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
	"mower": {"deck_m": _MEASURE, "pace_mps": _MEASURE, "power": _MEASURE, "bag_l": _MEASURE},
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
	"abandoned": FLAG,
	"stars": _STARS,
	"won": FLAG,
	"quote": TEXT,
	"lines": [Type.LIST, {"text": TEXT, "met": FLAG, "stars": _STARS}, 12],
	"pay": MONEY,
	"tip": PRICE,
	"paid_day": COUNT,
	"late": FLAG,
	"find": [Type.MAYBE, {"id": ID, "label": LABEL, "reward": MONEY}],
	"mishaps": [Type.LIST, _MISHAP, 500],
	"wear": [Type.LIST, {"id": ID, "label": LABEL, "before": SHARE, "after": SHARE}, 8],
	"notices": [Type.LIST, NOTICE, 200],
}


## The company's view, with what [constant BOOKS] needs besides.
static func books_of(view: Dictionary) -> Dictionary:
	return view.merged({"bill_count": view.bills.size()})
