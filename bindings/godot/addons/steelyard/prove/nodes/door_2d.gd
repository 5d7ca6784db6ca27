@tool
@icon("../icons/door_2d.svg")
class_name SteelyardDoor2D
extends SteelyardMechanism2D
## A door that is open while its scales and switches are on, and that may need a key first.
##
## It does not close on the player, a block or a pickup. Each of its cells is a doorway of its own.

## It has opened, and can be walked through.
signal opened
## It has closed in every cell.
signal closed
## The player has spent its key.
signal unlocked

## It stays shut until the player spends one of these beside it, with [method SteelyardPlayer2D.use].
@export var key: SteelyardItem:
	set(value):
		key = value
		queue_redraw()
## Whether the player can put items in the doorway, to hold it open.
@export var can_be_wedged := false
## The physics layers that it is on while it is closed.
@export_flags_2d_physics var collision_layer := 1

## Whether any of its cells can be entered now.
var is_open := false
## Whether its [member key] has been spent.
var is_unlocked := false

var _leaves: Dictionary[Vector2i, StaticBody2D] = {}
var _open_cells: Dictionary[Vector2i, bool] = {}
var _has_ticked := false


func _physics_process(_delta: float) -> void:
	var is_released := is_powered() and (key == null or is_unlocked)
	for cell in _leaves:
		var was_open := _open_cells.has(cell)
		if was_open != (is_released or (was_open or not _has_ticked) and _is_occupied(cell)):
			_set_open(cell, not was_open)
	_has_ticked = true
	if is_open == _open_cells.is_empty():
		is_open = not is_open
		(opened if is_open else closed).emit()


func is_solid(cell: Vector2i) -> bool:
	return not _open_cells.has(cell)


## Spends the [member key] from an inventory. Returns false if that has none, or nothing is locked.
func unlock(inventory: SteelyardInventory) -> bool:
	if key == null or is_unlocked or inventory == null or inventory.count(key.name) == 0:
		return false
	inventory.put(key.name, 1)
	is_unlocked = true
	queue_redraw()
	unlocked.emit()
	return true


func _start() -> void:
	_leaves = _add_cell_bodies(collision_layer)


func _set_open(cell: Vector2i, open: bool) -> void:
	_leaves[cell].collision_layer = 0 if open else collision_layer
	if open:
		_open_cells[cell] = true
	else:
		_open_cells.erase(cell)
	queue_redraw()


func _is_occupied(cell: Vector2i) -> bool:
	if room.player:
		# A body that is partly in the doorway counts, so that the door never closes on it.
		var apart := room.tiles.to_local(room.player.global_position) - room.tiles.map_to_local(cell)
		var in_cells := (apart / _cell_size()).abs()
		if maxf(in_cells.x, in_cells.y) < 0.9:
			return true
	return room.pieces_at(cell).any(func(piece: Node) -> bool: return piece is SteelyardThing2D)


func _draw_picture(rect: Rect2) -> void:
	for offset in _offsets():
		var open := _open_cells.has(cells().position + offset) if _leaves else false
		var leaf := Rect2(rect.position + Vector2(offset) * _cell_size(), _cell_size())
		Pictures.door(self, leaf, open, key != null and not is_unlocked)
