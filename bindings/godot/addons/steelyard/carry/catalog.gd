@tool
@icon("../icons/catalog.svg")
class_name SteelyardCatalog
extends Resource
## All of a game's items.
##
## Save it as a file and give it to every [SteelyardInventory]. Inventories can exchange things only if they
## share one catalog.

## The items. A running game reads them once, when an inventory first needs them.
@export var items: Array[SteelyardItem] = []

## The library's catalog. It is [code]null[/code], and an error is logged, if an item is not valid.
var handle: SyCatalog:
	get:
		if handle == null and not Engine.is_editor_hint():
			var setups := []
			for item in items:
				setups.append(item._setup() if item else {})
			handle = SyCatalog.create(setups)
		return handle

var _by_name: Dictionary[String, SteelyardItem] = {}


## Returns the item with that name, or [code]null[/code].
func find(item_name: String) -> SteelyardItem:
	if _by_name.size() != items.size() or Engine.is_editor_hint():
		_by_name.clear()
		for item in items:
			if item:
				_by_name[item.name] = item
	return _by_name.get(item_name)


func _problems() -> PackedStringArray:
	var problems := PackedStringArray()
	var names := {}
	for index in items.size():
		if items[index] == null or items[index].name.is_empty():
			problems.append("Item %d of the catalog has no name." % index)
		elif names.has(items[index].name):
			problems.append("The catalog has two items named \"%s\"." % items[index].name)
		else:
			names[items[index].name] = true
	return problems
