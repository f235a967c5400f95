# gdlint: disable=max-line-length
extends RefCounted
## Why a visit ended or never began, in words that say what to do about it.

const Protocol := preload("../net/protocol.gd")

const _REASONS := {
	"code": "That is not this game's join code. Ask the host to read it out again.",
	"guesses": "Too many wrong codes. Wait a minute, then try again.",
	"version":
	"The host has another version of Fairway: {theirs}, and yours is {yours}. You both need the same one.",
	"full": "The crew is full: four players at most.",
	"removed": "The host has removed you from the crew.",
	"unreachable":
	"Nobody answered at that address. Check it, and that the host has started hosting and its UDP port is open.",
	"unknown_name": "No computer of that name was found. Check the address.",
	"no_ipv6": "This copy of Fairway cannot reach an IPv6 address. Ask the host for an IPv4 one.",
	"left": "The host has closed the game. If it is still on, choose Join a friend to go back in.",
	"lost":
	"The connection to the host was lost. If the game is still on, choose Join a friend to go back in.",
	"nonsense": "The host sent something that this game cannot use, so you have left.",
}


static func say(reason: String, host_version: String) -> String:
	var words := String(TranslationServer.translate(_REASONS.get(reason, _REASONS.nonsense)))
	return words.format({"yours": Protocol.version(), "theirs": host_version})
