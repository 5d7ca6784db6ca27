extends RefCounted
## The command line's check: its arguments, the scenes that they stand for, and the report.

const ErrorWatch := preload("error_watch.gd")
const Playback := preload("playback.gd")

const USAGE := """Usage: godot --headless -s addons/steelyard/prove/check.gd -- [OPTIONS] SCENE_OR_FOLDER...

  --strict          count warnings as faults
  --max-seconds N   give up on a scene after so long
  --max-states N    give up rather than hold more states
  --max-moves N     give up rather than try more moves
  --review-moves N  the moves for each search for a cause or a warning
  --jobs N          use so many threads"""
## Each option's member of [SyCheckOptions], and what it is multiplied by.
const NUMBERS := {
	"--max-seconds": ["max_milliseconds", 1000],
	"--max-states": ["max_states", 1],
	"--max-moves": ["max_moves", 1],
	"--review-moves": ["review_moves", 1],
	"--jobs": ["threads", 1],
}
const LARGEST_NUMBER := 1_000_000_000_000
## The exit statuses, of which the first that any scene has is the run's.
const STATUSES: Array[int] = [2, 1, 3, 0]

## These are given each line of the report, and each line about the run itself.
var out := func(line: String) -> void: print(line)
var err := func(line: String) -> void: printerr(line)

var _options := {}
var _is_strict := false
var _statuses: Array[int] = []
var _verdicts: Dictionary[String, int] = {}


## Returns the exit status. Its type is open so that a script's error, which returns null, is not taken for 0.
func run(arguments: PackedStringArray) -> Variant:
	var paths := _parse(arguments)
	if paths.is_empty():
		err.call(USAGE)
		return 2
	# Each scene has whether it was named itself, and so must be a room.
	var scenes: Dictionary[String, bool] = {}
	for path in paths:
		if DirAccess.dir_exists_absolute(path):
			_find_scenes(path, scenes)
		else:
			scenes[path] = true
	for path in scenes:
		var status: Variant = _check(path, scenes[path], scenes.size() == 1)
		if status == null:
			return null
		if status >= 0:
			_statuses.append(status)
	if _statuses.is_empty():
		err.call("There is no scene with a SteelyardRoom2D in %s." % ", ".join(paths))
		return 2
	if _statuses.size() > 1:
		var counts := PackedStringArray()
		for verdict in _verdicts:
			counts.append("%d %s" % [_verdicts[verdict], verdict])
		out.call("%d scenes: %s" % [_statuses.size(), ", ".join(counts)])
	return STATUSES[STATUSES.find_custom(_statuses.has)]


## Returns the paths, or none if the arguments are wrong.
func _parse(arguments: PackedStringArray) -> PackedStringArray:
	var paths := PackedStringArray()
	var rest := Array(arguments)
	while rest:
		var word: String = rest.pop_front()
		if word == "--strict":
			_is_strict = true
		elif NUMBERS.has(word):
			var number: String = rest.pop_front() if rest else ""
			if not number.is_valid_int() or number.to_float() < 1 or number.to_float() > LARGEST_NUMBER:
				err.call("%s needs a whole number from 1 to 10^12." % word)
				return []
			_options[NUMBERS[word][0]] = number.to_int() * NUMBERS[word][1]
		elif word.begins_with("-"):
			err.call("There is no option %s." % word)
			return []
		else:
			paths.append(ProjectSettings.localize_path(word))
	return paths


func _find_scenes(folder: String, scenes: Dictionary[String, bool]) -> void:
	for file in DirAccess.get_files_at(folder):
		if file.get_extension().to_lower() in ["tscn", "scn"]:
			scenes.get_or_add(folder.path_join(file), false)
	for name in DirAccess.get_directories_at(folder):
		var below := folder.path_join(name)
		if below != "res://addons" and not FileAccess.file_exists(below.path_join(".gdignore")):
			_find_scenes(below, scenes)


## Returns the scene's exit status, or -1 if it is passed over.
func _check(path: String, is_named: bool, is_alone: bool) -> Variant:
	if not ResourceLoader.exists(path):
		return _unreadable(path, "There is no such scene or folder")
	var errors := ErrorWatch.new([Logger.ERROR_TYPE_ERROR, Logger.ERROR_TYPE_SCRIPT])
	var scene: Node = errors.during(_instantiate.bind(path))
	if scene == null or errors.messages:
		if scene:
			scene.free()
		return _unreadable(path, errors.messages[0] if errors.messages else "It is not a scene")
	if not is_named and not _has(scene, SteelyardRoom2D):
		if _has(scene, TileMapLayer):
			err.call("%s: passed over, as it has no SteelyardRoom2D" % path)
		scene.free()
		return -1
	var proof := SteelyardProof.check(scene, _options)
	_report(path, proof, scene, is_alone)
	scene.free()
	_verdicts[proof.verdict] = _verdicts.get(proof.verdict, 0) + 1
	return proof.exit_status(_is_strict)


static func _instantiate(path: String) -> Node:
	var packed := load(path) as PackedScene
	return packed.instantiate() if packed else null


func _unreadable(path: String, why: String) -> int:
	out.call("%s: error\n  %s" % [path, why])
	_verdicts["error"] = _verdicts.get("error", 0) + 1
	return 2


static func _has(node: Node, type: Variant) -> bool:
	return is_instance_of(node, type) or node.get_children().any(_has.bind(type))


func _report(path: String, proof: SteelyardProof, scene: Node, with_solution: bool) -> void:
	out.call("%s: %s" % [path, proof.verdict])
	for finding in proof.findings:
		out.call("  %s: %s: %s" % [_where(finding, scene), finding.rule, finding.message])
		_report_trace(finding)
		for reason in finding.reasons:
			out.call("    %s%s" % [reason.message, " (%s)" % _where(reason, scene) if reason.node else ""])
	if proof.solution:
		out.call("  " + proof.solution.message)
		if with_solution:
			_report_trace(proof.solution)


func _report_trace(finding: SteelyardFinding) -> void:
	for line in Playback.lines_of(finding.trace, finding.fatal):
		out.call("      %s%s" % [line.text, "   ← fatal" if line.first == finding.fatal else ""])


static func _where(finding: SteelyardFinding, scene: Node) -> String:
	return str(scene.name) + finding.where().substr(1) if finding.node == ^"." else finding.where()
