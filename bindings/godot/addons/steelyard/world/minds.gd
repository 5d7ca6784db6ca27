@tool
@icon("../icons/minds.svg")
class_name SteelyardMinds
extends Node
## Lets characters choose for themselves what to do, in your own 2D or 3D scene.
##
## The [member file] says what characters need and what objects offer. Give each character's body a
## [SteelyardCharacter], and each object a [SteelyardSmartObject]. How far away an object is, and whether it
## can be reached, comes from Godot's navigation.

## Emitted after each tick and its events.
signal ticked(tick: int)
## Emitted for every event, in order. See [method character_of] and [method object_of] for its ids.
signal event_raised(event: SyGameEvent)
## Emitted by [method restore].
signal restored

const _MindsSave := preload("minds_save.gd")
const _Problems := preload("../common/problems.gd")
const _Saves := preload("../common/saves.gd")
const _StepCounter := preload("../common/step_counter.gd")

const _GROUP := &"_steelyard_minds"
# The library's largest map, which is laid with its middle on the origin.
const _CELLS := 2048
const _MOST_MEMBERS := 65536
const _SLOWEST_PACE := 10000.0

## The cast's TOML file. It is read once, when the minds start.
@export var file: SteelyardFile:
	set(value):
		if file:
			file.changed.disconnect(_on_file_changed)
		file = value
		if file:
			file.changed.connect(_on_file_changed)
		_on_file_changed()
## The seed of the characters' random numbers. It is read when the minds start.
@export var random_seed := 0
## How many of the file's ticks pass in a second of game time. With 0, only [method step] runs one, and walks
## are timed as if it were 1.
@export_range(0, 120, 0.1, "or_greater") var ticks_per_second := 10.0
## A character who is in the same square of this size as an object need not walk to it. Characters and objects
## must stay within 1,024 such squares of the origin.
@export_range(1, 128, 1, "or_greater", "suffix:px") var cell_size_2d := 16.0
## The same in 3D, where the squares lie in the X and Z axes.
@export_range(0.05, 4, 0.05, "or_greater", "suffix:m") var cell_size_3d := 0.5

## The library's minds, for calls such as [method SyMinds.set_value]. It is [code]null[/code] in the editor,
## or if the file has errors.
var handle: SyMinds:
	get:
		if not _is_started and not Engine.is_editor_hint():
			_start()
		return _handle

var _handle: SyMinds
var _is_started := false
var _read_cast: SyCast
var _has_read_cast := false
var _clock := _StepCounter.new()
var _characters: Dictionary[int, SteelyardCharacter] = {}
var _objects: Dictionary[int, SteelyardSmartObject] = {}
var _object_at: Dictionary[Vector2i, SteelyardSmartObject] = {}
# The fewest ticks in which any character crosses a cell.
var _pace := 0.0
var _events: Array[SyGameEvent] = []


func _init() -> void:
	add_to_group(_GROUP)


func _physics_process(delta: float) -> void:
	for _tick in _clock.count(delta, ticks_per_second):
		if handle:
			step()


## Runs one tick now.
func step() -> void:
	if not _is_usable():
		return
	_report_members()
	_events.append_array(handle.step())
	while not _events.is_empty():
		var event: SyGameEvent = _events.pop_front()
		event_raised.emit(event)
		if character_of(event.actor_id):
			_characters[event.actor_id]._on_event(event)
		elif event.kind == Sy.GAME_EVENT_KIND_OBJECT_CHANGED and object_of(event.object_id):
			_objects[event.object_id]._on_event(event)
	ticked.emit(_handle.get_tick())


## Returns the character with an id, or [code]null[/code].
func character_of(id: int) -> SteelyardCharacter:
	return _characters.get(id)


## Returns the object with an id, or [code]null[/code].
func object_of(id: int) -> SteelyardSmartObject:
	return _objects.get(id)


## Saves every need, task and memory. Characters and objects are saved under their paths from this node. Where
## their bodies stand is the game's to save.
func save() -> PackedByteArray:
	if not _is_usable():
		return PackedByteArray()
	_report_members()
	return _MindsSave.pack(_paths_of(_characters).merged(_paths_of(_objects)), handle.save())


