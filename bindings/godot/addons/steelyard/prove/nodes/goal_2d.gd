@tool
@icon("../icons/goal_2d.svg")
class_name SteelyardGoal2D
extends SteelyardMechanism2D
## Where and how the level is won. A room has one.

## The level is won. It is emitted once.
signal reached

## Whether the player must stand here. Without this, the level is won as soon as the rest holds.
@export var must_stand_here := true
## An item that the player must be carrying.
@export var item: SteelyardItem
## How many of [member item] the player must be carrying.
@export_range(1, 100, 1, "or_greater") var count := 1

## Whether the level has been won.
var is_reached := false


func _physics_process(_delta: float) -> void:
	var player := room.player
	if is_reached or player == null or not is_powered():
		return
	if must_stand_here and not covers(player.cell()):
		return
	if item and (player.inventory == null or player.inventory.count(item.name) < count):
		return
	is_reached = true
	reached.emit()


func _draw_picture(rect: Rect2) -> void:
	Pictures.goal(self, rect)
