@tool
extends RefCounted
## The plain pictures of pieces that have no art. The editor draws traces with them too.

const INK := Color("1d2029")
const GOLD := Color("f2b84b")
const STONE := Color("8d97ab")
const WOOD := Color("a9703f")
const GREEN := Color("6fd08c")
const BLUE := Color("5fb2f2")
const VIOLET := Color("b592f0")


static func player(on: CanvasItem, rect: Rect2) -> void:
	var unit := _unit(rect)
	var center := rect.get_center()
	on.draw_circle(center, unit * 0.38, INK)
	on.draw_circle(center, unit * 0.32, BLUE)
	for side: int in [-1, 1]:
		on.draw_circle(center + Vector2(side * 0.12, -0.05) * unit, unit * 0.055, INK)


static func block(on: CanvasItem, rect: Rect2, weight: int) -> void:
	var unit := _unit(rect)
	on.draw_rect(rect.grow(-unit * 0.06), INK)
	on.draw_rect(rect.grow(-unit * 0.11), STONE.darkened(0.2))
	on.draw_rect(rect.grow(-unit * 0.19), STONE.lightened(0.2))
	text(on, rect.get_center(), str(weight), unit * 0.4, INK)


static func pickup(on: CanvasItem, rect: Rect2, icon: Texture2D, weight: int, count: int) -> void:
	var unit := _unit(rect)
	var center := rect.get_center()
	if icon:
		var size := icon.get_size() * unit * 0.7 / maxf(icon.get_width(), icon.get_height())
		on.draw_texture_rect(icon, Rect2(center - size / 2, size), false)
	else:
		on.draw_circle(center, unit * 0.31, INK)
		on.draw_circle(center, unit * 0.26, GOLD)
		text(on, center, str(weight), unit * 0.34, INK)
	if count > 1:
		var corner := center + Vector2(0.28, 0.28) * unit
		on.draw_circle(corner, unit * 0.2, INK)
		text(on, corner, "×%d" % count, unit * 0.24, Color.WHITE)


static func door(on: CanvasItem, rect: Rect2, is_open: bool, is_locked: bool) -> void:
	var unit := _unit(rect)
	if is_open:
		on.draw_rect(rect.grow(-unit * 0.06), WOOD, false, unit * 0.08)
		return
	on.draw_rect(rect, WOOD.darkened(0.5))
	for plank in 3:
		var part := Rect2(rect.position + rect.size * Vector2(plank / 3.0, 0), rect.size / Vector2(3, 1))
		on.draw_rect(part.grow(-unit * 0.035), WOOD)
	if is_locked:
		on.draw_circle(rect.get_center(), unit * 0.2, GOLD)
		on.draw_circle(rect.get_center(), unit * 0.08, INK)


static func pit(on: CanvasItem, rect: Rect2) -> void:
	on.draw_rect(rect, INK)
	on.draw_rect(rect.grow(-2), Color("08090d"))


static func filled_pit(on: CanvasItem, rect: Rect2) -> void:
	on.draw_rect(rect.grow(-_unit(rect) * 0.06), STONE.darkened(0.4))


static func goal(on: CanvasItem, rect: Rect2) -> void:
	var unit := _unit(rect)
	var foot := rect.get_center() + Vector2(-0.18, 0.32) * unit
	on.draw_rect(rect, Color(GREEN, 0.22))
	on.draw_line(foot, foot + Vector2(0, -0.64) * unit, Color.WHITE, unit * 0.06)
	var flag := PackedVector2Array()
	for corner: Vector2 in [Vector2(0.03, -0.64), Vector2(0.48, -0.46), Vector2(0.03, -0.28)]:
		flag.append(foot + corner * unit)
	on.draw_colored_polygon(flag, GREEN)


static func switch(on: CanvasItem, rect: Rect2, is_on: bool, is_lever: bool) -> void:
	var unit := _unit(rect)
	var color := GREEN if is_on else GOLD
	if not is_lever:
		on.draw_rect(rect.grow(-unit * 0.15), Color(color, 0.3))
		on.draw_rect(rect.grow(-unit * 0.15), color, false, unit * 0.05)
		return
	var pivot := rect.get_center() + Vector2(0, 0.2) * unit
	var knob := pivot + Vector2(0.2 if is_on else -0.2, -0.4) * unit
	on.draw_line(pivot, knob, STONE.lightened(0.3), unit * 0.08)
	on.draw_rect(Rect2(pivot - Vector2(0.25, 0.04) * unit, Vector2(0.5, 0.16) * unit), STONE)
	on.draw_circle(knob, unit * 0.12, color)


static func teleporter(on: CanvasItem, rect: Rect2) -> void:
	var unit := _unit(rect)
	on.draw_rect(rect, Color(VIOLET, 0.18))
	for radius: float in [0.16, 0.33]:
		on.draw_circle(rect.get_center(), unit * radius, VIOLET, false, unit * 0.06)


## Draws centred text. It is drawn large and scaled down, so that it stays sharp when zoomed in.
static func text(on: CanvasItem, center: Vector2, words: String, height: float, color: Color) -> void:
	const SIZE := 32
	var font := ThemeDB.fallback_font
	var width := font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, SIZE).x
	on.draw_set_transform(center, 0, Vector2.ONE * height / SIZE)
	on.draw_string(font, Vector2(-width / 2, SIZE * 0.36), words, HORIZONTAL_ALIGNMENT_LEFT, -1, SIZE, color)
	on.draw_set_transform(Vector2.ZERO)


static func _unit(rect: Rect2) -> float:
	return minf(rect.size.x, rect.size.y)
