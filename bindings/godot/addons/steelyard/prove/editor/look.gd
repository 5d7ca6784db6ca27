@tool
extends RefCounted
## The editor's own icons and colours, for each level of finding.

const ICONS: Dictionary[SteelyardFinding.Level, StringName] = {
	SteelyardFinding.Level.ERROR: &"StatusError",
	SteelyardFinding.Level.FAULT: &"StatusError",
	SteelyardFinding.Level.UNMODELLED: &"NodeWarning",
	SteelyardFinding.Level.UNDECIDED: &"NodeWarning",
	SteelyardFinding.Level.WARNING: &"StatusWarning",
	SteelyardFinding.Level.NOTE: &"NodeInfo",
}


static func icon(name: StringName) -> Texture2D:
	return EditorInterface.get_editor_theme().get_icon(name, &"EditorIcons")


static func color(name: StringName) -> Color:
	return EditorInterface.get_editor_theme().get_color(name, &"Editor")


static func bold() -> Font:
	return EditorInterface.get_editor_theme().get_font(&"bold", &"EditorFonts")


static func icon_of(finding: SteelyardFinding) -> Texture2D:
	return icon(&"StatusSuccess" if finding.rule == "solution" else ICONS[finding.level])


static func color_of(finding: SteelyardFinding) -> Color:
	match finding.level:
		SteelyardFinding.Level.ERROR, SteelyardFinding.Level.FAULT:
			return color(&"error_color")
		SteelyardFinding.Level.NOTE:
			return color(&"success_color" if finding.rule == "solution" else &"font_color")
	return color(&"warning_color")


static func title_of(finding: SteelyardFinding) -> String:
	return "Not modelled" if finding.rule == "unmodelled" else sentence(finding.rule.replace("_", " "))


static func sentence(text: String) -> String:
	return text.left(1).to_upper() + text.substr(1)


static func scaled(pixels: float) -> int:
	return roundi(pixels * EditorInterface.get_editor_scale())


static func tool_button(tip: String, on_pressed: Callable) -> Button:
	var button := Button.new()
	button.theme_type_variation = &"FlatButton"
	button.tooltip_text = tip
	button.accessibility_name = tip
	button.pressed.connect(on_pressed)
	return button
