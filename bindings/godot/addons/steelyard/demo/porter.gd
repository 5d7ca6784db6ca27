extends CharacterBody2D
## The player. The inventory decides what can be lifted, and how fast the porter then walks.

## Emitted when something has been picked up.
signal lifted
## Emitted when something is too heavy to add to the load.
signal overloaded(item: SteelyardItem)

const _Cargo := preload("cargo.gd")
const _CARGO_SCENE := preload("cargo.tscn")
const _SPEED := 250.0

@onready var inventory: SteelyardInventory = $Inventory
@onready var _stamina: SteelyardStamina = $Stamina


func _physics_process(delta: float) -> void:
	var direction := Input.get_axis(&"ui_left", &"ui_right")
	_stamina.is_moving = direction != 0.0
	velocity.x = direction * _SPEED * _stamina.speed
	velocity += get_gravity() * delta
	move_and_slide()
	$Figure.pace = velocity.x


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_up"):
		_lift()
	elif event.is_action_pressed(&"ui_down"):
		_drop()


func _draw() -> void:
	var bottom := _head_height()
	for stack in inventory.stacks():
		var item := inventory.catalog.find(stack.item)
		_Cargo.draw_item(self, item, Vector2(0.0, -bottom - item.icon.get_height() / 2.0))
		bottom += item.icon.get_height()


func _on_inventory_changed() -> void:
	$Figure.stoop = 1.0 - inventory.speed
	$Figure.has_arms_raised = inventory.carried_weight > 0
	queue_redraw()


func _head_height() -> float:
	return 70.0 - $Figure.stoop * 6.0


func _lift() -> void:
	var nearest: _Cargo = null
	for cargo: _Cargo in $Reach.get_overlapping_bodies():
		if not cargo.is_queued_for_deletion() and (nearest == null or _effort(cargo) < _effort(nearest)):
			nearest = cargo
	if nearest == null:
		return
	if inventory.take(nearest.item.name).moved == 1:
		nearest.queue_free()
		lifted.emit()
	else:
		overloaded.emit(nearest.item)


# The top of a pile is the easiest to lift.
func _effort(cargo: _Cargo) -> float:
	return absf(cargo.position.x - position.x) + cargo.position.y / 2.0


func _drop() -> void:
	if inventory.stacks().is_empty():
		return
	var cargo: _Cargo = _CARGO_SCENE.instantiate()
	cargo.item = inventory.catalog.find(inventory.stacks()[0].item)
	cargo.name = cargo.item.title
	cargo.position = position + Vector2(0.0, -_head_height() - cargo.item.icon.get_height() / 2.0)
	inventory.put(cargo.item.name)
	add_sibling(cargo, true)
	# It goes on top of a pile that is taller than the porter.
	while cargo.test_move(cargo.global_transform, Vector2.ZERO, null, 0.08, true):
		cargo.position.y -= 8.0
