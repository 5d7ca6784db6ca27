@tool
@icon("../icons/inventory.svg")
class_name SteelyardInventory
extends Node
## What one character or chest carries, and how much that slows it.
##
## Multiply a character's own speed by [member speed]:
## [codeblock]
## $Inventory.take("ore", 24)
## velocity.x = direction * 300.0 * $Inventory.speed
## [/codeblock]
## Things lie in stacks, and each stack is in a pocket. A pocket is written as a dictionary:
## [code]{}[/code] is the bag, [code]{slot = "back"}[/code] an equipment slot, and
## [code]{stack = id}[/code] a container. Add [code]position = 3[/code] for one cell of it.
## [br][br]An item's name stands for any of its stacks if they are alike, and what is worn is chosen last. If
## they differ in data or contents, give a stack's id.
## [br][br]A refusal, as when a buyer cannot pay, is a [SteelyardTransfer] that is not ok and has a reason. A
## call that makes no sense, such as one with an unknown or ambiguous name, logs an error, changes nothing and
## returns [code]null[/code].

## Emitted once after anything has changed, also after [method restore]. Redraw your screens on this.
signal changed
## Emitted for each stack that was added, removed, moved, resized or edited.
signal contents_changed(change: SyContentsChange)
## Emitted when the load crosses the capacity or the hard limit.
signal burden_changed(burden: Sy.Burden)
## Emitted when the time of a modifier has run out.
signal modifier_ended(modifier: String)

## The pocket that lets the inventory choose: a container that names the item, a stack with room, the bag,
## and then any other container.
const ANYWHERE := {is_anywhere = true}

# The library's reasons that a player can bring about. Its others are mistakes of a script.
const _REFUSALS: PackedStringArray = ["not_carried", "no_merge", "inside_itself", "too_deep"]

const _Lots := preload("lots.gd")
const _Problems := preload("../common/problems.gd")
const _Saves := preload("../common/saves.gd")
const _StepCounter := preload("../common/step_counter.gd")

## The game's items.
@export var catalog: SteelyardCatalog:
	set(value):
		catalog = value
		_apply_rules()
## What it holds at the start: a count for the name of each item.
@export var starting_items: Dictionary[String, int] = {}:
	set(value):
		starting_items = value
		update_configuration_warnings()
## Whether it bears any weight, as a chest or the ground does.
@export var is_unlimited := false:
	set(value):
		is_unlimited = value
		notify_property_list_changed()
		_apply_capacity()
## The load that is carried at full speed, before bonuses. Lowering it never deletes anything.
@export_range(0, 1000, 1, "or_greater") var capacity := 100:
	set(value):
		capacity = value
		_apply_capacity()
## The most that can be picked up, as a percentage of the capacity.
@export_range(100, 400, 1, "or_greater", "suffix:%") var hard_limit_percent := 150:
	set(value):
		hard_limit_percent = value
		_apply_rules()
## The speed at the hard limit. Between the capacity and that limit, speed falls in a straight line.
@export_range(1, 100, 1, "suffix:%") var min_speed_percent := 30:
	set(value):
		min_speed_percent = value
		_apply_rules()
## How many stacks the bag holds. With 0, any number.
@export_range(0, 100, 1, "or_greater") var slots := 0:
	set(value):
		slots = value
		_apply_rules()
## Where gear is worn. To change these in a running game, assign a new array.
@export var equipment: Array[SteelyardEquipmentSlot] = []:
	set(value):
		equipment = value
		_apply_rules()

## The carrier's speed, from above 0 to 1. Read-only.
var speed: float:
	get:
		return handle.get_speed() if handle else 1.0
## The weight of all that is carried. Read-only.
var carried_weight: int:
	get:
		return handle.get_load() if handle else 0
## The [member capacity] with every bonus. Read-only.
var total_capacity: int:
	get:
		return handle.get_capacity() if handle else capacity
## The most that can be picked up. Read-only.
var hard_limit: int:
	get:
		return handle.get_hard_limit() if handle else capacity
## How the load bears on the carrier. Read-only.
var burden: Sy.Burden:
	get:
		return handle.get_burden() if handle else Sy.BURDEN_LIGHT
## The library's inventory, for the calls that this node does not repeat. What you change through it is
## signalled at the next physics step. It is [code]null[/code] in the editor, or if a setting is wrong.
var handle: SyInventory:
	get:
		if not _is_started and not Engine.is_editor_hint():
			_start()
		return _handle

var _handle: SyInventory
var _is_started := false
var _is_restoring := false
var _totals := PackedInt64Array()
var _clock := _StepCounter.new()
var _events: Array[SyCarryEvent] = []


