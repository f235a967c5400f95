extends EngineTest
## Freed memory goes back to the system. The campaign's soak shows what that does over sixty days.

const BLOCKS := 1000
const BLOCK_KB := 100


func test_memory_freed_between_blocks_still_in_use_is_given_back() -> void:
	var blocks: Array[PackedByteArray] = []
	for index in BLOCKS:
		var block := PackedByteArray()
		block.resize(BLOCK_KB * 1000)
		block.fill(1)
		blocks.append(block)
	for index in BLOCKS:
		if index % 10 != 9:
			blocks[index] = PackedByteArray()
	var before := _resident_kb()
	Heap.give_back()
	check(before - _resident_kb() > BLOCKS * BLOCK_KB / 2)


func _resident_kb() -> int:
	var pages := FileAccess.open("/proc/self/statm", FileAccess.READ).get_line().split(" ")
	return pages[1].to_int() * 4
