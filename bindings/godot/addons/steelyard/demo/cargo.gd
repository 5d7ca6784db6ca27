@tool
extends RigidBody2D
## An item that lies in the cellar. Its picture and its shape are the item's icon.

@export var item: SteelyardItem


func _ready() -> void:
	if item == null or Engine.is_editor_hint():
		return
	var box := RectangleShape2D.new()
	box.size = item.icon.get_size()
	$Shape.shape = box
	$Weight.item = item


func _draw() -> void:
	if item:
		draw_item(self, item, Vector2.ZERO)


## Draws an item about a point, with its weight on a tag.
static func draw_item(canvas: CanvasItem, shown: SteelyardItem, middle: Vector2) -> void:
	canvas.draw_texture(shown.icon, middle - shown.icon.get_size() / 2.0)
	canvas.draw_circle(middle + Vector2(0, 2), 9.5, Color("fbeed6"), true, -1.0, true)
	var font := ThemeDB.fallback_font
	var baseline := middle + Vector2(-10, 7)
	var ink := Color("33283c")
	canvas.draw_string(font, baseline, str(shown.weight), HORIZONTAL_ALIGNMENT_CENTER, 20, 14, ink)
