@tool
@icon("../icons/player_2d.svg")
class_name SteelyardPlayer2D
extends SteelyardPiece2D
## Marks its parent as the player, and does for it what the proof lets a player do.
##
## Add it to your character's body, where the body's shape is. The level starts with the player there.
## Your script moves the body, and calls [method take], [method put], [method push] and [method use].

## The player has come onto another cell.
signal cell_changed(cell: Vector2i)
## The player has put items down, as a new pickup. Add your own art to it here.
signal dropped(pickup: SteelyardPickup2D)

## What the player carries. A level with no items needs none.
@export var inventory: SteelyardInventory
## Items that cannot be put down once they are carried, such as keys.
@export var keeps: Array[SteelyardItem] = []
## The physics layers of the pickups that [method put] makes.
@export_flags_2d_physics var drop_layer := 1

var _cell: Vector2i


func _physics_process(_delta: float) -> void:
	var from := _cell
	_cell = cell()
	if _cell == from:
		return
	cell_changed.emit(_cell)
	for piece in room.pieces_at(_cell):
		if not piece.covers(from) and piece._on_player_entered():
			break


## The cell that the player is on.
func cell() -> Vector2i:
	return cells().position


## Moves the parent so that the player is at a cell's centre.
func move_to(to: Vector2i) -> void:
	(get_parent() as Node2D).global_position += room.center_of(to) - global_position


## The pickups on the player's own cell, and then those on the free cells beside it.
func pickups_in_reach() -> Array[SteelyardPickup2D]:
	var found: Array[SteelyardPickup2D] = []
	for direction: Vector2i in [Vector2i.ZERO] + SteelyardRoom2D.Ground.DIRECTIONS.values():
		if not room.is_solid(cell() + direction):
			found.append_array(room.pieces_at(cell() + direction).filter(
				func(piece: Node) -> bool: return piece is SteelyardPickup2D
			))
	return found


## Takes up to [param count] from a pickup that is in reach, as far as they fit. Returns how many.
func take(pickup: SteelyardPickup2D, count := 1) -> int:
	if inventory == null or count < 1 or pickup not in pickups_in_reach():
		return 0
	var moved := inventory.take(pickup.item.name, mini(count, pickup.count)).moved
	pickup.count -= moved
	if pickup.count == 0:
		pickup.queue_free()
	return moved


## Puts items on the player's own cell, or on the next in a [param direction]. In a pit they are gone.
## Returns false, and changes nothing, if they are not carried or cannot go there.
func put(item: SteelyardItem, direction := Vector2i.ZERO, count := 1) -> bool:
	var to := cell() + direction
	if inventory == null or count < 1 or inventory.count(item.name) < count:
		return false
	if keeps.any(func(kept: SteelyardItem) -> bool: return kept and kept.name == item.name):
		return false
	if direction.length_squared() > 1 or not room.takes_items(to):
		return false
	inventory.put(item.name, count)
	var pickup := SteelyardPickup2D.new()
	pickup.name = item.name.to_pascal_case()
	pickup.item = item
	pickup.count = count
	pickup.collision_layer = drop_layer
	pickup.transform = room.global_transform.affine_inverse() * room.tiles.global_transform
	room.add_child(pickup, true)
	pickup._land(to, Vector2i.ZERO)
	dropped.emit(pickup)
	return true


## Pushes the block that is next to the player in a direction, and moves the player onto its cell.
## Returns false if there is none, or it cannot move.
func push(direction: Vector2i) -> bool:
	var from := cell()
	var to := from + direction
	if direction.length_squared() != 1 or not room.lets_through(from, direction):
		return false
	for piece in room.pieces_at(to):
		if piece is SteelyardBlock2D and (piece as SteelyardBlock2D).push(direction):
			move_to(to)
			return true
	return false


## Works a lever that the player stands on, or else unlocks a door beside the player. Returns whether it
## did either. Where there could be several, let the player choose the [param target].
func use(target: SteelyardMechanism2D = null) -> bool:
	for direction: Vector2i in [Vector2i.ZERO] + SteelyardRoom2D.Ground.DIRECTIONS.values():
		for piece in room.pieces_at(cell() + direction):
			if (target == null or piece == target) and _use(piece, direction):
				return true
	return false


func _use(piece: SteelyardPiece2D, direction: Vector2i) -> bool:
	if direction != Vector2i.ZERO:
		return piece is SteelyardDoor2D and piece.unlock(inventory)
	var lever := piece as SteelyardSwitch2D
	return lever and lever.activation == SteelyardSwitch2D.Activation.USE and lever.activate(inventory)


func _start() -> void:
	_cell = cell()
	for piece in room.pieces():
		if piece is SteelyardPickup2D and piece.is_node_ready():
			_pass_through(piece)


## Lets the parent walk over a pickup, whose body is there only to be weighed.
func _pass_through(pickup: SteelyardPickup2D) -> void:
	if get_parent() is PhysicsBody2D:
		pickup._body.add_collision_exception_with(get_parent())


func _has_art() -> bool:
	return super() or get_parent().get_children().any(
		func(node: Node) -> bool: return node is Sprite2D or node is AnimatedSprite2D or node is Polygon2D
	)


func _draw_picture(rect: Rect2) -> void:
	Pictures.player(self, rect)
