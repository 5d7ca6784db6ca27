@tool
extends Tree
## Lists findings, each with its node, its message and its reasons.

## A row was selected. The reason is null unless the row is one.
signal picked(finding: SteelyardFinding, reason: SteelyardFinding)
signal scenery_wanted(finding: SteelyardFinding)
signal correction_wanted(finding: SteelyardFinding)

const Look := preload("look.gd")

## A longer list starts with all but its first finding folded.
const MOST_UNFOLDED := 6


func _init() -> void:
	hide_root = true
	scroll_horizontal_enabled = false
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	accessibility_name = "Findings"
	theme_type_variation = &"TreeSecondary"
	allow_reselect = true
	add_theme_constant_override(&"draw_relationship_lines", 0)
	item_selected.connect(_on_selected)
	button_clicked.connect(_on_button_clicked)


## Findings are numbered as they are in the viewport.
func show_findings(findings: Array[SteelyardFinding], scene: Node) -> void:
	clear()
	create_item()
	for index in findings.size():
		var finding := findings[index]
		var row := _add_row(get_root(), Look.title_of(finding), finding, null)
		if finding.level != SteelyardFinding.Level.NOTE:
			row.set_text(0, "%d. %s: %s" % [index + 1, Look.title_of(finding), _name_of(finding, scene)])
		row.set_icon(0, Look.icon_of(finding))
		row.set_custom_font(0, Look.bold())
		row.set_custom_color(0, Look.color_of(finding))
		row.set_tooltip_text(0, "%s\n%s" % [finding.where(), finding.message])
		row.collapsed = index > 0 and (findings.size() > MOST_UNFOLDED or not finding.reasons.is_empty())
		if finding.correction:
			row.add_button(0, Look.icon(&"SnapGrid"), -1, false, "Move it onto the grid")
		elif finding.level == SteelyardFinding.Level.UNMODELLED:
			row.add_button(0, Look.icon(&"GuiVisibilityXray"), -1, false, "Mark it as scenery")
		_add_row(row, finding.message + ".", finding, null)
		for reason in finding.reasons:
			var whose := _name_of(reason, scene) + ": " if finding.rule == "scenery" else ""
			var line := _add_row(row, whose + reason.message + ".", finding, reason)
			line.set_custom_color(0, Color(Look.color(&"font_color"), 0.6))


static func _name_of(finding: SteelyardFinding, scene: Node) -> String:
	var name_there := str(scene.name) if finding.node == ^"." else str(finding.node).get_file()
	var has_property := finding.property and finding.level != SteelyardFinding.Level.FAULT
	return name_there + (" › " + finding.property.capitalize() if has_property else "")


func _add_row(
	parent: TreeItem, text: String, finding: SteelyardFinding, reason: SteelyardFinding
) -> TreeItem:
	var row := create_item(parent)
	row.set_text(0, text)
	row.set_autowrap_mode(0, TextServer.AUTOWRAP_WORD_SMART)
	row.set_metadata(0, [finding, reason])
	return row


func _on_selected() -> void:
	var row := get_selected()
	if row.get_parent() == get_root():
		row.set_deferred(&"collapsed", false)
	picked.emit(row.get_metadata(0)[0], row.get_metadata(0)[1])


func _on_button_clicked(row: TreeItem, _column: int, _id: int, _mouse_button: int) -> void:
	var finding: SteelyardFinding = row.get_metadata(0)[0]
	(correction_wanted if finding.correction else scenery_wanted).emit(finding)