## Restores a save, once its characters and objects are in the tree. Any others start afresh. Walks carry on
## at the next tick. If the save is damaged or a node is missing, it logs an error and changes nothing.
func restore(bytes: PackedByteArray) -> Error:
	if not _is_usable():
		return ERR_UNCONFIGURED
	var parts := _MindsSave.unpack(bytes)
	if parts.is_empty():
		return _Saves.refuse("it is damaged, or is not a save of minds")
	var members := _characters.values() + _objects.values()
	var saved := {}
	for path: String in parts.paths:
		var node := get_node_or_null(path)
		if node not in members:
			return _Saves.refuse("it has a character or an object at %s, and the scene has none" % path)
		saved[node] = parts.paths[path]
	var error := _Saves.result_of(handle.restore(parts.state))
	if error == OK:
		_events.clear()
		_characters.clear()
		_objects.clear()
		for member: SteelyardMindsMember in members:
			member._forget()
		for member: SteelyardMindsMember in saved:
			member.id = int(saved[member][0])
			member._cell = Vector2i(saved[member][1], saved[member][2])
			_table_of(member)[member.id] = member
		for member: SteelyardMindsMember in members:
			if member.is_inside_tree():
				_add(member)
		_report_members()
		restored.emit()
	return error


func _get_configuration_warnings() -> PackedStringArray:
	return [] if file else ["Minds need a cast's TOML file. " + _Problems.FORMAT_HINT]


func _is_usable() -> bool:
	return _Problems.require(self, handle != null, "It is not running, because of an earlier error.")


func _on_file_changed() -> void:
	update_configuration_warnings()
	if _handle == null:
		_is_started = false
		_has_read_cast = false


func _cast() -> SyCast:
	if not _has_read_cast:
		_has_read_cast = true
		_read_cast = file.cast() if file else null
	return _read_cast


func _start() -> void:
	_is_started = true
	_Problems.report(self, _get_configuration_warnings())
	if _cast():
		var options := {"seed": random_seed, "width": _CELLS, "height": _CELLS}
		options.characters = _MOST_MEMBERS
		options.objects = _MOST_MEMBERS
		_handle = SyMinds.create(_cast(), options, _walking_time)


func _table_of(member: SteelyardMindsMember) -> Dictionary:
	if member is SteelyardCharacter:
		return _characters
	return _objects


func _paths_of(members: Dictionary) -> Dictionary:
	var ids := {}
	for id: int in members:
		ids[str(get_path_to(members[id]))] = [id, members[id]._cell.x, members[id]._cell.y]
	return ids


func _add(member: SteelyardMindsMember) -> void:
	if member.id == Sy.NO_ID and handle:
		var id := member._add_to(_handle, _cell_of(member))
		if Sy.last_error():
			_Problems.report(member, [Sy.last_error().message])
		else:
			member.id = id
			_table_of(member)[id] = member
			member._on_added()


func _remove(member: SteelyardMindsMember) -> void:
	if member.id != Sy.NO_ID:
		_table_of(member).erase(member.id)
		member._remove_from(_handle)
		member._forget()


func _cell_size_at(point: Variant) -> float:
	return cell_size_2d if point is Vector2 else cell_size_3d


func _cell_of(member: SteelyardMindsMember) -> Vector2i:
	var point: Variant = member._point()
	var flat: Vector2 = point if point is Vector2 else Vector2(point.x, point.z)
	var cell := Vector2i((flat / _cell_size_at(point)).floor()) + Vector2i.ONE * (_CELLS >> 1)
	member._set_outside(not Rect2i(0, 0, _CELLS, _CELLS).has_point(cell))
	return cell.clampi(0, _CELLS - 1)


# A node that is only reparented is back in the tree by now, and so keeps its state.
func _report_members() -> void:
	for member: SteelyardMindsMember in _characters.values() + _objects.values():
		if member.is_inside_tree():
			member._move_to(_handle, _cell_of(member))
		else:
			_remove(member)
	_object_at.clear()
	for object: SteelyardSmartObject in _objects.values():
		_object_at[object._cell] = object
	_pace = _SLOWEST_PACE
	for character: SteelyardCharacter in _characters.values():
		_pace = minf(_pace, _ticks_for(character, _cell_size_at(character._point())))
	handle.set_fastest_pace(floorf(_pace * 100.0) / 100.0)


func _ticks_for(character: SteelyardCharacter, distance: float) -> float:
	return distance / character._walking_speed() * _tick_rate()


func _tick_rate() -> float:
	return ticks_per_second if ticks_per_second > 0.0 else 1.0


func _walking_time(id: int, from_x: int, from_y: int, to_x: int, to_y: int) -> int:
	var character := character_of(id)
	var object: Variant = _object_at.get(Vector2i(to_x, to_y))
	if character == null or not is_instance_valid(object) or not object.is_inside_tree():
		return Sy.NONE
	var ticks := _ticks_for(character, character._distance_to(object._point()))
	if not is_finite(ticks):
		return Sy.NONE
	# The library relies on no walk being quicker than the pace, which it measures between cells.
	return ceili(maxf(ticks, _pace * Vector2(to_x - from_x, to_y - from_y).length()))
