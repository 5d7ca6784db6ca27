@tool
@icon("../icons/scale.svg")
class_name SteelyardScale
extends Node
## Reads a pan, and turns on when the weight is right.
##
## Add it as a child of a [SteelyardPan2D] or a [SteelyardPan3D], set its [member target], and connect
## [signal toggled] to a door. Several scales can read one pan. Every property can be changed while the game
## runs. A scale starts off, and stays off until it [member has_reading]. While it or its pan is disabled or
## out of the tree it keeps its output, and it is then read afresh.

## Emitted when [member is_on] changes.
signal toggled(is_on: bool)
## Emitted when it turns on, after [signal toggled].
signal turned_on
## Emitted when it turns off, after [signal toggled].
signal turned_off
## Emitted when it has come to rest with a different load.
signal settled(reading: SyScaleReading)
## Emitted when an avatar steps on or off, if [member avatar] is [constant STEPS_OFF].
signal step_off_changed(is_wanted: bool)
## Emitted by [method SteelyardScales.restore], in place of the other signals. Read [member is_on] again.
signal restored

## When a scale is on.
enum Rule {
	EQUALS,  ## At the [member target], give or take the [member tolerance].
	AT_LEAST,  ## From the [member target] up.
	BETWEEN,  ## From the [member target] up to the [member top].
	BALANCE,  ## With both pans level, give or take the [member tolerance].
	REFERENCE,  ## As [constant AT_LEAST], shown as a beam against that mass.
	EXACT_REFERENCE,  ## As [constant EQUALS], shown as a beam against that mass.
}

## What a scale makes of an avatar that stands on it.
enum Avatar {
	IGNORED,  ## The avatar weighs nothing.
	BODY,  ## Its own weight counts.
	BODY_AND_LOAD,  ## Its inventory and what it holds count too.
	STEPS_OFF,  ## The scale is not read until the avatar has left.
}

const _Problems := preload("../common/problems.gd")

## The pan that it reads, or the left pan of a balance. By default it is this node's parent.
@export var pan: Node:
	set(value):
		pan = value
		_reads_parent = value == null
		_invalidate()
## When it is on.
@export var rule := Rule.EQUALS:
	set(value):
		rule = value
		_invalidate()
		notify_property_list_changed()
## The other pan of a balance.
@export var right_pan: Node:
	set(value):
		right_pan = value
		_invalidate()
## The weight that it wants.
@export_range(0, 1000, 1, "or_greater") var target := 1:
	set(value):
		target = value
		_invalidate()
## The most that [constant BETWEEN] allows.
@export_range(0, 1000, 1, "or_greater") var top := 0:
	set(value):
		top = value
		_invalidate()
## How far the weight may be from the target, or one side of a balance from the other.
@export_range(0, 100, 1, "or_greater") var tolerance := 0:
	set(value):
		tolerance = value
		_invalidate()
## What a balance's two sides must come to, so that an empty one is not on.
@export_range(0, 1000, 1, "or_greater") var min_total := 1:
	set(value):
		min_total = value
		_invalidate()
## Whether it stays on once it is on, until [method SteelyardScales.reset].
@export var latch := false:
	set(value):
		latch = value
		_invalidate()
		notify_property_list_changed()
## While it is on, the range that keeps it on is wider by this much at each end. A latch has no use for it.
@export_range(0, 100, 1, "or_greater") var hysteresis := 0:
	set(value):
		hysteresis = value
		_invalidate()
## Scales that must all be on before this one can be. With [member latch], this makes a sequence. To change
## them in a running game, assign a new array.
@export var after: Array[Node] = []:
	set(value):
		after = value
		_invalidate()

@export_group("What Counts")
## What it makes of a body whose weight [member SteelyardWeight.is_avatar].
@export var avatar := Avatar.IGNORED:
	set(value):
		avatar = value
		_invalidate()
## The kinds of thing that it counts. It passes over anything else.
@export_custom(PROPERTY_HINT_FLAGS, SteelyardScales.KINDS) var counts := SteelyardScales.ALL_KINDS:
	set(value):
		counts = value
		_invalidate()

@export_group("Settling")
## It is read once all on it has been still for this long, so a bouncing crate cannot make it flicker.
@export_range(0, 2, 0.001, "or_greater", "suffix:s") var settle_time := 0.25:
	set(value):
		settle_time = value
		_invalidate()
