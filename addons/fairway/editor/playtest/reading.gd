@tool
extends RichTextLabel
## Shows paragraphs from Python. They hold players' and designers' words, so none is markup.

const FairwayLook := preload("../look.gd")
const FairwayRecords := preload("../records.gd")
const COLORS: Dictionary[String, StringName] = {
	"heading": &"accent_color",
	"title": &"warning_color",
	"plain": &"font_color",
	"quiet": &"font_placeholder_color",
	"added": &"success_color",
	"removed": &"error_color",
}

@export var is_code: bool = false


func show_paragraphs(paragraphs: Array[FairwayRecords.FairwayParagraph]) -> void:
	clear()
	add_theme_constant_override(&"paragraph_separation", 0 if is_code else FairwayLook.scaled(5))
	for paragraph in paragraphs:
		var weight := &"bold" if paragraph.style in ["heading", "title"] else &"main"
		push_font(get_theme_font(&"source" if is_code else weight, &"EditorFonts"))
		push_color(FairwayLook.color(COLORS[paragraph.style]))
		add_text(paragraph.text)
		pop_all()
		newline()
	scroll_to_line(0)
