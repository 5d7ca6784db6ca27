@tool
extends Node2D
## Draws a person who stands on the origin.

const _SKIN := Color("f0c29a")
const _DARK := Color("33283c")
const _TROUSERS := Color("7a5648")

@export var coat := Color("5f8fd0")
@export var hat := Color("c9564f")

## How fast it walks to the right, in pixels a second.
var pace := 0.0
## How far it stoops, from 0 to 1.
var stoop := 0.0
var has_arms_raised := false
var is_working := false

var _phase := 0.0
var _facing := 1.0
var _coat_box := StyleBoxFlat.new()


func _process(delta: float) -> void:
	if absf(pace) > 1.0:
		_facing = signf(pace)
	_phase += delta * (7.0 if is_working else sqrt(absf(pace)) * 0.9)
	if not Engine.is_editor_hint():
		queue_redraw()


func _draw() -> void:
	var swing := sin(_phase) if absf(pace) > 1.0 else 0.0
	var work := sin(_phase) if is_working else 0.0
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(1.0, 0.2))
	draw_circle(Vector2.ZERO, 17.0, Color(0, 0, 0, 0.22))
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(_facing, 1.0))
	for side: float in [-1.0, 1.0]:
		var foot := Vector2(side * (4.0 + stoop * 4.0 - swing * 9.0), -3.0)
		_draw_limb(Vector2(side * 4.0, -20.0), foot, _TROUSERS)

	var hips := Vector2(0.0, -18.0 + stoop * 6.0 - absf(swing) * 2.0)
	draw_set_transform(hips, _facing * (stoop * 0.12 + work * 0.1), Vector2(_facing, 1.0))
	_coat_box.bg_color = coat
	_coat_box.set_corner_radius_all(9)
	draw_style_box(_coat_box, Rect2(-12, -29, 24, 32))
	draw_rect(Rect2(-12, -9, 24, 4), _DARK)
	draw_circle(Vector2(1, -38), 11.0, _SKIN, true, -1.0, true)
	draw_circle(Vector2(6, -38), 1.5, _DARK, true, -1.0, true)
	draw_arc(Vector2(1, -42), 5.5, PI, TAU, 16, hat, 11.0, true)
	_draw_limb(Vector2(-9, -43), Vector2(14, -43), hat, 4.0)
	var hand := Vector2(swing * 9.0, -7.0)
	if has_arms_raised:
		hand = Vector2(-12, -52)
	elif is_working:
		hand = Vector2(15.0, -18.0 + work * 7.0)
	_draw_limb(Vector2(-2, -23), hand, coat.darkened(0.22))
	draw_circle(hand, 3.8, _SKIN, true, -1.0, true)


func _draw_limb(from: Vector2, to: Vector2, color: Color, width := 6.5) -> void:
	draw_line(from, to, color, width, true)
	for end: Vector2 in [from, to]:
		draw_circle(end, width / 2.0, color, true, -1.0, true)
