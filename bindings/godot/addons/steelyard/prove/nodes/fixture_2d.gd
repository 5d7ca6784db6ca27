@tool
@abstract
class_name SteelyardFixture2D
extends SteelyardPiece2D
## A piece that stays where it is, and may cover several cells.

## Its width and height, in cells. Set it before the piece enters a running game.
@export var size := Vector2i.ONE:
	set(value):
		size = value.maxi(1)
		queue_redraw()


func size_in_cells() -> Vector2i:
	return size


## Each of its cells, counted from its top left one.
func _offsets() -> Array[Vector2i]:
	var offsets: Array[Vector2i] = []
	for y in size.y:
		for x in size.x:
			offsets.append(Vector2i(x, y))
	return offsets


## Adds a body on each of its cells.
func _add_cell_bodies(layer: int) -> Dictionary[Vector2i, StaticBody2D]:
	var bodies: Dictionary[Vector2i, StaticBody2D] = {}
	for offset in _offsets():
		var rect := Rect2(_local_rect().position + Vector2(offset) * _cell_size(), _cell_size())
		bodies[cells().position + offset] = _add_body(rect, layer)
	return bodies
