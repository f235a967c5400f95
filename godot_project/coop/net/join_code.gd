extends RefCounted
## The code that lets a guest in. It leaves out letters and digits that are easily confused.

const LETTERS := "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
const LENGTH := 6


static func make() -> String:
	var code := ""
	for byte in Crypto.new().generate_random_bytes(LENGTH):
		code += LETTERS[byte % LETTERS.length()]
	return code


static func shown(code: String) -> String:
	return code.insert(LENGTH / 2, "-")


## A code as it was typed or pasted, in any case and with or without its dash.
static func read(typed: String) -> String:
	return typed.strip_edges().remove_chars(" -–").to_upper()
