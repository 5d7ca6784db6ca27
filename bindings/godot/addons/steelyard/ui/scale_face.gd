extends RefCounted
# What a readout shows of a scale at one moment, in 2D and in 3D alike.

const Palette := preload("palette.gd")

var text := "0 / 0"
var color := Palette.PLAIN
var level := 0.0
var tilt := 0.0
var is_beam := false


func _init(source: Variant, step_off_text: String) -> void:
	if not is_instance_valid(source):
		return
	var scale: SteelyardScale = source
	is_beam = scale.rule >= SteelyardScale.Rule.BALANCE
	var view := scale.view()
	if view == null:
		text = "0 / %d" % (scale.target if scale.uses(&"target") else 0)
		return
	var reading := view.live
	text = step_off_text if view.wants_step_off else reading.text
	# A hidden weight could be read from the needle, the colour or the angle of the beam.
	if reading.text.begins_with("?"):
		tilt = signf(reading.tilt) if scale.rule == SteelyardScale.Rule.BALANCE else 0.0
	else:
		level = reading.level
		tilt = reading.tilt
		color = [Palette.PLAIN, Palette.NEAR, Palette.NEAR, Palette.BAD][reading.zone]
	if view.is_on:
		color = Palette.GOOD
