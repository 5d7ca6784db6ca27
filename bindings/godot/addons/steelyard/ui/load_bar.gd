@tool
@icon("../icons/load_bar.svg")
class_name SteelyardLoadBar
extends Control
## Shows an inventory's load against its capacity, with the speed that results.
##
## The whole bar is the hard limit, and a notch marks the capacity. It uses the theme's font for a [Label].

const _Palette := preload("palette.gd")
const _BAR_HEIGHT := 12.0
const _STAMINA_HEIGHT := 4.0
const _GAP := 4.0

## The inventory to show.
@export var inventory: SteelyardInventory:
	set(value):
		inventory = value
		update_configuration_warnings()
## With this, a thin bar shows the stamina too, and the speed includes exhaustion.
@export var stamina: SteelyardStamina:
	set(value):
		stamina = value
		update_minimum_size()
## The text on the left. It is translated, and then [code]{load}[/code], [code]{capacity}[/code],
## [code]{limit}[/code] and [code]{speed}[/code] are filled in.
@export var load_text := "Load {load} / {capacity}"
## The same, on the right.
@export var speed_text := "Speed {speed}%"
## How many of the game's units of weight are shown as 1. Use 1000 to show grams as kilograms.
@export_range(1, 1000, 1, "or_greater") var units_per_shown := 1

@export_group("Colors")
## The bar up to the capacity.
@export var light_color := _Palette.GOOD
## The bar between the capacity and the limit.
@export var burdened_color := _Palette.NEAR
## The bar at the limit.
@export var full_color := _Palette.BAD
## The stamina's bar.
@export var stamina_color := _Palette.PLAIN
## The empty part of a bar.
@export var track_color := _Palette.TRACK

var _fill := 0.0
var _box := StyleBoxFlat.new()


func _process(delta: float) -> void:
	if is_visible_in_tree():
		_fill = lerpf(_fill, _share_of(_figures().load), 1.0 - exp(-14.0 * delta))
		if not Engine.is_editor_hint() or absf(_fill - _share_of(_figures().load)) > 0.001:
			queue_redraw()


func _draw() -> void:
	var font := get_theme_font(&"font", &"Label")
	var font_size := get_theme_font_size(&"font_size", &"Label")
	var color := get_theme_color(&"font_color", &"Label")
	var baseline := Vector2(0.0, font.get_ascent(font_size))
	draw_string(font, baseline, filled_in(load_text), HORIZONTAL_ALIGNMENT_LEFT, size.x, font_size, color)
	draw_string(font, baseline, filled_in(speed_text), HORIZONTAL_ALIGNMENT_RIGHT, size.x, font_size, color)

	var top := font.get_height(font_size) + _GAP
	var bar := Rect2(0.0, top, size.x, size.y - top - _stamina_space())
	var burden := inventory.burden if is_instance_valid(inventory) else Sy.BURDEN_LIGHT
	_draw_bar(bar, _fill, [light_color, burdened_color, full_color][burden])
	draw_rect(Rect2(size.x * _share_of(_figures().capacity) - 1.0, top - 2.0, 2.0, bar.size.y + 4.0), color)
	if is_instance_valid(stamina):
		var thin := Rect2(0.0, size.y - _STAMINA_HEIGHT, size.x, _STAMINA_HEIGHT)
		var thin_color := full_color if stamina.is_exhausted else stamina_color
		_draw_bar(thin, stamina.level / stamina.maximum, thin_color)


## Returns a text such as [member load_text] as it is shown now.
func filled_in(text: String) -> String:
	var figures := _figures()
	for key: String in figures:
		figures[key] = _shown(figures[key])
	var speed := inventory.speed if is_instance_valid(inventory) else 1.0
	figures.speed = roundi(100.0 * (stamina.speed if is_instance_valid(stamina) else speed))
	return atr(text).format(figures)


func _get_minimum_size() -> Vector2:
	var font_size := get_theme_font_size(&"font_size", &"Label")
	var line := get_theme_font(&"font", &"Label").get_height(font_size)
	return Vector2(14.0 * font_size, line + _GAP + _BAR_HEIGHT + _stamina_space())


func _get_configuration_warnings() -> PackedStringArray:
	return [] if inventory else ["A load bar needs an inventory to show."]


# In the editor there is no load, so the bar shows a sample.
func _figures() -> Dictionary:
	if Engine.is_editor_hint():
		return {"load": 60, "capacity": 100, "limit": 150}
	if not is_instance_valid(inventory):
		return {"load": 0, "capacity": 0, "limit": 0}
	return {
		"load": inventory.carried_weight,
		"capacity": inventory.total_capacity,
		"limit": inventory.hard_limit,
	}


func _shown(weight: int) -> String:
	if weight == Sy.NO_LIMIT:
		return "∞"
	return String.num(float(weight) / units_per_shown, 2).trim_suffix(".0")


func _share_of(weight: int) -> float:
	return minf(weight / maxf(_figures().limit, 1.0), 1.0)


func _stamina_space() -> float:
	return _STAMINA_HEIGHT + _GAP if is_instance_valid(stamina) else 0.0


func _draw_bar(rect: Rect2, share: float, color: Color) -> void:
	_box.set_corner_radius_all(4)
	_box.bg_color = track_color
	draw_style_box(_box, rect)
	if rect.size.x * share >= 1.0:
		_box.bg_color = color
		draw_style_box(_box, Rect2(rect.position, rect.size * Vector2(share, 1.0)))
