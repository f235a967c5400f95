extends RefCounted
## Every message that a host and a guest may send, and the limits on them.

## KNOCK and REFUSED keep their numbers and shapes for good, so that any two versions can find out
## that they differ.
enum Kind {
	KNOCK,
	REFUSED,
	PULSE,
	JOIN,
	READY,
	SUGGEST,
	INPUT,
	RESEND,
	COMPANY,
	BOOKS,
	CREW,
	JOB,
	TICKS,
	END,
	REVIEW,
	RETURN,
}

const Type := preload("wire.gd").Type  # gdlint: ignore=constant-name
const Shapes := preload("company_shapes.gd")

## Raise this with any change to a shape or to what the simulation computes.
const REVISION := 5
const DEFAULT_PORT := 24680
const NAME_LETTERS := 16

const GUEST_MESSAGE_BYTES := 256
const HOST_MESSAGE_BYTES := 512 * 1024
## Rates are a second, with what may arrive at once after a stall.
const MESSAGE_RATE := 100
const MESSAGE_BURST := 1000
## The same for reliable messages, each of which costs its receiver far more.
const GUEST_REQUEST_RATE := 5
const GUEST_REQUEST_BURST := 40
const HOST_UPDATE_RATE := 40
const HOST_UPDATE_BURST := 400
## Also how long a seat is kept for a guest whose link has dropped.
const SILENCE_SECONDS := 30.0

## How many inputs or ticks may be on their way at once.
const WINDOW := 60
## These are sent over and over, so none is worth waiting for.
const UNRELIABLE: Array[Kind] = [Kind.PULSE, Kind.INPUT, Kind.TICKS]

const _NAME := [Type.TEXT, NAME_LETTERS]
const _VERSION := [Type.TEXT, 32]
## A secret between the host and one guest, which gets that guest their seat back.
const _TICKET := [Type.TEXT, 32]
const _FLAG := [Type.FLAG]
const _COUNT := [Type.WHOLE, 0, 0x7fffffff]
const _TICK := [Type.BYTES, 32]
const _SEAT := {
	"seat": [Type.WHOLE, 0, MowSim.SEATS - 1],
	"name": _NAME,
	"ready": _FLAG,
	"quiet": _FLAG,
}

## Nothing here names a seat, a dial or a sum: the host knows whose connection it came by.
const FROM_GUEST := {
	Kind.KNOCK: {"version": _VERSION, "code": [Type.TEXT, 16], "name": [Type.TEXT, 32]},
	Kind.PULSE: {},
	Kind.JOIN: {},
	Kind.READY: {"ready": _FLAG},
	Kind.SUGGEST: {"is_bill": _FLAG, "id": _COUNT},
	Kind.INPUT:
	{
		"feed": _COUNT,
		"next_tick": _COUNT,
		"first": _COUNT,
		"inputs": [Type.LIST, [Type.WHOLE, 0, MowInput.MASK], WINDOW],
	},
	Kind.RESEND: {"feed": _COUNT},
	Kind.RETURN: {"ticket": _TICKET, "ready": _FLAG, "awaits_review": _FLAG},
}
const FROM_HOST := {
	Kind.REFUSED: {"reason": [Type.ID], "version": _VERSION},
	Kind.PULSE: {},
	Kind.COMPANY: Shapes.FOUNDING,
	Kind.BOOKS: Shapes.BOOKS,
	Kind.CREW:
	{
		"seats": [Type.LIST, _SEAT, MowSim.SEATS],
		"yours": [Type.WHOLE, -1, MowSim.SEATS - 1],
		"ticket": _TICKET,
	},
	Kind.JOB: {"feed": _COUNT, "job": Shapes.JOB, "snapshot": [Type.BYTES, HOST_MESSAGE_BYTES]},
	Kind.TICKS: {"feed": _COUNT, "first": _COUNT, "ticks": [Type.LIST, _TICK, WINDOW]},
	Kind.END: {"feed": _COUNT, "first": _COUNT, "ticks": [Type.LIST, _TICK, WINDOW * 10]},
	Kind.REVIEW: Shapes.REVIEW,
}


static func version() -> String:
	return "%s-%d" % [ProjectSettings.get_setting("application/config/version"), REVISION]


## The real time. Limits and time-outs hold however slowly the game is running.
static func now() -> float:
	return Time.get_ticks_msec() / 1000.0
