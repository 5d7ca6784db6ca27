@tool
@icon("../icons/smart_object.svg")
class_name SteelyardSmartObject
extends SteelyardMindsMember
## Makes its parent something that characters can use, such as a well or a bed.
##
## What it offers, and to how many at once, is in the cast's file. Moving it to another cell interrupts anyone
## who is using it.

## Emitted at the next tick after it has been broken or mended, by the game or by a character.
signal broken_changed(is_broken: bool)

## Its kind, which is one of the cast's [code]objects[/code]. It is read when the object joins its minds.
@export var kind := "":
	set(value):
		kind = value
		update_configuration_warnings()
## Where characters stand to use it, such as a [Marker2D] on the navigation mesh. By default it is the parent.
@export var use_point: Node:
	set(value):
		use_point = value
		update_configuration_warnings()
## Whether it is broken. Characters find that out when they get there.
@export var is_broken := false:
	get:
		return _owner.handle.is_broken(id) if _has_joined() else _starts_broken
	set(value):
		_starts_broken = value
		if _has_joined():
			_owner.handle.set_broken(id, value)

var _starts_broken := false


func _validate_property(property: Dictionary) -> void:
	if property.name == "use_point":
		property.hint_string = "Node2D,Node3D"
	elif property.name == "kind" and Engine.is_editor_hint() and _cast():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_cast().kinds())


func _problems() -> PackedStringArray:
	if use_point and not use_point.is_class("Node2D" if get_parent() is Node2D else "Node3D"):
		return ["Its use point must be a Node2D in 2D, and a Node3D in 3D."]
	if kind.is_empty() or (_cast() and kind not in _cast().kinds()):
		return ["Its kind, \"%s\", is not one of the cast's objects." % kind]
	return []


func _point() -> Variant:
	var has_point := is_instance_valid(use_point) and use_point.is_inside_tree()
	return (use_point if has_point else get_parent()).get(&"global_position")


func _add_to(handle: SyMinds, cell: Vector2i) -> int:
	_cell = cell
	return handle.place(kind, cell.x, cell.y)


func _on_added() -> void:
	if _starts_broken:
		is_broken = true


func _move_to(handle: SyMinds, cell: Vector2i) -> void:
	if cell != _cell:
		handle.move_object(id, cell.x, cell.y)
	_cell = cell


func _remove_from(handle: SyMinds) -> void:
	handle.remove_object(id)


func _on_event(event: SyGameEvent) -> void:
	if event.change == Sy.OBJECT_CHANGE_BROKEN or event.change == Sy.OBJECT_CHANGE_MENDED:
		broken_changed.emit(event.change == Sy.OBJECT_CHANGE_BROKEN)
