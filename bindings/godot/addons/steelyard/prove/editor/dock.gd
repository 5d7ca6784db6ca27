@tool
extends VBoxContainer
## The Prove dock: a button, the verdict, the findings and a trace.

signal prove_pressed
signal cancel_pressed
signal save_pressed

const FindingList := preload("finding_list.gd")
const Look := preload("look.gd")
const TracePanel := preload("trace_panel.gd")

## For each verdict: its title, what it means, and the editor's colour for it.
const VERDICTS := {
	ok = ["OK", "It can be won, and the player cannot get stuck.", &"success_color"],
	violated = ["Violated", "It can be won, but an expectation fails.", &"error_color"],
	softlock = ["Softlock", "The player can get stuck for good.", &"error_color"],
	unsolvable = ["Unsolvable", "No play wins.", &"error_color"],
	undecided = ["Undecided", "It is not proven. See why below.", &"warning_color"],
	error = ["Error", "No room can be made of this scene.", &"error_color"],
}

var findings := FindingList.new()
var trace := TracePanel.new()
var prove_button := Button.new()
var title := Label.new()

var _save := Look.tool_button("Save the room as TOML", save_pressed.emit)
var _banner := StyleBoxFlat.new()
var _detail := Label.new()
var _progress := ProgressBar.new()
var _is_running := false
var _is_outdated := false


func _init() -> void:
	custom_minimum_size.x = Look.scaled(220)
	var bar := HBoxContainer.new()
	prove_button.size_flags_horizontal = SIZE_EXPAND_FILL
	prove_button.pressed.connect(func() -> void: (cancel_pressed if _is_running else prove_pressed).emit())
	bar.add_child(prove_button)
	bar.add_child(_save)
	add_child(bar)
	add_child(_make_banner())
	var split := VSplitContainer.new()
	split.size_flags_vertical = SIZE_EXPAND_FILL
	findings.size_flags_vertical = SIZE_EXPAND_FILL
	findings.size_flags_stretch_ratio = 1.7
	trace.size_flags_vertical = SIZE_EXPAND_FILL
	split.add_child(findings)
	split.add_child(trace)
	add_child(split)
	show_idle()


func show_idle() -> void:
	_is_outdated = false
	_set_running(false)
	_save.disabled = true
	findings.show_findings([], null)
	trace.show_trace(null, null)
	var hint := "Checks that a scene with a SteelyardRoom2D can be won, and cannot trap the player."
	_show_banner("Not checked", hint, &"font_disabled_color")


func show_progress(text: String) -> void:
	_set_running(true)
	_show_banner("Checking…", Look.sentence(text), &"accent_color")


func show_proof(proof: SteelyardProof, scene: Node) -> void:
	_set_running(false)
	_save.disabled = proof.room == null
	var all := proof.findings.duplicate()
	if proof.solution:
		var is_note := func(one: SteelyardFinding) -> bool: return one.level == SteelyardFinding.Level.NOTE
		all.insert(all.size() - all.filter(is_note).size(), proof.solution)
	findings.show_findings(all, scene)
	var verdict: Array = VERDICTS[proof.verdict]
	var is_rescued := proof.verdict == "ok" and proof._draft.can_restart
	var meaning: String = "It can be won, and can always be restarted." if is_rescued else verdict[1]
	_show_banner(verdict[0], meaning, verdict[2])
	if _is_outdated:
		mark_outdated()


## Takes the verdict down, since it may no longer hold.
func mark_outdated() -> void:
	_is_outdated = true
	if not _is_running:
		_save.disabled = true
		trace.show_trace(null, null)
		_show_banner("Out of date", "The scene has changed. Prove it again.", &"font_disabled_color")


func _make_banner() -> Control:
	_banner.set_corner_radius_all(Look.scaled(4))
	_banner.set_content_margin_all(Look.scaled(6))
	_banner.content_margin_left = Look.scaled(10)
	_banner.border_width_left = Look.scaled(4)
	title.add_theme_font_override(&"font", Look.bold())
	title.add_theme_font_size_override(&"font_size", Look.scaled(17))
	_detail.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_detail.custom_minimum_size.x = Look.scaled(180)
	_progress.show_percentage = false
	_progress.indeterminate = true
	_progress.editor_preview_indeterminate = true
	var lines := VBoxContainer.new()
	lines.add_theme_constant_override(&"separation", Look.scaled(2))
	for label: Label in [title, _detail]:
		label.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
		lines.add_child(label)
	lines.add_child(_progress)
	var panel := PanelContainer.new()
	panel.add_theme_stylebox_override(&"panel", _banner)
	panel.add_child(lines)
	return panel


func _set_running(is_running: bool) -> void:
	_is_running = is_running
	_progress.visible = is_running
	prove_button.text = "Cancel" if is_running else "Prove Scene"
	prove_button.icon = Look.icon(&"Stop" if is_running else &"Play")
	_save.icon = Look.icon(&"Save")


func _show_banner(heading: String, detail: String, color_name: StringName) -> void:
	var color := Look.color(color_name)
	_banner.bg_color = Color(color, 0.12)
	_banner.border_color = color
	title.text = heading
	var is_dim := color_name == &"font_disabled_color"
	title.add_theme_color_override(&"font_color", Look.color(&"font_color") if is_dim else color)
	_detail.text = detail
