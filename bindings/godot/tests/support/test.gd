class_name SteelyardTest
extends Node
## The base of a test script, whose name ends in "_test.gd".
##
## Each method whose name starts with "test_" is a test, and may await. It gets a new instance, which is in
## the tree and is freed afterwards with its children. It fails if a check fails, if it makes no check, or if
## Godot logs an error or a warning that it did not expect.

var checks := 0
var failures := PackedStringArray()
var expected_errors := PackedStringArray()


## Runs before each test, and may await.
func before_each() -> void:
	pass


func check(holds: bool, note := "") -> bool:
	return _record(holds, "the check is false", note)


## Values of different types are not equal, but for an int and a float, or two kinds of string or of array.
func check_eq(got: Variant, wanted: Variant, note := "") -> bool:
	var message := "got %s, wanted %s" % [_shown(got), _shown(wanted)]
	return _record(_are_equal(got, wanted), message, note)


func check_near(got: float, wanted: float, tolerance := 0.0001, note := "") -> bool:
	var message := "got %s, wanted %s within %s" % [got, wanted, tolerance]
	return _record(absf(got - wanted) <= tolerance, message, note)


## The test must log one error or warning that holds this text. This counts as a check.
func expect_error(part: String) -> void:
	checks += 1
	expected_errors.append(part)


func physics_frames(count: int) -> void:
	for frame in count:
		await get_tree().physics_frame


## Waits for a condition, and checks that it comes true in time.
func until(condition: Callable, max_frames := 600, note := "") -> bool:
	var where := _caller()
	for frame in max_frames:
		if condition.call():
			break
		await get_tree().physics_frame
	return _record(condition.call(), "still false after %d frames" % max_frames, note, where)


## The path of a file in the repository, from its root.
static func repository_path(path: String) -> String:
	return ProjectSettings.globalize_path("res://").path_join("../..").path_join(path).simplify_path()


func _record(holds: bool, message: String, note: String, where := "") -> bool:
	checks += 1
	if not holds:
		failures.append("%s: %s%s" % [where if where else _caller(), message, ": " + note if note else ""])
	return holds


static func _caller() -> String:
	var stack := get_stack()
	for frame: Dictionary in stack:
		if frame.source != stack[0].source:
			return "%s:%d" % [frame.source, frame.line]
	return "?"


static func _shown(value: Variant) -> String:
	return var_to_str(value) if value is String else str(value)


static func _are_equal(a: Variant, b: Variant) -> bool:
	if typeof(a) >= TYPE_ARRAY and typeof(b) >= TYPE_ARRAY:
		return Array(a) == Array(b)
	for alike: Array in [[TYPE_INT, TYPE_FLOAT], [TYPE_STRING, TYPE_STRING_NAME], [TYPE_NIL, TYPE_OBJECT]]:
		if typeof(a) in alike and typeof(b) in alike:
			return a == b
	return typeof(a) == typeof(b) and a == b
