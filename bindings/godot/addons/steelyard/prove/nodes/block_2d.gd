@tool
@icon("../icons/block_2d.svg")
class_name SteelyardBlock2D
extends SteelyardThing2D
## A solid block that is pushed a cell at a time, and never carried.

## It has moved at once from one cell to another. Animate a child to show it sliding.
signal pushed(from: Vector2i, to: Vector2i)

## What it weighs on a pan.
@export_range(0, 100, 1, "or_greater") var weight := 10:
	set(value):
		weight = value
		if _weight:
			_weight.weight = value
		queue_redraw()


func is_solid(_cell: Vector2i) -> bool:
	return true


## Moves it a cell, and on over any ice and conveyors. Returns false if something is in the way.
## [method SteelyardPlayer2D.push] calls this.
func push(direction: Vector2i) -> bool:
	var from := cells().position
	if not _can_shift(from, direction):
		return false
	_land(from + direction, direction)
	pushed.emit(from, cells().position)
	return true


func _start() -> void:
	# It is a little narrower than its cell, so that it does not touch a pan that is beside it.
	_add_weighed_body(0.85, weight)


func _can_shift(from: Vector2i, direction: Vector2i) -> bool:
	return super(from, direction) and not (room.player and room.player.covers(from + direction))


func _fall(cell: Vector2i) -> void:
	for piece in room.pieces_at(cell):
		if piece is SteelyardPit2D:
			(piece as SteelyardPit2D)._on_block_fell(cell)
	super(cell)


func _draw_picture(rect: Rect2) -> void:
	Pictures.block(self, rect, weight)