## It is also read after this long without rest. With 0 it waits for as long as it takes.
@export_range(0, 10, 0.001, "or_greater", "suffix:s") var longest_wait := 0.0:
	set(value):
		longest_wait = value
		_invalidate()

@export_group("Display")
## The imbalance at which a beam is fully tilted. With 0 it is the target, or 10 for a balance.
@export_range(0, 1000, 1, "or_greater") var full_tilt := 0:
	set(value):
		full_tilt = value
		_invalidate()
## Whether it keeps every weight from the player, and shows "?".
@export var hides_weights := false:
	set(value):
		hides_weights = value
		_invalidate()

## Whether it is on. Read-only.
var is_on: bool:
	get:
		return _is_on
## Whether it has been read yet. That takes its [member settle_time] from when it starts, or its latch is
## reset. Until then [member is_on] is false, whatever lies on the pan. Read-only.
var has_reading: bool:
	get:
		return _has_reading

# Its names in the library's set, and in a save of the whole game.
var _key := ""
@warning_ignore("unused_private_class_variable")
var _name_in_game := ""
# What its signals have caught up with.
var _is_on := false
var _has_reading := false
var _loads := [0, 0]
var _wants_step_off := false
var _owes_restored := false
var _reads_parent := true
var _is_tried := false
var _is_valid := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and not Engine.is_editor_hint():
		SteelyardScales._runner().add_scale(self)
	elif what == NOTIFICATION_PARENTED and _reads_parent:
		_invalidate()
	elif what == NOTIFICATION_PREDELETE and SteelyardScales._is_running():
		SteelyardScales._runner().remove_scale(self)


## Returns all that a display needs, such as [code]view().settled.text[/code]. It is [code]null[/code] in
## the editor, and until the scale has entered the tree.
func view() -> SyScaleView:
	return SteelyardScales._runner().current().view(_key) if _key else null


## Returns what each body adds to the settled reading. A share is negative on a balance's right pan, and
## [code]null[/code] if it is hidden.
func shares() -> Dictionary[SteelyardWeight, Variant]:
	var found: Dictionary[SteelyardWeight, Variant] = {}
	var runner := SteelyardScales._runner()
	for share in runner.current().shares(_key):
		var weight := runner.weight_of(share.entity)
		if weight:
			found[weight] = share.weight
			if share.weight == Sy.NONE:
				found[weight] = null
	return found


## Returns [member pan], or the parent if none was given. A scale whose pan has been freed reads as empty.
func left_pan() -> Node:
	if _reads_parent:
		return get_parent()
	return pan if is_instance_valid(pan) else null


## Whether a property has any effect with this [member rule] and [member latch].
func uses(property: StringName) -> bool:
	match property:
		&"target":
			return rule != Rule.BALANCE
		&"top":
			return rule == Rule.BETWEEN
		&"tolerance":
			return rule in [Rule.EQUALS, Rule.EXACT_REFERENCE, Rule.BALANCE]
		&"right_pan", &"min_total":
			return rule == Rule.BALANCE
		&"hysteresis":
			return not latch
	return true


func _get_configuration_warnings() -> PackedStringArray:
	var problems := PackedStringArray()
	if not _is_pan(left_pan()) and (_reads_parent or not _is_freed(pan)):
		problems.append("A scale needs a SteelyardPan2D or a SteelyardPan3D, as its parent or as its pan.")
	var has_right_pan := _is_freed(right_pan) or (_is_pan(right_pan) and right_pan != left_pan())
	if uses(&"right_pan") and not has_right_pan:
		problems.append("A balance needs another pan as its right pan.")
	if uses(&"top") and top < target:
		problems.append("The top is below the target, so the scale can never be on.")
	if not after.all(func(it: Variant) -> bool: return _is_freed(it) or _is_scale(it)):
		problems.append("Each entry of \"after\" must be a scale.")
	if _comes_after(self, {}):
		problems.append("It comes after itself, in a circle.")
	return problems


