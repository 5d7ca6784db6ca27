@tool
extends RefCounted
## Plays a trace in a world of its own, and says where everything is. It never touches the scene.

const Draft := preload("reading/draft.gd")
const Ground := preload("nodes/ground.gd")

var commands: PackedStringArray
## How many commands have been played.
var step := 0
var world: SyWorld
var draft: Draft

## The world before each command that has been played so far.
var _checkpoints := PackedInt64Array()
## The player's cell at the start, and after each command.
var _path: Array[Vector2i] = []
var _effects: Array[Array] = []


func _init(room: SyRoom, from: Draft, trace: PackedStringArray) -> void:
	world = SyWorld.create(room)
	draft = from
	commands = trace
	_path.append(player_cell())
	for index in commands.size():
		seek(index + 1)
		_path.append(player_cell())
		_effects.append(world.events().map(_describe).filter(func(text: String) -> bool: return text != ""))
	seek(0)


## Goes to the moment after so many commands.
func seek(to: int) -> void:
	to = clampi(to, 0, commands.size())
	if to < step:
		world.rewind(_checkpoints[to])
		_checkpoints.resize(to)
		step = to
	while step < to:
		_checkpoints.append(world.checkpoint())
		world.apply(commands[step])
		step += 1


func player_cell() -> Vector2i:
	return draft.cell_of(world.actor().place)


## The cells that the player has stopped on so far.
func path() -> Array[Vector2i]:
	return _path.slice(0, step + 1)


## What a run of commands led to, in English.
func effects_of(first: int, last: int) -> String:
	var all := PackedStringArray()
	for index in range(first, last + 1):
		all.append_array(_effects[index])
	return ", ".join(all)


## The cell that a command acts on: where it walks to, takes from, puts on or pushes to.
func target_of(index: int) -> Vector2i:
	var words := commands[index].split(" ")
	var direction: Vector2i = Ground.DIRECTIONS.get(words[-1], Vector2i.ZERO)
	return _path[index] + direction * (2 if words[0] == "push" else 1)


## The commands as lines, with each run of walks on one: "walk east x2, south". Each has its
## [code]text[/code], and the index of its [code]first[/code] and [code]last[/code] command. The command at
## [param apart] has a line to itself.
static func lines_of(trace: PackedStringArray, apart: int) -> Array[Dictionary]:
	var lines: Array[Dictionary] = []
	var first := 0
	while first < trace.size():
		var last := first
		while last + 1 < trace.size() and trace[last] == trace[last + 1] and apart not in [last, last + 1]:
			if trace[last].get_slice(" ", 0) not in ["walk", "push"]:
				break
			last += 1
		var text := trace[first] + (" x%d" % (last - first + 1) if last > first else "")
		var goes_on: bool = lines and lines[-1].text.begins_with("walk ") and text.begins_with("walk ")
		if goes_on and apart not in [first - 1, first]:
			lines[-1].text += "," + text.trim_prefix("walk")
			lines[-1].last = last
		else:
			lines.append({text = text, first = first, last = last})
		first = last + 1
	return lines


## Gives "" for an event that the command itself already says.
static func _describe(event: SyGameEvent) -> String:
	match event.kind:
		Sy.GAME_EVENT_KIND_THINGS_MOVED:
			return "" if event.to or event.actor else event.name + " gone"
		Sy.GAME_EVENT_KIND_SCALE_CHANGED:
			return event.name + (" on" if event.flag else " off")
		Sy.GAME_EVENT_KIND_VAR_CHANGED:
			return event.name + (" on" if event.amount else " off")
		Sy.GAME_EVENT_KIND_DOOR_CHANGED:
			return event.name + (" opens" if event.flag else " closes")
		Sy.GAME_EVENT_KIND_PIT_FILLED:
			return "pit filled"
		Sy.GAME_EVENT_KIND_STATUS_CHANGED:
			return Sy.world_status_name(event.status)
	return ""
