extends RefCounted
## Where a host is, as people write it: "192.168.1.20", "shed.example:5000" or "[fd00::1]:5000".

const Protocol := preload("protocol.gd")

const EVERYWHERE := "*"
const LOOPBACK := "127.0.0.1"
const FIRST_PORT := 1024
const LAST_PORT := 65535

const _FORM := r"^(?:\[(?<v6>[\da-f:.]+)\]|(?<name>[\w.-]+))(?::(?<port>\d+))?$"


class Place:
	var host: String
	var port: int

	func _init(of_host: String, at_port: int) -> void:
		host = of_host
		port = at_port


## Null if the text is no address.
static func parse(typed: String) -> Place:
	var text := typed.strip_edges().to_lower()
	var found := RegEx.create_from_string(_FORM).search(
		"[%s]" % text if text.count(":") > 1 and not text.begins_with("[") else text
	)
	if not found:
		return null
	var host := found.get_string("v6") + found.get_string("name")
	var digits := found.get_string("port")
	var port := parse_port(digits) if digits else Protocol.DEFAULT_PORT
	var is_name := ":" not in host and not host.remove_chars(".").is_valid_int()
	return Place.new(host, port) if port and (is_name or _is_ip(host)) else null


## The port, or 0 if the text is not one that a game may use.
static func parse_port(typed: String) -> int:
	var text := typed.strip_edges()
	var port := text.to_int() if text.length() <= 5 and text.is_valid_int() else 0
	return port if port >= FIRST_PORT and port <= LAST_PORT else 0


static func join(ip: String, port: int) -> String:
	return ("[%s]:%d" if ":" in ip else "%s:%d") % [ip, port]


## This computer's IPv4 addresses on its networks, a home network's first. Nobody else is asked.
static func of_this_computer() -> Array[String]:
	var addresses: Array[String] = []
	for ip in IP.get_local_addresses():
		if ip.begins_with("192.168."):
			addresses.push_front(ip)
		elif not (":" in ip or ip.begins_with("127.") or ip.begins_with("169.254.")):
			addresses.append(ip)
	return addresses


static func _is_ip(host: String) -> bool:
	var longest := RegEx.create_from_string(r"[\da-f]{5}").search(host)
	return not longest and host.is_valid_ip_address()
