extends Node2D
## A villager, who says what they are going to do and why.

const _PLANS := {
	"well.drink": "I need a drink",
	"stall.eat": "Bread, I think",
	"bench.rest": "Time to sit down",
	"garden.weed": "Those weeds again",
}
const _LOWEST_BUBBLE := 68.0

var _height := _LOWEST_BUBBLE

@onready var mind: SteelyardCharacter = $Mind
@onready var _bubble: Label = $Bubble


func _process(delta: float) -> void:
	$Figure.pace = mind.velocity.x
	_height = move_toward(_height, _clear_height(), 240.0 * delta)
	_bubble.size = Vector2.ZERO
	var corner := global_position - Vector2(_bubble.size.x / 2.0, _height + _bubble.size.y)
	_bubble.global_position = corner.round()
	queue_redraw()


func _draw() -> void:
	if _bubble.visible:
		var tail: PackedVector2Array = [Vector2(-6, -_height - 1), Vector2(6, -_height - 1), Vector2(0, -60)]
		draw_colored_polygon(tail, Color("fbeed6"))


## Returns what they are saying, which is nothing while they idle.
func speech() -> String:
	return _bubble.text if _bubble.visible else ""


# A bubble rises above those of nearby villagers who come earlier in the scene.
func _clear_height() -> float:
	var height := _LOWEST_BUBBLE
	for other: Variant in get_tree().get_nodes_in_group(&"steelyard_demo_villagers"):
		if other == self:
			break
		if other.speech() and absf(other.position.x - position.x) < 160.0:
			height = maxf(height, position.y - other.position.y + other._height + _bubble.size.y + 4.0)
	return height


func _on_mind_decided(offer: String, _object: SteelyardSmartObject) -> void:
	var motive := mind.motive()
	_bubble.text = _PLANS[offer]
	if motive:
		_bubble.text += "\n%s is at %d%%" % [motive.need, roundi(motive.level * 100.0)]
	_bubble.show()


func _on_mind_animation_requested(_animation: String, _seconds: float) -> void:
	$Figure.is_working = true


func _on_mind_task_ended(_offer: String, _ending: Sy.TaskEnding) -> void:
	$Figure.is_working = false
	_bubble.hide()
