@tool
@icon("../icons/pit_2d.svg")
class_name SteelyardPit2D
extends SteelyardFixture2D
## A hole. The player cannot walk into it, and what is put or pushed into it is gone.

## A block has filled one of its cells.
signal filled(cell: Vector2i)

## Whether the first block to enter each cell leaves floor there.
@export var fills := false
## The physics layers on which it stops bodies.
@export_flags_2d_physics var collision_layer := 1

var _holes: Dictionary[Vector2i, StaticBody2D] = {}
var _filled: Dictionary[Vector2i, bool] = {}


## A cell that has been filled is no longer a part of it.
func covers(cell: Vector2i) -> bool:
	return super(cell) and not _filled.has(cell)


func _start() -> void:
	_holes = _add_cell_bodies(collision_layer)


func _on_block_fell(cell: Vector2i) -> void:
	if fills:
		_filled[cell] = true
		_holes[cell].collision_layer = 0
		queue_redraw()
		filled.emit(cell)


func _draw_picture(rect: Rect2) -> void:
	Pictures.pit(self, rect)
	for cell in _filled:
		var offset := Vector2(cell - cells().position) * _cell_size()
		Pictures.filled_pit(self, Rect2(rect.position + offset, _cell_size()))