func _validate_property(property: Dictionary) -> void:
	if not uses(property.name):
		property.usage &= ~PROPERTY_USAGE_EDITOR
	if property.name in ["pan", "right_pan"]:
		property.hint_string = "SteelyardPan2D,SteelyardPan3D"
	elif property.name == "after":
		# An Array[SteelyardScale] in this script would make it refer to itself, and leak when the game quits.
		property.hint_string = "%d/%d:SteelyardScale" % [TYPE_OBJECT, PROPERTY_HINT_NODE_TYPE]


# A node that is freed while the game runs is no mistake, unlike one that was never assigned.
static func _is_freed(node: Variant) -> bool:
	return not is_instance_valid(node) and not is_same(node, null)


static func _is_scale(node: Variant) -> bool:
	return is_instance_valid(node) and node is SteelyardScale


static func _is_pan(node: Variant) -> bool:
	return is_instance_valid(node) and (node is SteelyardPan2D or node is SteelyardPan3D)


func _comes_after(other: SteelyardScale, seen: Dictionary) -> bool:
	for earlier: Variant in after:
		if _is_scale(earlier) and not seen.has(earlier):
			seen[earlier] = true
			if earlier == other or earlier._comes_after(other, seen):
				return true
	return false


func _invalidate() -> void:
	_is_tried = false
	update_configuration_warnings()
	if _key:
		SteelyardScales._invalidate()


# Each scale is tried in a set of its own, so that a mistake in one does not stop the others.
func _is_valid_alone(alone: Dictionary) -> bool:
	if not _is_tried:
		_is_tried = true
		var problems := _get_configuration_warnings()
		_Problems.report(self, problems)
		_is_valid = problems.is_empty() and SyScaleSet.create(alone) != null
	return _is_valid


# The library's settings, but for those that name other nodes.
func _setup() -> Dictionary:
	var setup := {
		rule = rule,
		latch = latch,
		counts = counts,
		avatar = avatar,
		settle_time = roundi(settle_time * 1000.0),
		longest_wait = roundi(longest_wait * 1000.0) if longest_wait != 0.0 else Sy.NONE,
		full_tilt = full_tilt if full_tilt != 0 else Sy.NONE,
		hides_weights = hides_weights,
	}
	for number: String in ["target", "top", "tolerance", "min_total", "hysteresis"]:
		if uses(number):
			setup[number] = get(number)
	return setup


# Those of its pans that exist.
func _pans() -> Array[Node]:
	var found: Array[Node] = []
	if _is_pan(left_pan()):
		found.append(left_pan())
	if rule == Rule.BALANCE and _is_pan(right_pan):
		found.append(right_pan)
	return found


static func _loads_of(reading: SyScaleReading) -> Array:
	return [reading.left, reading.right]


# Whether the settled reading is of what lies on its pans, which have been watched for so many milliseconds.
# An empty pan waits as long as any other, since a body may start a little above it.
func _is_read(now: SyScaleView, watched: int) -> bool:
	if now.wants_step_off or _loads_of(now.live) != _loads_of(now.settled):
		return false
	if after.any(func(earlier: Variant) -> bool: return _is_scale(earlier) and not earlier.has_reading):
		return false
	var is_out_of_patience := longest_wait > 0.0 and watched >= longest_wait * 1000.0
	return is_out_of_patience or (not now.is_settling and watched >= settle_time * 1000.0)


func _state() -> Array:
	return [_has_reading, _is_on and _has_reading] + _loads


func _restore(state: Array) -> void:
	_has_reading = state[0]
	_is_on = state[1]
	_loads = state.slice(2)
	_owes_restored = true


func _announce_restore() -> void:
	if _owes_restored:
		_owes_restored = false
		restored.emit()


func _announce(now: SyScaleView, is_held: bool) -> void:
	var was_on := _is_on
	var wanted_step_off := _wants_step_off
	var loads := _loads
	_is_on = now.is_on
	_wants_step_off = now.wants_step_off
	if not is_held:
		_has_reading = true
		_loads = _loads_of(now.settled)
	var has_settled := _loads != loads
	_announce_restore()
	if now.wants_step_off != wanted_step_off:
		step_off_changed.emit(now.wants_step_off)
	if has_settled:
		settled.emit(now.settled)
	if now.is_on != was_on:
		toggled.emit(now.is_on)
		(turned_on if now.is_on else turned_off).emit()
