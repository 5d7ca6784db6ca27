extends Logger
## Collects the errors and warnings that Godot logs, from any thread.

## Jolt warns of this when a busy machine holds up its worker threads. It waits for them, and carries on.
const JOLT_IS_WAITING := "Jolt Physics job system exceeded the maximum number of jobs"

var _mutex := Mutex.new()
var _entries := PackedStringArray()


## Gives those that have come since it was last called.
func take() -> PackedStringArray:
	_mutex.lock()
	var taken := _entries
	_entries = PackedStringArray()
	_mutex.unlock()
	return taken


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	if JOLT_IS_WAITING in code + rationale:
		return
	_mutex.lock()
	_entries.append("%s (%s:%d)" % [(code + " " + rationale).strip_edges(), file, line])
	_mutex.unlock()
