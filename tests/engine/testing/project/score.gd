extends Node

var points := 3
