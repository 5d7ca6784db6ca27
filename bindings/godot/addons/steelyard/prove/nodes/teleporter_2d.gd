@tool
@icon("../icons/teleporter_2d.svg")
class_name SteelyardTeleporter2D
extends SteelyardMechanism2D
## Sends the player elsewhere on stepping onto it: a portal, a trapdoor or a ledge.

## It has sent the player to its destination.
signal teleported

## The player arrives on this node's cell, unless a block is there. A [Marker2D] will do.
@export var destination: Node2D


func _on_player_entered() -> bool:
	if destination == null or not is_powered():
		return false
	var cell := room.cell_at(destination.global_position)
	if room.pieces_at(cell).any(func(piece: Node) -> bool: return piece is SteelyardBlock2D):
		return false
	room.player.move_to(cell)
	teleported.emit()
	return true


func _draw_picture(rect: Rect2) -> void:
	Pictures.teleporter(self, rect)
