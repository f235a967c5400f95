extends EngineTest
## The base of the tests that play the company's screens: a player, and no saves to begin with.

const Owner := preload("player/owner.gd")
const ReportedJobs := preload("player/reported_jobs.gd")
const SAVES := "user://companies"
const SAMPLE := "res://tests/samples/companies/format-1.json"
const ROOMS: Array[String] = [
	"phone", "diary", "shed", "shop", "self", "bills", "ledger", "clients", "album", "depot"
]
const _BILL := """{"id": %d, "kind": "repair", "title": {"text": "Cut hose", "args": {}},
	"price": {"amount": 13, "base": 10, "factor": 1.3, "dial": "mishaps"},
	"owed": 13, "due_day": 30, "instalment": 0},"""

var player: Owner


func before_each() -> void:
	DirAccess.make_dir_recursive_absolute(SAVES)
	_empty(SAVES)
	player = add(Owner.new())
	await player.launch()


func after_each() -> void:
	check_eq(player.problems, [])
	for key: String in Settings.DEFAULTS:
		Settings.set_value(key, Settings.DEFAULTS[key])


func write_save(file: String, text: String) -> void:
	FileAccess.open(SAVES.path_join(file), FileAccess.WRITE).store_string(text)


## Opens the sample company, on day 16 of a Hard game, with a windfall in its books.
func open_sample(windfall := 0, more_bills := 0) -> void:
	var text := FileAccess.get_file_as_string(SAMPLE)
	var bills := ""
	for id in more_bills:
		bills += _BILL % (1000 + id)
	text = RegEx.create_from_string(r'("bills":\s*\[)').sub(text, "$1" + bills)
	text = RegEx.create_from_string(r'"last_id":\s*\d+').sub(text, '"last_id": 9999')
	for key: String in ["cash", "opening"]:
		var found := RegEx.create_from_string('"%s":\\s*(\\d+)' % key).search(text)
		var sum := int(found.get_string(1)) + windfall
		text = text.left(found.get_start(1)) + str(sum) + text.substr(found.get_end(1))
	write_save("1.json", text)
	await player.continue_company()


## From here on, each job ends at once with a fine lawn, for tests of what comes after one.
func skip_the_mowing() -> void:
	player.jobs = ReportedJobs.new()
	player.day.job_runner = player.jobs


## The sample company with the whole depot, every tool and the apprentice.
func open_a_grown_company() -> void:
	await open_sample(200_000)
	skip_the_mowing()
	var company := player.day.backend.company
	while player.view.depot.next_stage:
		company.act(player.view.depot.next_stage.buy.id)
	for action: String in ["hire", "end_day"] + player.view.tools.map(_buying):
		company.act(action)
	await player.settle()


## The buttons that turn the open room's pages.
func page_buttons() -> Array:
	var pages := player.named("Pages")
	return pages.get_children() if pages is PageButtons else []


func check_sees(text: String) -> void:
	check(player.sees(text), "“%s” is not among %s" % [text, player.texts()])


func _buying(kit: Dictionary) -> String:
	return "buy_tool/" + kit.id


func _empty(folder: String) -> void:
	var inside := DirAccess.open(folder)
	inside.include_hidden = true
	for inner in inside.get_directories():
		_empty(folder.path_join(inner))
	for entry in inside.get_files() + inside.get_directories():
		inside.remove(entry)
