@tool
extends RefCounted
## Reads the player, the goal, doors, pits, blocks, pickups, switches and teleporters.

const CarryReader := preload("carry_reader.gd")
const Draft := preload("draft.gd")
const Reading := preload("reading.gd")

## As a share of a cell.
const NARROWEST_PLAYER := 0.25
## In pixels. A body that is nearer than this to both walls of a corridor, beyond its safe margin, may stick.
const LEAST_CLEARANCE := 0.5
## Godot's own safe margin, for a body that has no such setting.
const SAFE_MARGIN := 0.08
## Godot sets the positions of these, so they do not stay where a script or a teleporter puts them.
const SELF_MOVING: PackedStringArray = [
	"PathFollow2D", "Parallax2D", "ParallaxLayer", "Bone2D", "PhysicalBone2D"
]

## The cells that the player can come to without walking there.
var starts: Array[Vector2i] = []
## The pits that nothing fills.
var lasting_pits: Array[Rect2i] = []

var _scene: Reading
var _draft: Draft
var _carry: CarryReader


func _init(scene: Reading, carry: CarryReader) -> void:
	_scene = scene
	_draft = scene.draft
	_carry = carry


## The key under which a switch's action or trigger has its name.
static func activation_of(switch: Node) -> int:
	return switch.get_instance_id()


func read() -> void:
	for piece: SteelyardPiece2D in _scene.all_of(SteelyardPiece2D):
		if not _scene.room.is_ancestor_of(piece):
			_draft.error(piece, "", "It works only below the SteelyardRoom2D")
		var size := (piece as SteelyardFixture2D).size if piece is SteelyardFixture2D else Vector2i.ONE
		var cells := _scene.grid.cells_of(piece, size)
		_scene.modelled[piece] = true
		if cells.has_area():
			_read_piece(piece, cells)


func _read_piece(piece: SteelyardPiece2D, cells: Rect2i) -> void:
	var places := _draft.places_of([cells])
	if piece is SteelyardPlayer2D:
		_read_player(piece, cells)
	elif piece is SteelyardGoal2D:
		_read_goal(piece, places)
	elif piece is SteelyardDoor2D:
		_read_door(piece, places)
	elif piece is SteelyardPit2D:
		_read_pit(piece, cells)
	elif piece is SteelyardBlock2D:
		_read_block(piece, places[0])
	elif piece is SteelyardPickup2D:
		_carry.add_pickup(piece, places[0])
	elif piece is SteelyardSwitch2D:
		_read_switch(piece, places)
	elif piece is SteelyardTeleporter2D:
		_read_teleporter(piece, places)
	else:
		_scene.modelled.erase(piece)
		return
	if piece is SteelyardThing2D or piece is SteelyardDoor2D or piece is SteelyardSwitch2D:
		_draft.movable.append(_draft.path_of(piece))
	for child in piece.get_children():
		if child is CollisionShape2D or child is CollisionPolygon2D:
			_draft.gap(child, "", "It does nothing: %s has the shape of its cells" % piece.name)


func _read_player(player: SteelyardPlayer2D, cell: Rect2i) -> void:
	if player != _scene.player:
		return
	_draft.put("player.at", _draft.place_of(cell.position), player, "position")
	_draft.movable.append(_draft.path_of(player.get_parent()))
	starts.append(cell.position)
	_audit_mover(player.get_parent())
	if player.top_level:
		_draft.gap(player, "top_level", "It does not follow %s" % player.get_parent().name)
	if _scene.body == null:
		return
	var is_solid := false
	for child in _scene.body.get_children():
		if (child is not CollisionShape2D and child is not CollisionPolygon2D) or child.disabled:
			continue
		_scene.modelled[child] = true
		if child is CollisionPolygon2D:
			_draft.gap(child, "", "The player's shape must be a CollisionShape2D")
			is_solid = true
		elif child.shape:
			_audit_player_shape(child)
			is_solid = true
	if not is_solid:
		_draft.gap(player, "", "%s has no collision shape, so nothing stops it" % _scene.body.name)