func _ready() -> void:
	if not _is_started and not Engine.is_editor_hint():
		_start()


func _physics_process(delta: float) -> void:
	if _handle:
		_emit_events(_clock.milliseconds(delta))


## Takes as many new things as fit, which may be none. The result says how many [code]moved[/code], how many
## are [code]left[/code], and which [code]limit[/code] stopped them.
func take(item: String, amount := 1, into := ANYWHERE) -> SteelyardTransfer:
	if not _is_usable():
		return null
	return _signalled(_transfer_of(handle.take(item, amount, into), item))


## Takes new things with data of their own, such as [code]{durability = 40}[/code].
func take_with_data(item: String, data: Dictionary, amount := 1, into := ANYWHERE) -> SteelyardTransfer:
	if not _is_usable():
		return null
	var specimen := {item = item, count = amount, data = SteelyardItem._data_list(data)}
	return _signalled(_transfer_of(handle.take_with_data(specimen, into), item))


## Returns what [method take] would, and changes nothing.
func preview(item: String, amount := 1, into := ANYWHERE) -> SteelyardTransfer:
	if not _is_usable():
		return null
	return _transfer_of(handle.preview(item, amount, into), item)


## Takes things from another inventory, with their contents and data. [param what] is an item's name or a
## stack's id. The default [param amount] is one of an item, or all of a stack.
func take_from(
	other: SteelyardInventory, what: Variant, amount := Sy.NONE, into := ANYWHERE
) -> SteelyardTransfer:
	if not _is_usable() or not other._is_usable():
		return null
	var pickup := _draw_on(other, what, amount, into)
	other._emit_events()
	return _signalled(pickup)


## Moves things within this inventory, to equip, pack, split or merge them. The arguments are as for
## [method take_from].
func move(what: Variant, into: Dictionary, amount := Sy.NONE) -> SteelyardTransfer:
	if not _is_usable():
		return null
	return _signalled(_draw_on(self, what, amount, into))


## Removes things, given as an item's name or a stack's id. If fewer are carried, it removes none and returns
## [code]false[/code]. So it does, with an error, if the name is ambiguous or a container is not empty.
func put(what: Variant, amount := 1) -> bool:
	if not _is_usable():
		return false
	var status := handle.put_stack(what, amount) if what is int else handle.put(what, amount)
	if status == Sy.STATUS_OK:
		return _signalled(true)
	var failure := Sy.last_error()
	var counts := _Lots.choose(handle, what, amount) if failure.reason == "needs_stack" else {}
	if counts.is_empty():
		_refusal_of(failure, what)
		return false
	for stack: int in counts:
		handle.put_stack(stack, counts[stack])
	return _signalled(true)


## Exchanges things with another inventory, all or none. [param given] and [param received] have a count for
## each item's name or stack's id.
func trade(other: SteelyardInventory, given: Dictionary, received: Dictionary) -> SteelyardTransfer:
	if not _is_usable() or not other._is_usable():
		return null
	var trading := func(ours: Dictionary, theirs: Dictionary) -> SyTrade:
		return handle.trade(other.handle, _Lots.all_of(ours, ANYWHERE), _Lots.all_of(theirs, ANYWHERE))
	var done: SyTrade = trading.call(given, received)
	if done == null and Sy.last_error().reason == "needs_stack":
		if not (_Lots.are_carried(handle, given) and _Lots.are_carried(other.handle, received)):
			return _refusal("not_carried", _Lots.are_carried(handle, given))
		done = trading.call(_Lots.with_stacks(handle, given), _Lots.with_stacks(other.handle, received))
	var result := _transfer_of(done, given.keys() + received.keys())
	if result and result.reason == "not_carried":
		result.is_theirs = _Lots.are_carried(handle, given)
	other._emit_events()
	return _signalled(result)


## Uses up [param inputs] and makes [param outputs], all or none. Each has a count for each item's name, which
## is that of one batch.
func craft(inputs: Dictionary, outputs: Dictionary, batches := 1) -> SteelyardTransfer:
	if not _is_usable():
		return null
	var listed := func(counts: Dictionary) -> Array:
		return counts.keys().map(func(item: String) -> Dictionary: return {item = item, count = counts[item]})
	var done := handle.craft({inputs = listed.call(inputs), outputs = listed.call(outputs), batches = batches})
	return _signalled(_transfer_of(done, inputs.keys() + outputs.keys()))


## Makes two stacks change places, as when a player drags one onto the other.
func swap(first_stack: int, second_stack: int) -> SteelyardTransfer:
	if not _is_usable():
		return null
	return _signalled(_transfer_of(handle.swap(first_stack, second_stack), [first_stack, second_stack]))


