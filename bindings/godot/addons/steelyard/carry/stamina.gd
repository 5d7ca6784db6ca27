@tool
@icon("../icons/stamina.svg")
class_name SteelyardStamina
extends Node
## Tires a carrier while it moves.
##
## Say whether the character is moving, and use this node's [member speed] in place of the inventory's:
## [codeblock]
## $Stamina.is_moving = direction != 0.0
## velocity.x = direction * 300.0 * $Stamina.speed
## [/codeblock]

## Emitted when the stamina runs out.
signal exhausted
## Emitted when [member recovered_percent] of it is back after that.
signal recovered

## What a load above the capacity does to the carrier.
enum WeightEffect {
	SLOWS,  ## It lowers the speed.
	DRAINS,  ## It raises the drain, and leaves the speed alone.
	BOTH,  ## It does both.
}

const _Problems := preload("../common/problems.gd")
const _Saves := preload("../common/saves.gd")
const _StepCounter := preload("../common/step_counter.gd")

## The inventory whose load is carried.
@export var inventory: SteelyardInventory:
	set(value):
		inventory = value
		update_configuration_warnings()
## The points that it has when full.
@export_range(1, 1000, 1, "or_greater") var maximum := 100:
	set(value):
		maximum = value
		_is_stale = true
## The points that moving costs, with a load of no more than the capacity.
@export_range(0, 100, 1, "or_greater", "suffix:/s") var drain := 10:
	set(value):
		drain = value
		_is_stale = true
## The points that resting gives back.
@export_range(1, 100, 1, "or_greater", "suffix:/s") var recovery := 20:
	set(value):
		recovery = value
		_is_stale = true
## What a load above the capacity does.
@export var weight_effect := WeightEffect.SLOWS:
	set(value):
		weight_effect = value
		_is_stale = true
		notify_property_list_changed()
## How much faster it drains at the hard limit, if weight drains.
@export_range(1, 400, 1, "or_greater", "suffix:%") var weight_drain_percent := 100:
	set(value):
		weight_drain_percent = value
		_is_stale = true
## The share of its speed that an exhausted carrier keeps.
@export_range(1, 100, 1, "suffix:%") var exhausted_speed_percent := 50:
	set(value):
		exhausted_speed_percent = value
		_is_stale = true
## Exhaustion ends once this share of the stamina is back.
@export_range(1, 100, 1, "suffix:%") var recovered_percent := 25:
	set(value):
		recovered_percent = value
		_is_stale = true

## Set this from the character's script. Stamina drains while it is true, and otherwise recovers.
var is_moving := false
## The carrier's speed with both load and exhaustion, from above 0 to 1. Read-only.
var speed: float:
	get:
		return _handle.speed(inventory.handle) if _has_load() else 1.0
## The points that are left. Read-only.
var level: float:
	get:
		return _handle.get_level() if _current() else float(maximum)
## Whether it has run out and not yet recovered. Read-only.
var is_exhausted: bool:
	get:
		return _current() != null and _handle.get_is_exhausted()

var _handle: SyStamina
var _is_stale := true
var _clock := _StepCounter.new()


func _ready() -> void:
	if not Engine.is_editor_hint():
		_Problems.report(self, _get_configuration_warnings())


func _physics_process(delta: float) -> void:
	if not _has_load():
		return
	var was_exhausted := is_exhausted
	if is_moving:
		_handle.move(_clock.milliseconds(delta), inventory.handle)
	else:
		_handle.rest(_clock.milliseconds(delta))
	if is_exhausted != was_exhausted:
		(recovered if was_exhausted else exhausted).emit()


## Saves the level, and whether the carrier is exhausted.
func save() -> PackedByteArray:
	if not _is_usable():
		return PackedByteArray()
	return _current().save()


## Restores a save, and emits no signal. A damaged save logs an error and changes nothing.
func restore(bytes: PackedByteArray) -> Error:
	if not _is_usable():
		return ERR_UNCONFIGURED
	return _Saves.result_of(_current().restore(bytes))


func _get_configuration_warnings() -> PackedStringArray:
	return [] if inventory else ["Stamina needs the inventory whose load is carried."]


func _validate_property(property: Dictionary) -> void:
	if property.name == "weight_drain_percent" and weight_effect == WeightEffect.SLOWS:
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _is_usable() -> bool:
	return _Problems.require(self, _current() != null, "It is not running, because of an earlier error.")


func _has_load() -> bool:
	return _current() != null and is_instance_valid(inventory) and inventory.handle != null


# When a setting has changed, the level is carried over to new rules.
func _current() -> SyStamina:
	if _is_stale and not Engine.is_editor_hint():
		_is_stale = false
		var next := SyStamina.create({
			maximum = maximum,
			drain = drain,
			recovery = recovery,
			weight = weight_effect,
			weight_drain_percent = 0 if weight_effect == WeightEffect.SLOWS else weight_drain_percent,
			exhausted_speed_percent = exhausted_speed_percent,
			recovered_percent = recovered_percent,
		})
		if next and (_handle == null or _Saves.result_of(next.restore(_handle.save())) == OK):
			_handle = next
	return _handle
