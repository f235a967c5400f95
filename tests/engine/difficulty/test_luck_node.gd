extends EngineTest


func test_a_drop_never_waits_past_the_guarantee() -> void:
	var luck: FairwayLuck = add(FairwayLuck.new())
	luck.chance = 0.0
	luck.guarantee = 4
	luck.set_seed(7)
	var longest := 0
	for attempt in 200:
		check_near(luck.get_next_chance(), luck.misses / 3.0)
		check_eq(luck.roll(), luck.misses == 0)
		longest = maxi(longest, luck.misses)
	check_eq(longest, 3)


func test_a_bad_chance_is_refused() -> void:
	var luck: FairwayLuck = add(FairwayLuck.new())
	expect_error("must be a number from 0 to 1")
	luck.chance = 25.0
	check_eq(luck.chance, 0.1)


func test_a_seed_and_its_negative_roll_differently() -> void:
	var rolls: Array[Array] = []
	for chosen: int in [5, -5, 5]:
		var luck: FairwayLuck = add(FairwayLuck.new())
		luck.set_seed(chosen)
		rolls.append(range(60).map(func(_number: int) -> bool: return luck.roll()))
	check(rolls[0] != rolls[1])
	check_eq(rolls[0], rolls[2])
