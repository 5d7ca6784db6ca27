extends Node2D
## A villager, who says what they are going to do and why.

const _PLANS := {
	"well.drink": "I need a drink",
	"stall.eat": "Bread, I think",
	"bench.rest": "Time to sit down",
	"garden.weed": "Those weeds again",
}

@onready var mind: SteelyardCharacter = $Mind
@onready var _bubble: Label = $Bubble


func _process(_delta: float) -> void:
	$Figure.pace = mind.velocity.x
	_bubble.size = Vector2.ZERO
	_bubble.position = Vector2(-_bubble.size.x / 2.0, -64.0 - _bubble.size.y)


## Returns what they are saying, which is nothing while they idle.
func speech() -> String:
	return _bubble.text if _bubble.visible else ""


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
