extends RefCounted
# Makes the library's lots, and chooses among the stacks of an item where the choice cannot matter.


static func of(what: Variant, amount: int, into: Dictionary) -> Dictionary:
	return {("stack" if what is int else "item"): what, "count": amount, "into": into}


static func all_of(counts: Dictionary, into: Dictionary) -> Array:
	return counts.keys().map(func(what: Variant) -> Dictionary: return of(what, counts[what], into))


static func are_carried(inventory: SyInventory, counts: Dictionary) -> bool:
	var spare := {}
	for stack in inventory.stacks():
		spare[stack.id] = stack.count
		var named: int = counts.get(stack.id, 0)
		spare[stack.item] = spare.get(stack.item, 0) + stack.count - mini(named, stack.count)
	for what: Variant in counts:
		if spare.get(what, 0) < (1 if counts[what] == Sy.NO_LIMIT else counts[what]):
			return false
	return true


# Gives a count for each stack to draw on, or nothing if the stacks differ. What is worn is chosen last, and
# so is what already lies in the pocket that it is moved to. The stacks in `named` are passed over.
static func choose(
	inventory: SyInventory, item: String, amount: int, moved_to: Variant = null, named := {}
) -> Dictionary:
	var all := inventory.stacks()
	var stacks := all.filter(func(it: SyStackView) -> bool: return it.item == item and not named.has(it.id))
	if not _are_alike(stacks, all):
		return {}
	var rank := func(it: SyStackView) -> Array: return [_lies_in(it, moved_to), it.in_slot != "", -it.id]
	stacks.sort_custom(func(a: SyStackView, b: SyStackView) -> bool: return rank.call(a) < rank.call(b))
	var counts := {}
	for stack: SyStackView in stacks:
		if amount > 0:
			counts[stack.id] = mini(amount, stack.count)
			amount -= counts[stack.id]
	return counts


# Replaces each item's name by its stacks, where those are alike.
static func with_stacks(inventory: SyInventory, counts: Dictionary) -> Dictionary:
	var result := {}
	for what: Variant in counts:
		var chosen := {} if what is int else choose(inventory, what, counts[what], null, counts)
		result.merge(chosen if chosen else {what: counts[what]})
	return result


static func _are_alike(stacks: Array, all: Array[SyStackView]) -> bool:
	var filled := {}
	for stack in all:
		filled[stack.in_stack] = true
	var kinds := {}
	for stack: SyStackView in stacks:
		var data := stack.data.map(func(datum: SyDatumView) -> Dictionary: return datum.to_dictionary())
		kinds[[stack.each, stack.state, data, stack.id if filled.has(stack.id) else Sy.NONE]] = true
	return kinds.size() == 1


static func _lies_in(stack: SyStackView, pocket: Variant) -> bool:
	if pocket == null:
		return false
	if stack.id == pocket.get("stack"):
		return true
	var is_inside: bool = stack.in_slot == pocket.get("slot", "")
	is_inside = is_inside and stack.in_stack == pocket.get("stack", Sy.NONE)
	return is_inside and stack.position == pocket.get("position", stack.position)
