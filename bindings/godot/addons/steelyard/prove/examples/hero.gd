extends CharacterBody2D
## A character that moves a cell at a time, and can do just what the proof lets a player do.

const SECONDS_A_STEP := 0.15
const KEYS: Dictionary[StringName, Vector2i] = {
	&"ui_up": Vector2i.UP, &"ui_right": Vector2i.RIGHT, &"ui_down": Vector2i.DOWN, &"ui_left": Vector2i.LEFT
}

@export var player: SteelyardPlayer2D

var _facing := Vector2i.RIGHT
var _wait := 0.0
## Whether the floor has yet to move it on from the cell that it has come to.
var _has_arrived := false
## Where its last step ended. Only a step gives momentum on ice, and a push or a teleporter does not.
var _walked_to := Vector2i.MAX


func _ready() -> void:
	player.cell_changed.connect(_on_cell_changed)


func _physics_process(delta: float) -> void:
	_wait -= delta
	if _wait > 0:
		return
	if _has_arrived:
		_has_arrived = false
		var momentum := _facing if player.cell() == _walked_to else Vector2i.ZERO
		var drift := player.room.drift_at(player.cell(), momentum)
		if drift != Vector2i.ZERO:
			walk(drift)
		return
	for key in KEYS:
		if Input.is_action_pressed(key) and (walk(KEYS[key]) or player.push(KEYS[key])):
			return


func _unhandled_key_input(event: InputEvent) -> void:
	if is_moving():
		return
	if event.is_action_pressed(&"ui_accept") and not player.use() and player.pickups_in_reach():
		player.take(player.pickups_in_reach()[0])
	elif event.is_action_pressed(&"ui_text_backspace") and player.inventory and player.inventory.stacks():
		player.put(player.inventory.catalog.find(player.inventory.stacks()[-1].item), _facing)


func is_moving() -> bool:
	return _has_arrived


func walk(direction: Vector2i) -> bool:
	_facing = direction
	if not player.room.can_step(player.cell(), direction):
		return false
	_walked_to = player.cell() + direction
	player.move_to(_walked_to)
	return true


func _on_cell_changed(cell: Vector2i) -> void:
	_has_arrived = true
	_wait = SECONDS_A_STEP / (player.inventory.speed if player.inventory else 1.0)
	if cell != _walked_to:
		_walked_to = Vector2i.MAX