## Merges the stacks of a pocket, and lays them out in order.
func sort(order := Sy.SORT_ORDER_CATALOG, pocket := {}) -> void:
	if not _is_usable():
		return
	_finish(handle.sort(order, pocket), pocket)


## Sets one piece of a stack's data to an [int] or a [String], or removes it with [code]null[/code].
func set_data(stack: int, key: String, value: Variant) -> void:
	if not _is_usable():
		return
	if value == null:
		_finish(handle.remove_data(stack, key), stack)
	else:
		_finish(handle.set_data(stack, SteelyardItem._datum(key, value)), stack)


## Returns all of a stack's data.
func get_data(stack: int) -> Dictionary[String, Variant]:
	if not _is_usable():
		return {}
	var data: Dictionary[String, Variant] = {}
	var view := handle.stack(stack)
	if view:
		for datum in view.data:
			data[datum.name] = datum.text
			if datum.text.is_empty():
				data[datum.name] = datum.number
	return data


## Adds a bonus that needs no gear, such as [code]{capacity_percent = 20}[/code]. Its keys are
## [code]capacity[/code], [code]capacity_percent[/code] and [code]slots[/code]. It replaces any modifier of
## the same name.
func set_modifier(modifier: String, bonus: Dictionary, seconds := INF) -> void:
	if not _is_usable():
		return
	var time := Sy.NONE if seconds == INF else roundi(seconds * 1000.0)
	_finish(handle.set_modifier(modifier, bonus, time), modifier)


## Removes a modifier, if there is one of that name.
func remove_modifier(modifier: String) -> void:
	if not _is_usable():
		return
	_signalled(handle.remove_modifier(modifier))


## Counts an item wherever it is: worn, in the bag or in a container.
func count(item: String) -> int:
	if not _is_usable():
		return 0
	return handle.count(item)


## Lists what is worn, and then what is in the bag. Each container is followed by its contents.
func stacks() -> Array[SyStackView]:
	if not _is_usable():
		return []
	return handle.stacks()


## Lists the stacks that are directly in one pocket, in order of position.
func stacks_in(pocket := {}) -> Array[SyStackView]:
	if not _is_usable():
		return []
	return handle.stacks_in(pocket)


## Saves the contents, the capacity and the modifiers. Items are saved by name, so it opens after a patch.
func save() -> PackedByteArray:
	if not _is_usable():
		return PackedByteArray()
	return handle.save()


## Restores a save, and emits only [signal changed]. A damaged save logs an error and changes nothing.
func restore(bytes: PackedByteArray) -> Error:
	if not _is_usable():
		return ERR_UNCONFIGURED
	var error := _Saves.result_of(handle.restore(bytes))
	if error == OK:
		_events.clear()
		var base := _handle.capacity_parts()[0].amount
		_is_restoring = true
		is_unlimited = base == Sy.NO_LIMIT
		capacity = capacity if is_unlimited else base
		_is_restoring = false
		_totals = _read_totals()
		changed.emit()
	return error


func _get_configuration_warnings() -> PackedStringArray:
	if catalog == null:
		return ["An inventory needs a catalog of the game's items."]
	var problems := catalog._problems()
	for item in starting_items:
		if catalog.find(item) == null:
			problems.append("The starting item \"%s\" is not in the catalog." % item)
	if null in equipment:
		problems.append("One of the equipment slots is empty.")
	return problems


func _validate_property(property: Dictionary) -> void:
	if is_unlimited and property.name in ["capacity", "hard_limit_percent", "min_speed_percent"]:
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _draw_on(source: SteelyardInventory, what: Variant, amount: int, into: Dictionary) -> SteelyardTransfer:
	var taking := func(part: Variant, number: int) -> SyPickup:
		var lot := _Lots.of(part, number, into)
		return handle.move(lot) if source == self else handle.take_from(source.handle, lot)
	var wanted := 1 if amount == Sy.NONE else amount
	var pickup: SyPickup = taking.call(what, amount)
	var failure := Sy.last_error()
	var counts := {}
	if failure and failure.reason == "needs_stack":
		counts = _Lots.choose(source.handle, what, wanted, into as Variant if source == self else null)
	var result: SteelyardTransfer
	if counts.is_empty():
		result = _transfer_of(pickup, what) if pickup else _refusal_of(failure, what)
	else:
		result = _take_each(counts, taking)
	if result and result.reason == "not_carried":
		result.is_theirs = source != self
	return result


