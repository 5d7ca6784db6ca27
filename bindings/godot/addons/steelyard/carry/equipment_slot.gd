@tool
@icon("../icons/equipment_slot.svg")
class_name SteelyardEquipmentSlot
extends Resource
## A part of a carrier's body, such as the back or a hand.
##
## List it in [member SteelyardInventory.equipment].

## What scripts and saves call it.
@export var name := "":
	set(value):
		name = value
		resource_name = value
## The names and tags of what can be worn here. With none it holds anything, and gives no bonus.
@export var accepts := PackedStringArray()
## How many stacks it holds.
@export_range(1, 10, 1, "or_greater") var size := 1
## Whether it is as many hands as its [member size]. A two-handed item needs two.
@export var is_hand := false


func _setup() -> Dictionary:
	return {name = name, accepts = accepts, size = size, is_hand = is_hand}
