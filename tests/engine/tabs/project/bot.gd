extends Node
## Wins 7 in 10 at strength 2. It takes a long time over an encounter called "slow".


func play(encounter: Dictionary) -> bool:
	if encounter.name == "slow":
		OS.delay_msec(2000)
	return randf() < 1 / (1 + pow(encounter.strength / 2, 8) * 3 / 7)