func _audit_mover(mover: Node2D) -> void:
	if Array(SELF_MOVING).any(mover.is_class):
		_draft.gap(mover, "", "A %s moves by itself, so it cannot be the player" % mover.get_class())
	elif mover is SteelyardPiece2D or mover is SteelyardPan2D or mover is TileMapLayer or mover is TileMap:
		_draft.gap(mover, "", "It is a part of the level, and would move with the player")
	elif ClassDB.class_get_api_type(mover.get_class()) != ClassDB.API_CORE:
		_draft.gap(mover, "", "It is a %s, from an extension, and may move by itself" % mover.get_class())
	elif mover is AnimatableBody2D and mover.sync_to_physics:
		_draft.gap(mover, "sync_to_physics", "It would lag behind a push or a teleporter. Turn this off")
	elif mover is RigidBody2D and not mover.freeze:
		_audit_rigid_body(mover)


func _audit_rigid_body(body: RigidBody2D) -> void:
	if body.gravity_scale != 0 and ProjectSettings.get_setting("physics/2d/default_gravity") != 0:
		_draft.gap(body, "gravity_scale", "Gravity pulls the player off its cell. Set this to 0")
	for property: String in ["linear_velocity", "constant_force", "angular_velocity", "constant_torque"]:
		if body.get(property):
			_draft.gap(body, property, "It moves the player by itself. Set this to 0")
	if not body.lock_rotation:
		_draft.gap(body, "lock_rotation", "The player can be turned, and may then not fit. Turn this on")


func _audit_player_shape(shape: CollisionShape2D) -> void:
	var box := _scene.grid.box_of(shape)
	var center := _scene.grid.position_of(_scene.player)
	var margin: float = _scene.body.safe_margin if _scene.body is CharacterBody2D else SAFE_MARGIN
	var clearance := Vector2.ONE * (LEAST_CLEARANCE + margin) / Vector2(_scene.room.tiles.tile_set.tile_size)
	var is_filled := ["RectangleShape2D", "CircleShape2D", "CapsuleShape2D", "ConvexPolygonShape2D"].any(
		shape.shape.is_class
	)
	if not is_filled:
		_draft.gap(shape, "shape", "A %s is not solid, so walls may not stop it" % shape.shape.get_class())
	elif shape.one_way_collision:
		_draft.gap(shape, "one_way_collision", "It collides on one side only")
	elif not Rect2(center - Vector2(0.5, 0.5) + clearance, Vector2.ONE - clearance * 2).encloses(box):
		var message := "It must keep %s pixels inside the player's cell, or it sticks in a gap of one cell"
		_draft.gap(shape, "shape", message % String.num(LEAST_CLEARANCE + margin, 2))
	elif not box.grow(0.001).has_point(center):
		_draft.gap(shape, "position", "It is beside %s, which could then enter a wall" % _scene.player.name)
	elif minf(box.size.x, box.size.y) < NARROWEST_PLAYER:
		_draft.gap(shape, "shape", "It is under a quarter of a cell, so the player may slip between blocks")


func _read_goal(goal: SteelyardGoal2D, places: PackedStringArray) -> void:
	var name := _scene.declare(goal)
	var terms := _terms_of(goal)
	if goal.item:
		terms.append("player.has(%s) >= %d" % [_carry.thing_for(goal.item, goal, "item"), goal.count])
	if goal.must_stand_here:
		_draft.put("goal.reach", places, goal)
	elif terms.is_empty():
		_draft.error(goal, "must_stand_here", "It asks for nothing: give it needs or an item")
	if terms:
		_draft.put("goal.when", " and ".join(terms), goal, "needs")
	_draft.put("places." + name, places, goal, "position")


func _read_door(door: SteelyardDoor2D, places: PackedStringArray) -> void:
	var table := "doors." + _scene.declare(door)
	_open(table, places, door)
	_put_condition(table + ".open", _terms_of(door), door)
	if door.key:
		_draft.put(table + ".key", _carry.thing_for(door.key, door, "key"), door, "key")
	if door.can_be_wedged:
		_draft.put(table + ".wedge", true, door, "can_be_wedged")
	_audit_solid(door)


