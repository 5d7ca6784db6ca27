class_name SteelyardScales
extends Object
## All of the game's scales together.
##
## Every pan and scale in the scene tree works in one set, so a body that lies across two pans counts on one.
## The set makes itself, and runs before each physics step. This class has what concerns the whole of it.
## [codeblock]
## var bytes := SteelyardScales.save(level)
## SteelyardScales.restore(bytes, level)
## [/codeblock]

## The names that the inspector gives to kinds. A script can use all 32 bits of a mask.
const KINDS := "Kind 1,Kind 2,Kind 3,Kind 4,Kind 5,Kind 6,Kind 7,Kind 8"
## The mask of every kind.
const ALL_KINDS := 0xFFFFFFFF

const _Runner := preload("runner.gd")
const _META := &"_steelyard_scales"
const _HITS_PER_QUERY := 16
# A surface holds a body up if it is less steep than about 75 degrees.
const _LEAST_SUPPORT := 0.25


## Saves the output and the latch of each scale below [param level], by its path from there. With no level it
## saves every scale that exists, by its path and its scenes' files. The bodies are the game's to save.
static func save(level: Node = null) -> PackedByteArray:
	return _runner().save(level)


## Restores a save to the scales below [param level], or to all if it was saved with no level. Each emits
## [signal SteelyardScale.restored] and nothing else, and holds its output while the bodies settle again. One
## that the save lacks starts afresh.
## [br][br]What the save has for a scale that is not there is kept: the scale gets it on entering the tree,
## and until then [method save] includes it. A damaged save logs an error and changes nothing.
static func restore(bytes: PackedByteArray, level: Node = null) -> Error:
	return _runner().restore(bytes, level)


## Releases every latch at the next physics step, and forgets what [method restore] has kept for absent
## scales. The game must put the things back itself.
static func reset() -> void:
	_runner().reset()


## Lists every body that is on a pan, whether or not a scale counts it. Each dictionary has the
## [SteelyardWeight] as [code]weight[/code], the pan's node as [code]pan[/code], and a [SyPanEntry] as
## [code]entry[/code].
static func entries() -> Array[Dictionary]:
	return _runner().entries()


# The scene tree owns the runner, so it is released before the library is unloaded.
static func _runner() -> _Runner:
	var tree := Engine.get_main_loop() as SceneTree
	if not tree.has_meta(_META):
		tree.set_meta(_META, _Runner.new(tree))
	return tree.get_meta(_META)


static func _is_running() -> bool:
	return Engine.get_main_loop() != null and Engine.get_main_loop().has_meta(_META)


static func _invalidate() -> void:
	if _is_running():
		_runner().is_stale = true


static func _add_pan(pan: Node) -> void:
	if not Engine.is_editor_hint():
		_runner().add_pan(pan)


static func _remove_pan(pan: Node) -> void:
	if _is_running():
		_runner().remove_pan(pan)


static func _objection(pan: Node, weight: SteelyardWeight) -> Sy.PanRefusal:
	return _runner().objection(pan, weight)


static func _next_free_slot(pan: Node) -> int:
	return _runner().current().next_free_slot(_Runner.name_of_pan(pan))
