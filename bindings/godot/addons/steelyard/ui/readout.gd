@tool
@icon("../icons/readout.svg")
class_name SteelyardReadout
extends Control
## A pedestal's display: a dial or a beam, above a text such as "5 / 8".
##
## It follows the load as it bounces, and turns green once the scale is on. It gives no hidden weight away.
## Put it in a 2D scene or on a HUD. For a 3D scene, see [SteelyardReadout3D].

const _Face := preload("scale_face.gd")
const _Palette := preload("palette.gd")
const _STEEPEST_BEAM := 0.4

## The scale to show.
@export var source: SteelyardScale:
	set(value):
		source = value
		update_configuration_warnings()
## What it says while the scale waits for the avatar to leave. It is translated.
@export var step_off_text := "Step off"
## The colour of its plate.
@export var back_color := _Palette.BACK

## The text that it shows. Read-only.
var text: String:
	get:
		return _face.text

var _face := _Face.new(null, "")
var _level := 0.0
var _tilt := 0.0
var _box := StyleBoxFlat.new()


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	var before := [_face.text, _face.color, _face.is_beam]
	_face = _Face.new(source, atr(step_off_text))
	var is_swinging := absf(_level - _face.level) + absf(_tilt - _face.tilt) > 0.001
	_level = lerpf(_level, _face.level, 1.0 - exp(-10.0 * delta))
	_tilt = lerpf(_tilt, _face.tilt, 1.0 - exp(-10.0 * delta))
	if is_swinging or before != [_face.text, _face.color, _face.is_beam]:
		queue_redraw()


func _draw() -> void:
	var unit := minf(size.x / 12.0, size.y / 10.0)
	_box.bg_color = back_color
	_box.border_color = _face.color
	_box.set_border_width_all(roundi(unit / 4.0))
	_box.set_corner_radius_all(roundi(unit * 1.4))
	draw_style_box(_box, Rect2(Vector2.ZERO, size))

	var pivot := size / 2.0 + Vector2(0.0, unit * 0.6)
	if _face.is_beam:
		_draw_beam(pivot - Vector2(0.0, unit * 2.4), unit)
	else:
		_draw_dial(pivot, unit)
	var font := get_theme_font(&"font", &"Label")
	var font_size := roundi(unit * 2.2)
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	font_size = maxi(1, floori(font_size * minf(1.0, (size.x - unit) / maxf(width, 1.0))))
	var baseline := Vector2(0.0, pivot.y + unit * 3.2)
	draw_string(font, baseline, text, HORIZONTAL_ALIGNMENT_CENTER, size.x, font_size, _Palette.TEXT)


func _get_minimum_size() -> Vector2:
	return Vector2(96, 80)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if source else ["A readout needs a scale as its source."]


func _draw_dial(pivot: Vector2, unit: float) -> void:
	var angle := PI + PI * _level
	draw_arc(pivot, unit * 3.9, PI, TAU, 32, _Palette.TRACK, unit * 0.8, true)
	if _level > 0.005:
		draw_arc(pivot, unit * 3.9, PI, angle, 32, _face.color, unit * 0.8, true)
	draw_line(pivot, pivot + Vector2.from_angle(angle) * unit * 3.0, _Palette.TEXT, unit * 0.25, true)
	draw_circle(pivot, unit * 0.5, _Palette.TEXT, true, -1.0, true)


func _draw_beam(pivot: Vector2, unit: float) -> void:
	var arm := Vector2.from_angle(-_tilt * _STEEPEST_BEAM) * unit * 3.4
	draw_line(pivot, pivot + Vector2(0.0, unit * 2.8), _Palette.TRACK, unit * 0.5, true)
	draw_line(pivot - arm, pivot + arm, _Palette.TEXT, unit * 0.3, true)
	for end: Vector2 in [pivot - arm, pivot + arm]:
		draw_arc(end, unit, 0.0, PI, 16, _face.color, unit * 0.5, true)
