extends EngineTest

const MIX := {"money": "hard", "machine": "relaxed", "mishaps": "normal"}
const LABEL := "Custom: Money Hard · Machine Relaxed · Mishaps Normal"
const GOOD_JOB := {"seconds": 150.0, "engine_seconds": 140.0, "coverage": 0.99, "pulls": 3}

var difficulty: FairwayDifficulty
var company: MowingCompany
var views: Array[Dictionary] = []


func before_each() -> void:
	difficulty = add(FairwayDifficulty.new())
	company = add(MowingCompany.new())
	company.save_folder = OS.get_user_data_dir().path_join("saves-%d" % get_instance_id())
	company.attach(difficulty)
	company.changed.connect(views.append)


func test_a_company_learns_unless_told_otherwise() -> void:
	check(company.create_company("Green Thumbs", MIX).ok)
	check_eq(company.get_view().difficulty.director.policy, "learning")


func test_the_slot_and_the_guests_summary_carry_the_label() -> void:
	check(company.create_company("Green Thumbs", MIX, true, "band", 7).ok)
	check_eq(company.list_slots()[0].label, LABEL)
	check_eq(company.get_view().label, LABEL)
	check_eq(company.describe_dials(MIX).label, LABEL)
	check_eq(views[-1].upcoming.household.factor, 1.3)
	check_eq(difficulty.get_dial("machine", "wear"), 0.6)


func test_no_route_alters_the_dials_of_an_open_company() -> void:
	var other_game := difficulty.save_state()
	company.create_company("Locked", MIX, true, "band", 7)
	var before := company.get_view()
	expect_error("a mowing company is open")
	check(not difficulty.new_game({"money": "relaxed"}))
	expect_error("a mowing company is open")
	check(not difficulty.load_state(other_game))
	expect_error("already open")
	company.create_company("Other", {})
	expect_error("already open")
	company.attach(add(FairwayDifficulty.new()))
	difficulty.adaptive = false
	views[-1].dials.money = "relaxed"
	check_eq(company.get_view(), before)
	company.close_company()
	check(difficulty.new_game({}))


func test_a_job_is_an_encounter_on_the_shared_node() -> void:
	var encounters: Array[Dictionary] = []
	difficulty.encounter_started.connect(encounters.append)
	difficulty.encounter_ended.connect(encounters.append)
	company.create_company("Shared", {}, true, "steady", 7)
	var job := company.start_job(views[-1].offers[0].id)
	check_eq([job.garden, job.adaptive, views[-1].in_job], ["grandma", true, true])
	var review := company.finish_job(GOOD_JOB)
	check_eq([review.stars, review.pay], [5, job.price])
	check_eq([encounters[0].strength, encounters[1].won], [1.0, true])
	check_eq(views[-1].difficulty.director.policy, "steady")


func test_the_scene_mows_the_job_it_is_handed() -> void:
	company.create_company("Seam", {}, true, "band", 7)
	var sim := AutoMower.mow(company.start_job(views[-1].offers[0].id), "careful")
	var review := company.finish_job(sim.result(true))
	check(review.won, str(review.lines))
	check(review.wear[0].after < review.wear[0].before)


func test_a_reopened_company_is_as_it_was() -> void:
	company.create_company("[b]../Ünï 🌱[/b]", MIX, true, "band", 7)
	company.start_job(views[-1].offers[0].id)
	company.finish_job(GOOD_JOB.merged({"mishaps": ["car"]}))
	check(company.act(views[-1].end_day.id).ok)
	var before := company.get_view()
	company.start_job(before.offers[0].id)
	check(company.close_company().ok)
	check(not company.is_open())
	check_eq(company.list_slots()[0].name, "[b]../Ünï 🌱[/b]")
	check(company.open_company(before.slot).ok)
	check_eq(company.get_view(), before)


func test_what_a_player_may_try_is_answered_without_an_error() -> void:
	check_eq(company.create_company("  ", {}).notices[0].text, "Give the company a name.")
	check(not company.open_company("company-9").ok)
	company.create_company("Poor", {})
	var reply := company.act(views[-1].depot.next_stage.buy.id)
	check_eq([reply.ok, reply.notices[0].text], [false, views[-1].depot.next_stage.buy.why.text])


func test_misuse_names_the_fix_and_changes_nothing() -> void:
	expect_error("call create_company()")
	company.get_view()
	expect_error("there is no dial")
	company.create_company("Typo", {"mony": "hard"})
	expect_error("band, steady")
	company.create_company("Typo", {}, true, "stedy")
	check_eq(company.list_slots(), [])
	company.create_company("Misused", {})
	expect_error("call start_job()")
	company.finish_job(GOOD_JOB)
	expect_error("pass an id from get_view()")
	company.act("rob_bank")
	company.start_job(views[-1].offers[0].id)
	var before := company.get_view()
	expect_error("coverage: must be a number from 0 to 1")
	company.finish_job({"seconds": 1, "coverage": 99})
	check_eq(company.get_view(), before)


func test_a_refused_new_company_leaves_no_save() -> void:
	company.create_company("First", {})
	var second: MowingCompany = add(MowingCompany.new())
	second.save_folder = company.save_folder
	second.attach(difficulty)
	expect_error("a mowing company is open")
	second.create_company("Second", {})
	check_eq(company.list_slots().size(), 1)


func test_closing_in_a_job_keeps_the_damage_that_was_noted() -> void:
	company.create_company("Clumsy", {"mishaps": "hard"})
	company.start_job(views[-1].offers[0].id)
	company.note_job({"seconds": 30, "coverage": 0.2, "mishaps": ["car"], "fair": false})
	company.close_company()
	company.open_company(views[-1].slot)
	check_eq(views[-1].bills[0].owed, 91)


func test_the_phone_is_priced_for_the_crew() -> void:
	company.create_company("Crew", {})
	company.set_crew(2)
	var offer: Dictionary = views[-1].offers[0]
	check_eq([views[-1].crew, company.start_job(offer.id, 2).price], [2, offer.price])


func test_the_mowers_are_known_without_a_company() -> void:
	var alone: MowingCompany = add(MowingCompany.new())
	company.create_company("Mowers", {})
	check_eq(alone.get_mowers()[0], company.start_job(views[-1].offers[0].id).mower)


func test_a_failed_save_is_announced_and_holds_the_company_open() -> void:
	var failures: Array[Dictionary] = []
	company.save_failed.connect(failures.append)
	company.create_company("Blocked", {})
	var folder := company.save_folder
	DirAccess.rename_absolute(folder, folder + "-away")
	FileAccess.open(folder, FileAccess.WRITE).close()
	check(company.act("end_day").ok)
	check_eq(failures[0].args.name, "Blocked")
	check(not company.close_company().ok)
	DirAccess.remove_absolute(folder)
	DirAccess.rename_absolute(folder + "-away", folder)
	check_eq(company.list_slots()[0].day, 1)
	check(company.close_company().ok)
	check_eq(company.list_slots()[0].day, 2)


func test_freeing_the_node_in_a_job_lets_go_of_the_difficulty_node() -> void:
	company.create_company("Freed", {})
	company.start_job(views[-1].offers[0].id)
	company.free()
	difficulty.begin_encounter()
	check(difficulty.new_game({}))


func test_the_difficulty_node_may_be_freed_first() -> void:
	company.create_company("Orphan", {})
	company.start_job(views[-1].offers[0].id)
	difficulty.free()
	check_eq(company.finish_job(GOOD_JOB).stars, 5)
