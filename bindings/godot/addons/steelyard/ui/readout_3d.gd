@tool
@icon("../icons/readout_3d.svg")
class_name SteelyardReadout3D
extends Label3D
## A pedestal's display in a 3D scene: a text such as "5 / 8".
##
## It sets its own [member Label3D.text] and [member Label3D.modulate], by the rules of [SteelyardReadout].

const _Face := preload("scale_face.gd")

## The scale to show.
@export var source: SteelyardScale:
	set(value):
		source = value
		update_configuration_warnings()
## What it says while the scale waits for the avatar to leave. It is translated.
@export var step_off_text := "Step off"


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		var face := _Face.new(source, step_off_text)
		text = face.text
		modulate = face.color


func _get_configuration_warnings() -> PackedStringArray:
	return [] if source else ["A readout needs a scale as its source."]