func _take_each(counts: Dictionary, taking: Callable) -> SteelyardTransfer:
	var total: SteelyardTransfer = null
	for stack: int in counts:
		var part := _transfer_of(taking.call(stack, counts[stack]), stack)
		if part == null:
			break
		if total:
			part.ok = true
			part.moved += total.moved
			part.stack = total.stack
		total = part
		if total.reason:
			break
	if total:
		total.left = counts.values().reduce(func(sum: int, each: int) -> int: return sum + each) - total.moved
	return total


# Call it straight after the library, while a failure is still the latest error.
func _transfer_of(result: RefCounted, subject: Variant) -> SteelyardTransfer:
	if result == null:
		return _refusal_of(Sy.last_error(), subject)
	var transfer := SteelyardTransfer.new()
	transfer._set_limit(result)
	if result is SyTrade:
		transfer.ok = result.ok
		transfer.is_theirs = result.is_theirs
	else:
		transfer.ok = result.moved > 0 or transfer.reason.is_empty()
		transfer.moved = result.moved
		transfer.left = result.left
		transfer.stack = result.stack
	return transfer


static func _refusal(reason: String, is_theirs := false) -> SteelyardTransfer:
	var transfer := SteelyardTransfer.new()
	transfer.reason = reason
	transfer.is_theirs = is_theirs
	return transfer


func _refusal_of(failure: SyFailure, subject: Variant) -> SteelyardTransfer:
	if failure.reason in _REFUSALS:
		return _refusal(failure.reason)
	_report(failure, subject)
	return null


# The extension has logged every other kind of failure.
func _report(failure: SyFailure, subject: Variant) -> void:
	if failure.status == Sy.STATUS_REFUSED:
		_Problems.report(self, ["%s: %s" % [subject, failure.message]])


func _finish(status: Sy.Status, subject: Variant) -> void:
	if status != Sy.STATUS_OK:
		_report(Sy.last_error(), subject)
	_emit_events()


func _is_usable() -> bool:
	return _Problems.require(self, handle != null, "It is not running, because of an earlier error.")


func _base_capacity() -> int:
	return Sy.NO_LIMIT if is_unlimited else capacity


func _create() -> SyInventory:
	var problems := _get_configuration_warnings()
	_Problems.report(self, problems)
	if not problems.is_empty() or catalog.handle == null:
		return null
	return SyInventory.create(catalog.handle, {
		capacity = _base_capacity(),
		hard_limit_percent = hard_limit_percent,
		min_speed_percent = min_speed_percent,
		slots = slots if slots != 0 else Sy.NO_LIMIT,
		equipment = equipment.map(func(slot: SteelyardEquipmentSlot) -> Dictionary: return slot._setup()),
		reports_contents = true,
	})


func _start() -> void:
	_is_started = true
	_handle = _create()
	if _handle == null:
		return
	for item in starting_items:
		var pickup := _handle.take(item, starting_items[item], ANYWHERE)
		if pickup and pickup.left > 0:
			_Problems.report(self, ["%d of the starting \"%s\" do not fit." % [pickup.left, item]])
	# What it starts with is not a change.
	_handle.advance(0)
	_totals = _read_totals()


func _apply_capacity() -> void:
	if _handle and not _is_restoring:
		_finish(_handle.set_capacity(_base_capacity()), "capacity")


# The library fixes an inventory's rules when it makes it. So the contents move to a new one, as in a patch.
func _apply_rules() -> void:
	update_configuration_warnings()
	if _handle == null:
		_is_started = false
		return
	_emit_events()
	var burden_before := burden
	var next := _create()
	if next and _Saves.result_of(next.restore(_handle.save())) == OK:
		_handle = next
		_totals = _read_totals()
		if burden != burden_before:
			burden_changed.emit(burden)
		changed.emit()


# A change of capacity or of slots raises no event in the library, so these are compared.
func _read_totals() -> PackedInt64Array:
	return [_handle.get_capacity(), _handle.slots()]


func _signalled(result: Variant) -> Variant:
	_emit_events()
	return result


# The events wait in a queue, so they keep their order when a listener changes the inventory again.
func _emit_events(milliseconds := 0) -> void:
	_events.append_array(_handle.advance(milliseconds))
	var totals := _read_totals()
	var has_changed := totals != _totals or not _events.is_empty()
	_totals = totals
	while not _events.is_empty():
		var event: SyCarryEvent = _events.pop_front()
		match event.kind:
			Sy.CARRY_EVENT_KIND_CONTENTS_CHANGED:
				contents_changed.emit(event.contents)
			Sy.CARRY_EVENT_KIND_BURDEN_CHANGED:
				burden_changed.emit(event.to)
			Sy.CARRY_EVENT_KIND_MODIFIER_ENDED:
				modifier_ended.emit(event.modifier)
	if has_changed:
		changed.emit()
