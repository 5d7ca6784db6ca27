@tool
@icon("../icons/switch_2d.svg")
class_name SteelyardSwitch2D
extends SteelyardMechanism2D
## A lever that the player uses, or a trigger that the player steps on.
##
## List it in the [member SteelyardMechanism2D.needs] of a door, a goal or another switch.

## It has been turned on or off.
signal toggled(is_on: bool)

enum Activation {
	USE, ## By choice, with [method SteelyardPlayer2D.use] while standing on it.
	STEP, ## Whenever the player comes onto it from outside.
}

## What works it.
@export var activation := Activation.USE:
	set(value):
		activation = value
		queue_redraw()
## Whether it is on. In the inspector, that is how it starts.
@export var is_on := false:
	set(value):
		if is_on != value:
			is_on = value
			queue_redraw()
			toggled.emit(is_on)
## Whether it stays on once it is on. Otherwise each activation turns it over.
@export var latch := false
## An item of which each activation spends one. It does not work without.
@export var cost: SteelyardItem


## Turns it over if it can be now, and returns whether it did.
func activate(inventory: SteelyardInventory) -> bool:
	if (latch and is_on) or not is_powered():
		return false
	if cost:
		if inventory == null or inventory.count(cost.name) == 0:
			return false
		inventory.put(cost.name, 1)
	is_on = not is_on
	return true


func _on_player_entered() -> bool:
	if activation == Activation.STEP:
		activate(room.player.inventory)
	return false


func _draw_picture(rect: Rect2) -> void:
	Pictures.switch(self, rect, is_on, activation == Activation.USE)
