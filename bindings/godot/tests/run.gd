extends SceneTree
## Compiles every script in the project, and runs the tests. See [SteelyardTest].
##
## godot --headless --fixed-fps 60 --script tests/run.gd -- [PART_OF_A_PATH_OR_NAME...]

const ErrorLog := preload("support/error_log.gd")
## A test that has not ended by then is waiting for something that will never come.
const TIME_LIMIT_MS := 180_000

var _log := ErrorLog.new()
var _passed := 0
var _failed := 0
var _running: SteelyardTest


func _initialize() -> void:
	OS.add_logger(_log)
	await process_frame
	var filters := Array(OS.get_cmdline_user_args())
	for path in _scripts_in("res://"):
		if filters.is_empty() or path.ends_with("_test.gd"):
			await _run_script(path, filters)
	print("%d passed, %d failed." % [_passed, _failed])
	OS.remove_logger(_log)
	quit(0 if _failed == 0 and _passed > 0 else 1)


func _scripts_in(folder: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if not FileAccess.file_exists(folder.path_join(inner).path_join(".gdignore")):
			paths.append_array(_scripts_in(folder.path_join(inner)))
	return paths


func _run_script(path: String, filters: Array) -> void:
	var is_in := func(filter: String, text: String) -> bool: return filter in text
	var runs_all := filters.is_empty() or filters.any(is_in.bind(path))
	if not runs_all and not filters.any(is_in.bind(FileAccess.get_file_as_string(path))):
		return
	var script: GDScript = load(path)
	var problems := _log.take()
	var tests := _tests_of(script) if problems.is_empty() else PackedStringArray()
	if problems.is_empty() and tests.is_empty() == path.ends_with("_test.gd"):
		problems.append("A script must have tests if its name ends in _test.gd, and only then.")
	if not problems.is_empty():
		_report(path, problems)
		return
	for test in tests:
		if runs_all or filters.any(is_in.bind(test)):
			_report("%s %s" % [path.trim_prefix("res://tests/"), test], await _run_test(script, test))


func _tests_of(script: GDScript) -> PackedStringArray:
	var tests := PackedStringArray()
	for method in script.get_script_method_list():
		if method.name.begins_with("test_") and method.name not in tests:
			tests.append(method.name)
	return tests


## Gives what went wrong.
func _run_test(script: GDScript, method: String) -> PackedStringArray:
	var test := script.new() as SteelyardTest
	if test == null:
		return ["The script must extend SteelyardTest."]
	root.add_child(test)
	var deadline := Time.get_ticks_msec() + TIME_LIMIT_MS
	_start(test, method)
	while _running != null and Time.get_ticks_msec() < deadline:
		await process_frame

	var problems := test.failures.duplicate()
	if _running != null:
		problems.append("It did not end.")
	if test.checks == 0:
		problems.append("It checks nothing.")
	var expected := test.expected_errors
	test.queue_free()
	# What is logged while its nodes are freed counts too.
	await process_frame
	await process_frame
	return problems + _unmatched(Array(_log.take()), expected)


func _start(test: SteelyardTest, method: String) -> void:
	_running = test
	await test.call(&"before_each")
	await test.call(method)
	_running = null


func _unmatched(logged: Array, expected: PackedStringArray) -> PackedStringArray:
	var problems := PackedStringArray()
	for part in expected:
		var index := logged.find_custom(func(entry: String) -> bool: return part in entry)
		if index < 0:
			problems.append("No error was logged with: " + part)
		else:
			logged.remove_at(index)
	for entry: String in logged:
		problems.append("Logged: " + entry)
	return problems


func _report(title: String, problems: PackedStringArray) -> void:
	print("ok      " if problems.is_empty() else "FAILED  ", title)
	for problem in problems:
		print("        ", problem)
	if problems.is_empty():
		_passed += 1
	else:
		_failed += 1
