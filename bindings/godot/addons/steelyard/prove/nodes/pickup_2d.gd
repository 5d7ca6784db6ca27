@tool
@icon("../icons/pickup_2d.svg")
class_name SteelyardPickup2D
extends SteelyardThing2D
## Items that lie on a cell. The player can walk over them, take them and put them down again.
##
## With no art of its own, it shows the item's icon.

## What lies here. It must be in the catalog of the player's inventory.
@export var item: SteelyardItem:
	set(value):
		item = value
		_update()
## How many lie here.
@export_range(1, 100, 1, "or_greater") var count := 1:
	set(value):
		count = value
		_update()


func _get_configuration_warnings() -> PackedStringArray:
	return super() if item else PackedStringArray(["Set Item to what lies here."])


func _start() -> void:
	_add_weighed_body(0.5, 0)
	_update()
	if room.player:
		room.player._pass_through(self)


func _can_shift(from: Vector2i, direction: Vector2i) -> bool:
	return super(from, direction) and room.takes_items(from + direction)


func _update() -> void:
	if _weight:
		_weight.item = item
		_weight.count = count
	queue_redraw()
	update_configuration_warnings()


func _draw_picture(rect: Rect2) -> void:
	Pictures.pickup(self, rect, item.icon if item else null, item.weight if item else 0, count)
