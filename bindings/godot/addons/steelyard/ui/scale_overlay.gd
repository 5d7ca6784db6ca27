@icon("../icons/scale_overlay.svg")
class_name SteelyardScaleOverlay
extends CanvasLayer
## For debugging: labels every body that is on a pan with its weight, and lists them by pan.
##
## Add one anywhere in a 2D or 3D scene, and toggle [member CanvasLayer.visible]. It shows hidden weights too.
## A body with no label is on no pan: check that it has a [SteelyardWeight], and that the pan's mask has its
## layer.

const _Palette := preload("palette.gd")
const _FONT_SIZE := 13
const _MARGIN := Vector2(5, 2)

var _canvas := Control.new()


func _init() -> void:
	layer = 100
	_canvas.mouse_filter = Control.MOUSE_FILTER_IGNORE
	_canvas.set_anchors_preset(Control.PRESET_FULL_RECT)
	_canvas.draw.connect(_draw_labels)
	add_child(_canvas, false, INTERNAL_MODE_BACK)


func _process(_delta: float) -> void:
	if visible:
		_canvas.queue_redraw()


## Returns the list that it shows: each pan that has anything on it, and then a line for each of those bodies.
func lines() -> PackedStringArray:
	var by_pan := {}
	for row in SteelyardScales.entries():
		var line := "  %s: %s" % [row.weight.get_parent().name, _summary_of(row.entry)]
		by_pan.get_or_add(row.pan, [str(row.pan.name)]).append(line)
	var all := PackedStringArray()
	for pan: Node in by_pan:
		all.append_array(by_pan[pan])
	return all


static func _summary_of(entry: SyPanEntry) -> String:
	var parts := PackedStringArray([str(entry.weight) + (" + %d" % entry.load if entry.load > 0 else "")])
	if entry.is_refused:
		parts.append("refused")
	if entry.straddles:
		parts.append("straddles")
	if entry.is_moving:
		parts.append("moving")
	return ", ".join(parts)


func _draw_labels() -> void:
	var camera := get_viewport().get_camera_3d()
	for row in SteelyardScales.entries():
		var body: Node = row.weight.get_parent()
		if body.get_viewport() != get_viewport():
			continue
		var color := _Palette.BAD if row.entry.is_refused or row.entry.straddles else _Palette.GOOD
		if body is Node2D:
			_draw_label(_summary_of(row.entry), body.get_global_transform_with_canvas().origin, 0.5, color)
		elif camera and not camera.is_position_behind(body.global_position):
			_draw_label(_summary_of(row.entry), camera.unproject_position(body.global_position), 0.5, color)
	var list := lines()
	_draw_label("\n".join(list) if list else "Nothing is on a pan.", Vector2(16, 16), 0.0, _Palette.TEXT)


# An anchor of 0 puts the label's corner at the point, and 0.5 its middle.
func _draw_label(text: String, point: Vector2, anchor: float, color: Color) -> void:
	var font := ThemeDB.fallback_font
	var size := font.get_multiline_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, _FONT_SIZE)
	var corner := (point - size * anchor).round()
	_canvas.draw_rect(Rect2(corner - _MARGIN, size + _MARGIN * 2.0), Color(_Palette.BACK, 0.85))
	var baseline := corner + Vector2(0.0, font.get_ascent(_FONT_SIZE))
	_canvas.draw_multiline_string(font, baseline, text, HORIZONTAL_ALIGNMENT_LEFT, -1, _FONT_SIZE, -1, color)
