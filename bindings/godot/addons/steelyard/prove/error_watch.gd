@tool
extends Logger
## Collects the errors that Godot logs on one thread.
##
## Godot carries on after a scene has failed to load in part, and after an error in a script. What comes of
## that must not pass for the whole level.

var messages := PackedStringArray()

var _thread := OS.get_thread_caller_id()
var _types: Array[ErrorType]


func _init(types: Array[ErrorType]) -> void:
	_types = types


## Returns what the work does.
func during(work: Callable) -> Variant:
	OS.add_logger(self)
	var result: Variant = work.call()
	OS.remove_logger(self)
	return result


func _log_error(
	_function: String, _file: String, _line: int, code: String, rationale: String, _notifies: bool,
	type: int, _backtraces: Array[ScriptBacktrace]
) -> void:
	if type in _types and OS.get_thread_caller_id() == _thread:
		messages.append(rationale if rationale else code)
