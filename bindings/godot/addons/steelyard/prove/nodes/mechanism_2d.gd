@tool
@abstract
class_name SteelyardMechanism2D
extends SteelyardFixture2D
## A piece that works only while some scales and switches are on.

enum Mode {
	ALL, ## Every one must be on.
	ANY, ## At least one must be on.
	NONE, ## Every one must be off.
}

## The [SteelyardScale] and [SteelyardSwitch2D] nodes that it waits for. With none, it always works.
@export var needs: Array[Node] = []
## How many of [member needs] must be on.
@export var needs_mode := Mode.ALL


## Whether [member needs] is met now. A scale that has no reading yet counts as neither on nor off.
func is_powered() -> bool:
	if needs.is_empty():
		return true
	var on := 0
	var unread := 0
	for source in needs:
		if is_instance_valid(source) and source.get(&"is_on"):
			on += 1
		elif is_instance_valid(source) and source is SteelyardScale and not source.has_reading:
			unread += 1
	match needs_mode:
		Mode.ANY:
			return on > 0
		Mode.NONE:
			return on == 0 and unread == 0
	return on == needs.size()
