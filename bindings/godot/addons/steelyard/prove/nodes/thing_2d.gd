@tool
@abstract
class_name SteelyardThing2D
extends SteelyardPiece2D
## A piece that can be moved, and that weighs on a [SteelyardPan2D].

## It has gone into a pit, and is about to be freed.
signal fell

## The physics layers that it is on. A pan weighs it only if the pan's mask has one of them.
@export_flags_2d_physics var collision_layer := 1

var _body: StaticBody2D
var _weight: SteelyardWeight


## Adds the body that pans weigh, as a share of a cell's width.
func _add_weighed_body(share: float, weight: int) -> void:
	global_position = room.center_of(cells().position)
	var size := _cell_size() * share
	_body = _add_body(Rect2(-size / 2, size), collision_layer)
	_weight = SteelyardWeight.new()
	_weight.weight = weight
	_body.add_child(_weight)


func _can_shift(from: Vector2i, direction: Vector2i) -> bool:
	return room.can_shift(from, direction)


## Moves it to a cell, and then as far as ice and conveyors take it. Only what has a
## [param momentum] slides on ice.
func _land(cell: Vector2i, momentum: Vector2i) -> void:
	var seen: Dictionary[Vector4i, bool] = {}
	while not room.is_pit(cell):
		var way := room.drift_at(cell, momentum)
		var move := Vector4i(cell.x, cell.y, way.x, way.y)
		if way == Vector2i.ZERO or seen.has(move) or not _can_shift(cell, way):
			break
		seen[move] = true
		cell += way
		if momentum != Vector2i.ZERO:
			momentum = way
	global_position = room.center_of(cell)
	if room.is_pit(cell):
		_fall(cell)


func _fall(_cell: Vector2i) -> void:
	fell.emit()
	queue_free()
