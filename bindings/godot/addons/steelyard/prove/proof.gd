@tool
class_name SteelyardProof
extends RefCounted
## Checks that a scene can be won, cannot trap the player and meets its expectations.
##
## [codeblock]
## var proof := SteelyardProof.start(level)
## while not proof.poll():
##     await get_tree().process_frame
## print(proof.verdict)
## [/codeblock]
## The scene is read at once and is not changed. The search runs on a thread of its own, and stops if
## the proof is freed.

const Draft := preload("reading/draft.gd")
const ErrorWatch := preload("error_watch.gd")
const Playback := preload("playback.gd")
const SceneReader := preload("reading/scene_reader.gd")

## One of [code]ok[/code], [code]violated[/code], [code]softlock[/code], [code]unsolvable[/code],
## [code]undecided[/code] and [code]error[/code]. It is "" until the proof is done.
var verdict := ""
## What there is to tell, the gravest first.
var findings: Array[SteelyardFinding] = []
## A way to win, as a note with a trace, or null if none was found.
var solution: SteelyardFinding
## The room that was made of the scene, or null if it has errors.
var room: SyRoom
## How many states the search has held.
var states := 0
## How far the search has got, in English.
var progress := ""

var _draft: Draft
var _job: SyJob


## Reads a scene, which need not be in a tree, and starts to check it. The options are those of
## [SyCheckOptions], as in [code]{max_milliseconds = 5000}[/code].
static func start(scene: Node, options := {}) -> SteelyardProof:
	var proof := SteelyardProof.new()
	var reader := SceneReader.new(scene)
	var errors := ErrorWatch.new([Logger.ERROR_TYPE_SCRIPT])
	errors.during(reader.read)
	proof._draft = reader.draft
	if errors.messages:
		proof._draft.error(scene, "", "It could not be read in full: " + errors.messages[0])
	proof._draft.root = null
	proof.findings = proof._draft.findings.duplicate()
	if not proof._has(SteelyardFinding.Level.ERROR):
		proof._launch(options)
	if proof._job == null:
		proof._conclude("error")
	return proof


## Checks a scene, and waits for the verdict.
static func check(scene: Node, options := {}) -> SteelyardProof:
	var proof := start(scene, options)
	proof.wait()
	return proof


## Brings [member states] and [member progress] up to date, and returns whether the proof is done.
func poll() -> bool:
	if _job:
		var now := _job.get_progress()
		states = now.states
		progress = now.text
		if now.is_done:
			wait()
	return _job == null


## Asks the search to stop. What it has proven is still reported, and the rest is undecided.
func cancel() -> void:
	if _job:
		_job.cancel()


## Blocks until the proof is done.
func wait() -> void:
	if _job == null:
		return
	var result := _job.check_result()
	if result == null:
		_add_failure()
		_conclude("error")
		return
	states = result.states
	for finding in result.findings:
		findings.append(_finding_from(finding))
	if result.solution:
		solution = SteelyardFinding.new()
		solution.level = SteelyardFinding.Level.NOTE
		solution.rule = "solution"
		solution.message = "Solved in %s" % _counted(result.solution.actions, "action")
		solution.message += "" if result.solution.is_shortest else ", and there may be a shorter way"
		solution.trace = result.solution.commands
	var is_partial := result.verdict == Sy.VERDICT_OK and _has(SteelyardFinding.Level.UNMODELLED)
	_conclude("undecided" if is_partial else Sy.verdict_name(result.verdict))


## What [code]steelyard check[/code] would exit with: 2 for an error; 1 for a fault, or with
## [param strict] a warning; 3 if it is undecided or not done; and otherwise 0.
func exit_status(strict := false) -> int:
	if verdict == "error":
		return 2
	if _has(SteelyardFinding.Level.FAULT) or (strict and _has(SteelyardFinding.Level.WARNING)):
		return 1
	return 0 if verdict == "ok" else 3


## The room as a TOML file for the [code]steelyard[/code] program, or "" if it has errors. What
## could not be modelled is listed in comments.
func to_toml() -> String:
	return _draft.to_toml() if room else ""


## Makes a player of a finding's trace.
func _playback_of(finding: SteelyardFinding) -> Playback:
	return Playback.new(room, _draft, finding.trace)


static func _counted(count: int, noun: String) -> String:
	return "%d %s%s" % [count, noun, "" if count == 1 else "s"]


func _has(level: SteelyardFinding.Level) -> bool:
	return findings.any(func(finding: SteelyardFinding) -> bool: return finding.level == level)


func _launch(options: Dictionary) -> void:
	room = Sy.build_room(_draft.entries)
	if room == null:
		_add_failure()
	elif _starts_overloaded():
		room = null
		var finding := _located(SteelyardFinding.Level.ERROR, "error", "Not all of its starting items fit", 1)
		_draft.locate(finding, _draft.starting_items_line)
		findings.append(finding)
	else:
		_job = SyJob.start_check(room, options)
		if _job == null:
			_add_failure()


## A room may start the player over its limits, but an inventory takes only what fits.
func _starts_overloaded() -> bool:
	if _draft.starting_items_line == 0:
		return false
	var player := SyWorld.create(room).actor()
	return player.load > player.hard_limit or player.slots_used > player.slots


func _add_failure() -> void:
	var failure := Sy.last_error()
	var diagnostics := failure.diagnostics
	for diagnostic in diagnostics:
		var message := diagnostic.message.trim_prefix(diagnostic.key + ": ")
		findings.append(_located(SteelyardFinding.Level.ERROR, "error", message, diagnostic.line))
	if diagnostics.is_empty():
		findings.append(_located(SteelyardFinding.Level.ERROR, "error", failure.message, 1))


func _located(level: SteelyardFinding.Level, rule: String, message: String, line: int) -> SteelyardFinding:
	var finding := SteelyardFinding.new()
	finding.level = level
	finding.rule = rule
	finding.message = _draft.in_layer_cells(message)
	_draft.locate(finding, line)
	return finding


func _finding_from(found: SyFinding) -> SteelyardFinding:
	const LEVELS := {
		Sy.FINDING_LEVEL_FAULT: SteelyardFinding.Level.FAULT,
		Sy.FINDING_LEVEL_UNDECIDED: SteelyardFinding.Level.UNDECIDED,
		Sy.FINDING_LEVEL_WARNING: SteelyardFinding.Level.WARNING,
		Sy.FINDING_LEVEL_NOTE: SteelyardFinding.Level.NOTE,
	}
	var finding := _located(LEVELS[found.level], found.rule, found.message, maxi(found.line, 1))
	for remark in found.remarks:
		finding.reasons.append(_located(finding.level, found.rule, remark.text, remark.line))
	if found.trace:
		finding.trace = found.trace.commands
		finding.fatal = found.trace.fatal
	if finding.fatal >= 0:
		finding.cells = [Rect2i(_playback_of(finding).target_of(finding.fatal), Vector2i.ONE)]
	return finding


func _conclude(found: String) -> void:
	_job = null
	verdict = found
	if _draft.waived:
		var note := _located(SteelyardFinding.Level.NOTE, "scenery", "", 1)
		note.message = "Marks of scenery excuse %s" % _counted(_draft.waived.size(), "finding")
		note.reasons = _draft.waived
		findings.append(note)
	var sorted: Array[SteelyardFinding] = []
	for level: int in SteelyardFinding.Level.values():
		sorted.append_array(findings.filter(func(one: SteelyardFinding) -> bool: return one.level == level))
	findings = sorted
