extends RefCounted
## Real values for the wire, from a real company.

const Protocol := preload("res://godot_project/coop/net/protocol.gd")
const Kind := Protocol.Kind  # gdlint: ignore=constant-name


## One of each message, by its kind. `backend` must be in the tree, with no company open.
static func messages(backend: CompanyBackend) -> Dictionary:
	backend.company.create_company("Sóley's 🌱 {day}", {"money": "hard"}, true, "band", 4)
	var job: Dictionary = backend.company.start_job(backend.view.offers[0].id, 4)
	var result := MowSim.new(job).result()
	var mishaps := ["window", "window", "car", "hose"]
	result.merge({"seconds": 200.0, "coverage": 0.96, "mishaps": mishaps}, true)
	var review: Dictionary = backend.company.finish_job(result)
	var seat := {"seat": 1, "name": "Zoë", "ready": true, "quiet": false}
	var ticks := {"feed": 3, "first": 900, "ticks": [PackedByteArray([10, 1, 2, 3, 4])]}
	return {
		Kind.KNOCK: {"version": Protocol.version(), "code": "K7M2QX", "name": "Zoë"},
		Kind.REFUSED: {"reason": "full", "version": Protocol.version()},
		Kind.PULSE: {},
		Kind.JOIN: {},
		Kind.READY: {"ready": true},
		Kind.SUGGEST: {"is_bill": true, "id": 300},
		Kind.INPUT: {"feed": 3, "next_tick": 900, "first": 880, "inputs": [0, 15, MowInput.MASK]},
		Kind.RESEND: {"feed": 3},
		Kind.RETURN: {"ticket": "0f1e", "ready": true, "awaits_review": false},
		Kind.COMPANY: backend.view.merged({"tables": backend.view.difficulty.tables}),
		Kind.BOOKS: backend.view,
		Kind.CREW: {"seats": [seat], "yours": 1, "ticket": "0f1e"},
		Kind.JOB: {"feed": 3, "job": job, "snapshot": PackedByteArray([1, 2, 3])},
		Kind.TICKS: ticks,
		Kind.END: ticks,
		Kind.REVIEW: review,
	}


static func shape_of(kind: Kind) -> Dictionary:
	return Protocol.FROM_HOST.merged(Protocol.FROM_GUEST)[kind]
