@tool
extends VBoxContainer
## Lists a trace, and steps through it.

## The playback is at another step, or there is another playback or none.
signal moved

const Look := preload("look.gd")
const Playback := preload("../playback.gd")

const SECONDS_A_WALK := 0.18
const SECONDS_AN_ACTION := 0.6

var finding: SteelyardFinding
var playback: Playback
var play_button := Look.tool_button("Play or pause", _toggle_play)

var _buttons: Dictionary[StringName, Button] = {
	&"PageFirst": Look.tool_button("Go to the start", func() -> void: go_to(0)),
	&"PagePrevious": Look.tool_button("Step back", func() -> void: go_to(playback.step - 1)),
	&"Play": play_button,
	&"PageNext": Look.tool_button("Step on", func() -> void: go_to(playback.step + 1)),
	&"PageLast": Look.tool_button("Go to the end", func() -> void: go_to(playback.commands.size())),
	&"Close": Look.tool_button("Close the trace", show_trace.bind(null, null)),
}
var _count := Label.new()
var _slider := HSlider.new()
var _list := ItemList.new()
var _timer := Timer.new()
var _lines: Array[Dictionary] = []


func _init() -> void:
	var bar := HBoxContainer.new()
	bar.add_theme_constant_override(&"separation", 0)
	for button: Button in _buttons.values():
		bar.add_child(button)
	_count.size_flags_horizontal = SIZE_EXPAND_FILL
	_count.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	bar.add_child(_count)
	bar.move_child(_count, -2)
	_slider.accessibility_name = "Step"
	_slider.value_changed.connect(func(value: float) -> void: go_to(int(value)))
	_list.size_flags_vertical = SIZE_EXPAND_FILL
	_list.custom_minimum_size.y = Look.scaled(60)
	_list.theme_type_variation = &"ItemListSecondary"
	_list.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_list.item_selected.connect(func(index: int) -> void: go_to(_lines[index].last + 1))
	_timer.one_shot = true
	_timer.timeout.connect(_play_on)
	for child: Node in [bar, _slider, _list, _timer]:
		add_child(child)


## Shows a trace at its fatal command or else at its start. With no playback, the panel is hidden.
func show_trace(of: SteelyardFinding, played: Playback) -> void:
	finding = of
	playback = played
	visible = playback != null
	_timer.stop()
	_list.clear()
	if playback == null:
		moved.emit()
		return
	for icon in _buttons:
		_buttons[icon].icon = Look.icon(icon)
	_lines = Playback.lines_of(finding.trace, finding.fatal)
	for line in _lines:
		var effects := playback.effects_of(line.first, line.last)
		var index := _list.add_item(line.text + (" → " + effects if effects else ""))
		if line.first == finding.fatal:
			_list.set_item_custom_bg_color(index, Color(Look.color(&"error_color"), 0.2))
			_list.set_item_custom_fg_color(index, Look.color(&"error_color"))
	_slider.set_block_signals(true)
	_slider.max_value = finding.trace.size()
	_slider.set_block_signals(false)
	go_to(finding.fatal + 1)


## Pauses at the moment after so many commands.
func go_to(step: int) -> void:
	_timer.stop()
	_seek(step)


func _toggle_play() -> void:
	if not _timer.is_stopped():
		go_to(playback.step)
		return
	_timer.start(SECONDS_AN_ACTION)
	_seek(0 if playback.step == playback.commands.size() else playback.step)


func _play_on() -> void:
	var next := playback.step
	if next + 1 < playback.commands.size():
		_timer.start(SECONDS_A_WALK if playback.commands[next].begins_with("walk") else SECONDS_AN_ACTION)
	_seek(next + 1)


func _seek(step: int) -> void:
	playback.seek(step)
	_slider.set_value_no_signal(playback.step)
	_count.text = "%d / %d" % [playback.step, playback.commands.size()]
	play_button.icon = Look.icon(&"Play" if _timer.is_stopped() else &"Pause")
	_list.deselect_all()
	if playback.step > 0:
		var is_current := func(line: Dictionary) -> bool: return line.last + 1 >= playback.step
		_list.select(_lines.find_custom(is_current))
		_list.ensure_current_is_visible()
	moved.emit()
