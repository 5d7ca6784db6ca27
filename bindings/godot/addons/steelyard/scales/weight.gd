@tool
@icon("../icons/weight.svg")
class_name SteelyardWeight
extends Node
## Gives a physics body a weight that scales can read.
##
## Add it as a child of a [PhysicsBody2D] or a [PhysicsBody3D]. The weight is for puzzles, and has nothing to
## do with the body's mass. A body with no weight is scenery, so give a weight of 0 to a plank that should
## pass on what lies on it.
## [br][br]A body inside another weighted body, in the scene tree, is a part of that one, as a crate is of a
## pallet. Inside an avatar, it is held. Neither applies to a rigid body that is not frozen, since that moves
## by itself.

const _Problems := preload("../common/problems.gd")

# These are keyed by a body's instance id: its own weight, and the weights of the bodies inside it.
static var _of_body: Dictionary[int, SteelyardWeight] = {}
static var _inside_body: Dictionary[int, Array] = {}

## What it weighs, in a unit that the game chooses.
@export_range(0, 1000, 1, "or_greater") var weight := 1
## The item that it is, if it can be picked up. It then weighs [member count] of those.
@export var item: SteelyardItem:
	set(value):
		item = value
		notify_property_list_changed()
## How many of the [member item] it is.
@export_range(1, 100, 1, "or_greater") var count := 1
## The game's own kinds that it is of. See [member SteelyardPan2D.accepts] and [member SteelyardScale.counts].
@export_custom(PROPERTY_HINT_FLAGS, SteelyardScales.KINDS) var kinds := 1
## Whether scales keep its weight from the player, and show "?".
@export var is_hidden := false
## Whether it is a player's character. See [member SteelyardScale.avatar].
@export var is_avatar := false
## What it carries out of sight. That load weighs too, unless a scale counts only an avatar's body.
@export var inventory: SteelyardInventory
## Who holds it. While it is held it touches no pan, and counts only as a part of its holder's load.
@export var holder: SteelyardWeight:
	set(value):
		if is_instance_valid(holder):
			holder._held.erase(get_instance_id())
		holder = value
		if holder:
			holder._held[get_instance_id()] = true

var _held: Dictionary[int, bool] = {}
var _outer_bodies := PackedInt64Array()


## Returns the weight of a body that is in the scene tree, or [code]null[/code] if it has none.
static func of(body: Object) -> SteelyardWeight:
	return _of_body.get(body.get_instance_id()) if body else null


func _enter_tree() -> void:
	if Engine.is_editor_hint():
		return
	if not _is_body(get_parent()) or of(get_parent()):
		_Problems.report(self, _get_configuration_warnings())
		return
	_of_body[get_parent().get_instance_id()] = self
	var outer := get_parent().get_parent()
	while outer:
		if _is_body(outer):
			_outer_bodies.append(outer.get_instance_id())
			_inside_body.get_or_add(outer.get_instance_id(), []).append(self)
		outer = outer.get_parent()


func _exit_tree() -> void:
	if _is_weighable():
		_of_body.erase(get_parent().get_instance_id())
	for outer in _outer_bodies:
		_inside_body[outer].erase(self)
		if _inside_body[outer].is_empty():
			_inside_body.erase(outer)
	_outer_bodies.clear()


## Returns what it weighs without anything that it carries.
func own_weight() -> int:
	return item.weight * count if item else weight


func _get_configuration_warnings() -> PackedStringArray:
	if not _is_body(get_parent()):
		return ["A weight must be a child of a physics body, such as a RigidBody2D or a CharacterBody3D."]
	for sibling in get_parent().get_children():
		if sibling != self and sibling is SteelyardWeight:
			return ["A body can have only one weight."]
	return []


func _validate_property(property: Dictionary) -> void:
	if property.name == ("weight" if item else "count"):
		property.usage &= ~PROPERTY_USAGE_EDITOR


static func _is_body(node: Node) -> bool:
	return node is PhysicsBody2D or node is PhysicsBody3D


func _is_weighable() -> bool:
	return of(get_parent()) == self


func _is_loose() -> bool:
	var body: Variant = get_parent()
	return (body is RigidBody2D or body is RigidBody3D) and not body.freeze


func _description() -> Dictionary:
	return {
		weight = own_weight(),
		kinds = kinds,
		is_hidden = is_hidden,
		is_avatar = is_avatar,
		load = inventory.carried_weight if is_instance_valid(inventory) else 0,
	}


# The weight that holds this one, or that this one is a part of.
func _carrier() -> SteelyardWeight:
	if is_instance_valid(holder) and holder._is_weighable():
		return holder
	if _is_loose():
		return null
	for outer in _outer_bodies:
		if _of_body.has(outer):
			return _of_body[outer]
	return null


func _is_held_by(carrier: SteelyardWeight) -> bool:
	return carrier.is_avatar or carrier == holder


func _carried() -> Array:
	var others: Array = _inside_body.get(get_parent().get_instance_id(), []).duplicate()
	for id: int in _held.keys():
		if is_instance_id_valid(id):
			others.append(instance_from_id(id))
		else:
			_held.erase(id)
	return others.filter(_carries)


func _carries(other: SteelyardWeight) -> bool:
	return other._is_weighable() and other._carrier() == self
