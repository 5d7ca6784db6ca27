@tool
@icon("../icons/world.svg")
class_name SteelyardWorld
extends Node
## Runs a room, a zone, a living world or a story from its file, on the physics clock.
##
## Commands go in and signals come out. The world draws nothing, and the same commands at the same ticks give
## the same world on every machine.
## [codeblock]
## $World.door_changed.connect(_on_door_changed)
## $World.submit("walk east")
## [/codeblock]

## Emitted after each tick and its events.
signal ticked(tick: int)
## Emitted for every event, in order. The signals below are the most used kinds of these.
signal event_raised(event: SyGameEvent)
## Emitted when an actor has reached another place.
signal actor_moved(actor: String, from: String, to: String)
## Emitted when a scale turns on or off.
signal scale_changed(scale: String, is_on: bool)
## Emitted when a door opens or closes.
signal door_changed(door: String, is_open: bool)
## Emitted when the room is won or lost, or is in play again.
signal status_changed(status: Sy.WorldStatus)
## Emitted when a submitted command is refused.
signal refused(command: Variant, reason: Sy.Reason)
## Emitted when the state has been replaced with no events, by [method restore] or a new [member file]. Draw
## everything again.
signal restored

const _Problems := preload("../common/problems.gd")
const _Saves := preload("../common/saves.gd")
const _StepCounter := preload("../common/step_counter.gd")

## The room's TOML file. Assigning it starts a new world.
@export var file: SteelyardFile:
	set(value):
		file = value
		update_configuration_warnings()
		var was_started := _is_started
		_is_started = false
		_commands.clear()
		if was_started and handle:
			restored.emit()
## The seed of the world's random numbers. It is read when the world starts.
@export var random_seed := 0
## How many ticks pass in a second of game time. With 0 the world moves only by [method apply], as in a game
## of turns. It also follows [member Engine.time_scale], and stops while the tree is paused.
@export_range(0, 120, 0.1, "or_greater") var ticks_per_second := 10.0

## The library's world, for lookups such as [method SyWorld.positions] and [method SyWorld.why]. It is
## [code]null[/code] in the editor, or if the file has errors.
var handle: SyWorld:
	get:
		if not _is_started and not Engine.is_editor_hint():
			_start()
		return _handle
## The definition that the world was made from. Read-only.
var room: SyRoom:
	get:
		return _room if handle else null

var _handle: SyWorld
var _room: SyRoom
var _is_started := false
var _clock := _StepCounter.new()
var _commands := []
var _events: Array[SyGameEvent] = []


func _physics_process(delta: float) -> void:
	for _tick in _clock.count(delta, ticks_per_second):
		if handle:
			step()


## Queues a command for the next tick. It is a line such as [code]"take gem 2"[/code], or a [SyCommand] or its
## dictionary, such as [code]{verb = Sy.VERB_TAKE, thing = gem, amount = 2}[/code]. The second form parses no
## text. Get its ids once, from [method id_of].
func submit(command: Variant) -> void:
	if not _is_usable():
		return
	# A malformed command would fail the whole tick, so it is found here, where the error names its caller.
	if _is_line(command) or handle.preview_command(command):
		_commands.append(command.duplicate() if command is Dictionary else command)


## Plays one turn at once: a command as for [method submit], and as many ticks as it takes.
func apply(command: Variant) -> SyOutcome:
	if not _is_usable():
		return null
	var outcome := handle.apply(command) if _is_line(command) else handle.apply_command(command)
	if outcome and outcome.ok:
		_events.append_array(_handle.events())
		var tick := _handle.get_tick()
		_emit_events()
		ticked.emit(tick)
	return outcome


## Runs one tick now, with the commands that have been submitted.
func step() -> void:
	if not _is_usable():
		return
	var commands := _commands
	_commands = []
	var outcomes: Array[SyOutcome]
	if commands.any(_is_line):
		outcomes = handle.step(commands.map(_line_of))
	else:
		outcomes = handle.step_commands(commands)
	_events.append_array(_handle.events())
	var tick := _handle.get_tick()
	_emit_events()
	for index in outcomes.size():
		if not outcomes[index].ok:
			refused.emit(commands[index], outcomes[index].reason)
	ticked.emit(tick)


## Returns the id that has a name, for commands and for lookups such as [method SyWorld.readout_by_id].
func id_of(kind: Sy.IdKind, id_name: String) -> int:
	if not _is_usable():
		return Sy.NO_ID
	return room.id_of(kind, id_name)


## Saves the whole state. Content is saved by name, so the save opens after a patch.
func save() -> PackedByteArray:
	if not _is_usable():
		return PackedByteArray()
	return handle.save()


## Restores a save, drops the commands that wait, and emits only [signal restored]. A damaged save logs an
## error and changes nothing.
func restore(bytes: PackedByteArray) -> Error:
	if not _is_usable():
		return ERR_UNCONFIGURED
	var error := _Saves.result_of(handle.restore(bytes))
	if error == OK:
		_commands.clear()
		_events.clear()
		restored.emit()
	return error


func _get_configuration_warnings() -> PackedStringArray:
	return [] if file else ["A world needs a room's TOML file. " + _Problems.FORMAT_HINT]


static func _is_line(command: Variant) -> bool:
	return command is String or command is StringName


func _is_usable() -> bool:
	return _Problems.require(self, handle != null, "It is not running, because of an earlier error.")


func _line_of(command: Variant) -> String:
	return command if _is_line(command) else _room.line_of(command)


func _start() -> void:
	_is_started = true
	_events.clear()
	_Problems.report(self, _get_configuration_warnings())
	_room = file.room() if file else null
	_handle = SyWorld.create(_room, random_seed) if _room else null


# The events wait in a queue, so they keep their order when a listener applies another command.
func _emit_events() -> void:
	while not _events.is_empty():
		var event: SyGameEvent = _events.pop_front()
		event_raised.emit(event)
		match event.kind:
			Sy.GAME_EVENT_KIND_ACTOR_MOVED:
				actor_moved.emit(event.actor, event.from, event.to)
			Sy.GAME_EVENT_KIND_SCALE_CHANGED:
				scale_changed.emit(event.name, event.flag)
			Sy.GAME_EVENT_KIND_DOOR_CHANGED:
				door_changed.emit(event.name, event.flag)
			Sy.GAME_EVENT_KIND_STATUS_CHANGED:
				status_changed.emit(event.status)
