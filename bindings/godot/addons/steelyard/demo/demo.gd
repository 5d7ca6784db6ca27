extends Node2D
## A porter must put exactly 21 on the pan to open the vault, and can lift no more than 15 at a time.

## Emitted when the porter reaches the gold.
signal finished

const _SIZE := Vector2(1152, 648)

@onready var _goal: String = %Message.text


func _ready() -> void:
	get_viewport().size_changed.connect(_fit_to_window)
	_fit_to_window()


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_focus_next"):
		$Overlay.visible = not $Overlay.visible


func _fit_to_window() -> void:
	var zoom := get_viewport_rect().size / _SIZE
	$Camera.zoom = Vector2.ONE * minf(zoom.x, zoom.y)


func _on_scale_turned_on() -> void:
	%Message.text = "The vault is open."
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_trans(Tween.TRANS_SINE)
	tween.tween_property(%Gate, ^"position:y", -112.0, 1.2).as_relative()


func _on_scale_settled(reading: SyScaleReading) -> void:
	if not %Scale.is_on and reading.zone == Sy.SCALE_ZONE_OVER:
		%Message.text = "That is too much. The vault wants exactly 21."


func _on_porter_lifted() -> void:
	if not %Scale.is_on:
		%Message.text = _goal


func _on_porter_overloaded(item: SteelyardItem) -> void:
	%Message.text = "The %s is too much to lift as well." % item.name


func _on_gold_body_entered(_body: Node2D) -> void:
	%Message.text = "The gold is yours. Well weighed!"
	%Sparks.restart()
	finished.emit()
