@tool
@icon("../icons/item.svg")
class_name SteelyardItem
extends Resource
## A kind of thing that can be carried.
##
## List it in a [SteelyardCatalog], and a [SteelyardInventory] can take it by its [member name]. Extend this
## class to give your items more properties.

## What scripts and saves call it. No other item in the catalog may have the same name.
@export var name := "":
	set(value):
		name = value
		resource_name = value
## What the game's own screens call it.
@export var title := ""
## Its picture on the game's own screens.
@export var icon: Texture2D
## The weight of one, in a unit that the game chooses, such as grams.
@export_range(0, 1000, 1, "or_greater") var weight := 1
## How many share a slot. With 0, any number do.
@export_range(0, 100, 1, "or_greater") var max_stack := 0
## Whether each one has a weight and a state of its own, and so never shares a slot.
@export var is_unique := false
## Whether it takes up a second hand while it is in one. See [member SteelyardEquipmentSlot.is_hand].
@export var is_two_handed := false
## Words that containers and equipment slots can accept it by.
@export var tags := PackedStringArray()
## The data that each new one starts with, such as its durability. Each value is an [int] or a [String].
@export var data: Dictionary[String, Variant] = {}

@export_group("Bonus", "bonus_")
## What it adds to the capacity while it is in an equipment slot that accepts it by name or tag.
@export var bonus_capacity := 0
## The same, as a percentage of the capacity.
@export var bonus_capacity_percent := 0
## The same, for the bag's slots.
@export var bonus_slots := 0

@export_group("Container", "container_")
## Whether it holds other things, as a pouch or a quiver does.
@export_custom(PROPERTY_HINT_GROUP_ENABLE, "") var container_enabled := false
## The most that its contents may weigh. With 0 there is no limit.
@export_range(0, 1000, 1, "or_greater") var container_limit := 0
## How many stacks it holds. With 0, any number.
@export_range(0, 100, 1, "or_greater") var container_slots := 0
## How much of its contents' weight counts outside it.
@export_range(0, 100, 1, "suffix:%") var container_contents_percent := 100
## The names and tags of what may go in. With none, anything may.
@export var container_accepts := PackedStringArray()


# These are the library's forms of a value of `data`, and of the whole item.
static func _datum(key: String, value: Variant) -> Dictionary:
	if value is String or value is StringName:
		return {name = key, text = value}
	return {name = key, number = value}


static func _data_list(values: Dictionary) -> Array:
	return values.keys().map(func(key: String) -> Dictionary: return _datum(key, values[key]))


func _setup() -> Dictionary:
	var setup := {
		name = name,
		weight = weight,
		is_unique = is_unique,
		is_two_handed = is_two_handed,
		tags = tags,
		data = _data_list(data),
		bonus = {capacity = bonus_capacity, capacity_percent = bonus_capacity_percent, slots = bonus_slots},
	}
	if max_stack != 0:
		setup.max_stack = max_stack
	if container_enabled:
		setup.container = {
			limit = container_limit if container_limit != 0 else Sy.NO_LIMIT,
			slots = container_slots if container_slots != 0 else Sy.NO_LIMIT,
			contents_percent = container_contents_percent,
			accepts = container_accepts,
		}
	return setup
