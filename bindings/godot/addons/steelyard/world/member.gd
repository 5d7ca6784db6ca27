@tool
@abstract
class_name SteelyardMindsMember
extends Node
## What a [SteelyardCharacter] and a [SteelyardSmartObject] have in common.
##
## It is a child of a [Node2D] or a [Node3D], and joins its minds when it is ready. It leaves them when it is
## freed, or is out of the tree at a tick. Reparenting its parent loses nothing.

const _Problems := preload("../common/problems.gd")

## The minds that it belongs to. Leave it empty if the game has only one [SteelyardMinds].
@export var minds: SteelyardMinds:
	set(value):
		minds = value
		update_configuration_warnings()
		notify_property_list_changed()

## Its id in [member SteelyardMinds.handle], or -1 if it has not joined. Read-only.
var id := Sy.NO_ID

var _owner: SteelyardMinds
var _cell := -Vector2i.ONE
var _is_outside := false


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	# This comes after the node and its children have entered the tree, and before the first _ready.
	if what == NOTIFICATION_POST_ENTER_TREE and id == Sy.NO_ID:
		_join()
	elif what in [NOTIFICATION_UNPARENTED, NOTIFICATION_PREDELETE] and is_instance_valid(_owner):
		_owner._remove(self)


func _get_configuration_warnings() -> PackedStringArray:
	if not (get_parent() is Node2D or get_parent() is Node3D):
		return ["It must be a child of a Node2D or a Node3D."]
	return _problems()


@abstract func _problems() -> PackedStringArray


# Its global position, as a Vector2 or a Vector3.
@abstract func _point() -> Variant


@abstract func _add_to(handle: SyMinds, cell: Vector2i) -> int


@abstract func _move_to(handle: SyMinds, cell: Vector2i) -> void


@abstract func _remove_from(handle: SyMinds) -> void


func _on_added() -> void:
	pass


func _forget() -> void:
	id = Sy.NO_ID
	_cell = -Vector2i.ONE


func _set_outside(is_outside: bool) -> void:
	if is_outside and not _is_outside:
		_Problems.report(self, ["It is more than 1,024 cells from the origin. Raise the minds' cell size."])
	_is_outside = is_outside


func _has_joined() -> bool:
	return id != Sy.NO_ID and is_instance_valid(_owner)


func _is_usable() -> bool:
	return _Problems.require(self, _has_joined(), "It has not joined its minds.")


func _find_minds() -> SteelyardMinds:
	if is_instance_valid(minds):
		return minds
	if not is_inside_tree():
		return null
	var all := get_tree().get_nodes_in_group(SteelyardMinds._GROUP)
	return all[0] if all.size() == 1 else null


# The names that the inspector suggests and that warnings are checked against.
func _cast() -> SyCast:
	var found := _find_minds()
	return found._cast() if found else null


func _join() -> void:
	var problems := _get_configuration_warnings()
	_owner = _find_minds()
	if _owner == null:
		problems.append("Assign its minds, since the tree does not have exactly one SteelyardMinds.")
	_Problems.report(self, problems)
	if problems.is_empty():
		_owner._add(self)