func _read_pit(pit: SteelyardPit2D, cells: Rect2i) -> void:
	var table := "pits." + _scene.declare(pit)
	_open(table, _draft.places_of([cells]), pit)
	if pit.fills:
		_draft.put(table + ".fills", true, pit, "fills")
	else:
		lasting_pits.append(cells)
	_audit_solid(pit)


func _read_block(block: SteelyardBlock2D, place: String) -> void:
	var table := "things." + _scene.declare(block)
	_draft.put(table + ".push", true, block)
	_draft.put(table + ".weight", block.weight, block, "weight")
	_draft.put(table + ".at", place, block, "position")
	_audit_solid(block)


func _read_switch(switch: SteelyardSwitch2D, places: PackedStringArray) -> void:
	var name := _scene.declare(switch)
	_draft.put("vars.%s.start" % name, int(switch.is_on), switch)
	var is_used := switch.activation == SteelyardSwitch2D.Activation.USE
	var table := ("actions." if is_used else "triggers.") + _scene.names.of(activation_of(switch))
	_open(table, places, switch)
	var terms := _terms_of(switch)
	if switch.latch:
		terms.append("not " + name)
	_put_condition(table + ".if", terms, switch)
	_draft.put("%s.set.%s" % [table, name], "1" if switch.latch else "not " + name, switch, "latch")
	if switch.cost:
		_draft.put("%s.spend.%s" % [table, _carry.thing_for(switch.cost, switch, "cost")], 1, switch, "cost")


func _read_teleporter(teleporter: SteelyardTeleporter2D, places: PackedStringArray) -> void:
	var destination := teleporter.destination
	if destination == null or not _draft.root.is_ancestor_of(destination):
		_draft.error(teleporter, "destination", "Set Destination to a node of this scene")
		return
	var table := "triggers." + _scene.declare(teleporter)
	var cell := _scene.grid.cell_under(destination)
	if not _draft.bounds.has_point(cell):
		_draft.error(teleporter, "destination", "%s is outside the tiles" % destination.name)
		return
	_open(table, places, teleporter)
	_put_condition(table + ".if", _terms_of(teleporter), teleporter)
	_draft.put(table + ".go", _draft.place_of(cell), teleporter, "destination")
	_scene.anchors[destination] = true
	starts.append(cell)


## A finding about a table as a whole points at its first key, which is this.
func _open(table: String, places: PackedStringArray, piece: Node) -> void:
	_draft.put(table + ".at", places, piece)


func _put_condition(key: String, terms: PackedStringArray, piece: Node) -> void:
	if terms:
		_draft.put(key, " and ".join(terms), piece, "needs")


## The expressions that must all hold for a mechanism to work.
func _terms_of(mechanism: SteelyardMechanism2D) -> PackedStringArray:
	var sources := PackedStringArray()
	for index in mechanism.needs.size():
		var source := mechanism.needs[index]
		if (source is SteelyardScale or source is SteelyardSwitch2D) and _scene.names.has(source):
			sources.append(_scene.names.of(source))
		else:
			var message := "Its need at index %d is no SteelyardScale or SteelyardSwitch2D of this scene"
			_draft.error(mechanism, "needs", message % index)
	if sources.is_empty() or mechanism.needs_mode == SteelyardMechanism2D.Mode.ALL:
		return sources
	var any := sources[0] if sources.size() == 1 else "(%s)" % " or ".join(sources)
	return ["not " + any if mechanism.needs_mode == SteelyardMechanism2D.Mode.NONE else any]


func _audit_solid(piece: SteelyardPiece2D) -> void:
	if _scene.body and not _scene.body.collision_mask & piece.get(&"collision_layer"):
		var message := "It is on no layer in the mask of %s, so it does not stop the player"
		_draft.gap(piece, "collision_layer", message % _scene.body.name)
