extends Node
## Plays the demo to its end with the player's own keys, and quits with 0 if all went as it should.
##
## It needs only the add-on, so it can be the main scene of an exported game.

const _DEMO := "res://addons/steelyard/demo/demo.tscn"
const _MOST_STEPS := 1200

## Turn this off to call [method play] yourself.
var plays_and_quits := true
var demo: Node2D

var _porter: CharacterBody2D
var _is_finished := false
var _problems := PackedStringArray()


func _ready() -> void:
	var scene: PackedScene = load(_DEMO)
	if scene == null:
		get_tree().quit(1)
		return
	demo = scene.instantiate()
	# With a fixed frame rate the whole play can be over before another thread has built the navigation map.
	NavigationServer2D.region_set_use_async_iterations(demo.get_node(^"Village/Street").get_rid(), false)
	NavigationServer2D.map_set_use_async_iterations(get_viewport().find_world_2d().navigation_map, false)
	add_child(demo)
	_porter = demo.get_node(^"%Porter")
	demo.connect(&"finished", func() -> void: _is_finished = true)
	if plays_and_quits:
		var problems := await play()
		print("\n".join(problems) if problems else "The demo was played to its end.")
		get_tree().quit(1 if problems else 0)


## Returns what went wrong.
func play() -> PackedStringArray:
	var scale: SteelyardScale = demo.get_node(^"%Scale")
	var unladen := await _walk_to(350.0)
	await _press(&"ui_up")
	await _walk_to(240.0)
	await _press(&"ui_up")
	_expect(demo.get_node(^"%Message").text.contains("barrel"), "The barrel was not refused.")
	await _walk_to(162.0)
	await _press(&"ui_up")
	var laden := await _walk_to(660.0)
	_expect(absf(laden / unladen - 0.44) < 0.01, "A load of 14 did not slow the porter to 44%.")
	await _press(&"ui_down")
	await _press(&"ui_down")
	await _wait_for(func() -> bool: return scale.view().settled.left == 14, "The stack did not weigh 14.")
	_expect(not scale.is_on, "The vault opened too soon.")
	var speech: String = demo.get_node(^"Village/Ada").speech() + demo.get_node(^"Village/Bo").speech()
	_expect(speech.contains(" is at "), "The villagers gave no reasons.")

	await _walk_to(240.0)
	await _press(&"ui_up")
	await _walk_to(730.0)
	await _press(&"ui_down")
	await _wait_for(func() -> bool: return scale.is_on, "The scale did not turn on.")
	await _walk_to(1030.0)
	await _wait_for(func() -> bool: return _is_finished, "The porter did not reach the gold.")
	return _problems


func _expect(holds: bool, problem: String) -> void:
	if not holds:
		_problems.append(problem)


func _wait_for(condition: Callable, problem: String) -> void:
	for _step in _MOST_STEPS:
		if condition.call():
			return
		await get_tree().physics_frame
	_problems.append(problem)


# Returns the porter's speed on the way.
func _walk_to(x: float) -> float:
	var direction := signf(x - _porter.position.x)
	var action := &"ui_right" if direction > 0.0 else &"ui_left"
	Input.action_press(action)
	await _wait_for(func() -> bool: return (x - _porter.position.x) * direction < 4.0, "The porter is stuck.")
	Input.action_release(action)
	return absf(_porter.velocity.x)


func _press(action: StringName) -> void:
	var event := InputEventAction.new()
	event.action = action
	event.pressed = true
	get_viewport().push_input(event)
	for _step in 40:
		await get_tree().physics_frame
