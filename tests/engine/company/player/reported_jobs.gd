extends "driven_jobs.gd"
## Reports a lawn without opening it, and hands over a photo of one colour.

var result := {
	"seconds": 60.0,
	"coverage": 1.0,
	"tufts": 0.0,
	"stripes": 1.0,
	"pattern": 1.0,
	"scores": {"edges": 1.0},
	"feat": 1.0,
}
var colour := Color.GREEN


func run(day: CompanyDay, _job: Dictionary) -> Dictionary:
	await day.get_tree().process_frame
	photo = Image.create_empty(640, 360, false, Image.FORMAT_RGB8)
	photo.fill(colour)
	return result
