@tool
@abstract
class_name SteelyardPiece2D
extends Node2D
## Something that stands on the cells of a [SteelyardRoom2D].
##
## A piece's position is the centre of its cells. It makes any physics body that it needs, so give it
## no collision shape. It draws a plain picture of itself until it has a child that draws, such as a
## [Sprite2D].

const Pictures := preload("pictures.gd")

## The room that it is below, while it is in the tree. A piece does nothing without one.
var room: SteelyardRoom2D


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			var above := get_parent()
			while above and above is not SteelyardRoom2D:
				above = above.get_parent()
			room = above
			set_notify_local_transform(true)
			if room:
				room._note_position(self)
		NOTIFICATION_LOCAL_TRANSFORM_CHANGED:
			if room:
				room._note_position(self)
		NOTIFICATION_EXIT_TREE:
			if room:
				room._remove(self)
			room = null
		NOTIFICATION_READY:
			if Engine.is_editor_hint():
				set_physics_process(false)
			elif room and room.tiles:
				_start()
			else:
				set_physics_process(false)
				push_error("%s must be below a SteelyardRoom2D that has tiles." % get_path())
		NOTIFICATION_CHILD_ORDER_CHANGED:
			queue_redraw()
		NOTIFICATION_DRAW:
			if not _has_art():
				_draw_picture(_local_rect())


func _get_configuration_warnings() -> PackedStringArray:
	if room or owner == null:
		return []
	return ["It works only below a SteelyardRoom2D."]


## How many cells wide and high it is.
func size_in_cells() -> Vector2i:
	return Vector2i.ONE


## The cells that it is on now.
func cells() -> Rect2i:
	var size := size_in_cells()
	var center := room.tiles.to_local(global_position) / _cell_size()
	return Rect2i(Vector2i((center - Vector2(size - Vector2i.ONE) / 2).floor()), size)


## Whether it is on a cell now.
func covers(cell: Vector2i) -> bool:
	return not is_queued_for_deletion() and cells().has_point(cell)


## Whether it keeps the player and all things out of one of its cells now.
func is_solid(_cell: Vector2i) -> bool:
	return false


## Called once in a running game, when it is ready and has a room.
func _start() -> void:
	pass


## Called when the player comes onto its cells from outside. Returns whether it sent the player away.
func _on_player_entered() -> bool:
	return false


@abstract func _draw_picture(rect: Rect2) -> void


func _has_art() -> bool:
	return get_children().any(func(child: Node) -> bool: return child is CanvasItem and child is not Marker2D)


func _cell_size() -> Vector2:
	if room and room.tiles and room.tiles.tile_set:
		return room.tiles.tile_set.tile_size
	return Vector2(32, 32)


func _each_cell() -> Array[Vector2i]:
	var rect := cells()
	var each: Array[Vector2i] = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			each.append(Vector2i(x, y))
	return each


func _local_rect() -> Rect2:
	var size := Vector2(size_in_cells()) * _cell_size()
	return Rect2(-size / 2, size)


## Adds a body of one rectangle. It is internal, so it is neither saved nor among the children.
## It is static, since an animatable body that jumps a cell would fling a player who touches it.
func _add_body(rect: Rect2, layer: int) -> StaticBody2D:
	var rectangle := RectangleShape2D.new()
	rectangle.size = rect.size
	var shape := CollisionShape2D.new()
	shape.shape = rectangle
	var body := StaticBody2D.new()
	body.name = name
	body.collision_layer = layer
	body.collision_mask = 0
	body.position = rect.get_center()
	body.add_child(shape)
	add_child(body, false, INTERNAL_MODE_BACK)
	return body
