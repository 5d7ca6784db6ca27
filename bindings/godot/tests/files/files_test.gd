extends SteelyardTest
## TOML files as resources.

const Survey := preload("res://addons/steelyard/files/survey.gd")
const ROOM := "format = 1\nmap = '@.>'\nplayer.at = '@'\ngoal.reach = '>'\n"
const PACK := "format = 1\nneeds.thirst = { worst_in = 100 }\n"

var folder := DirAccess.create_temp("steelyard")


func _write(file: String, text: String) -> String:
	var path := folder.get_current_dir().path_join(file)
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path


func test_a_world_loads_with_its_packs_as_it_does_from_the_disk() -> void:
	var path := repository_path("examples/worlds/household.toml")
	var file: SteelyardFile = load(path)
	check_eq(file.room().fingerprint, Sy.load_room(path).fingerprint)


func test_a_cast_loads() -> void:
	var file: SteelyardFile = load(_write("cast.toml", PACK))
	check_eq(file.cast().needs(), ["thirst"])


func test_an_error_is_logged_at_its_line_in_its_own_file() -> void:
	var pack := _write("packs/bar.toml", PACK.replace("100", "'soon'"))
	var file: SteelyardFile = load(_write("cast.toml", "format = 1\npacks = ['packs']"))
	expect_error(pack + ":2:")
	check_eq(file.cast(), null)
	check_eq(Sy.last_error().diagnostics[0].line, 2)


func test_a_file_that_was_never_loaded_says_so() -> void:
	expect_error("must be loaded from a .toml file")
	check_eq(SteelyardFile.new().room(), null)


func test_only_steelyards_files_are_taken() -> void:
	var ours := [
		ROOM, "\ufeff" + ROOM, ROOM.replace("\n", "\r\n"), "# A note.\n 'format'=1 # Ours.\n[goal]",
		"map = '''\n[..]\n'''\nformat = 1"
	]
	for text: String in ours:
		check(ResourceLoader.exists(_write("a.toml", text)), text)
	for text: String in ["", "format = 'png'", "format = 12", "# format = 1", "[export]\nformat = 1"]:
		check(not ResourceLoader.exists(_write("a.toml", text)), text)


func test_a_node_whose_file_did_not_load_says_what_a_file_needs() -> void:
	for node: Node in [SteelyardWorld.new(), SteelyardMinds.new()]:
		check("format = 1" in node._get_configuration_warnings()[0])
		node.free()


func test_the_survey_tells_a_faulty_cast_from_a_faulty_room() -> void:
	var paths: PackedStringArray = [
		_write("cast.toml", PACK.replace("100", "'soon'")),
		_write("room.toml", ROOM + "name = 5"),
		_write("good_cast.toml", PACK),
		_write("good_room.toml", ROOM),
		repository_path("examples/worlds/kingdom.toml"),
		repository_path("tests/fixtures/release-1/lodge.toml"),
	]
	var survey := Survey.new()
	survey.update(paths)
	var places := Array(survey.errors()).map(
		func(error: String) -> String: return error.get_file().get_slice(":", 0) + error.get_slice(":", 1)
	)
	check_eq(places, ["cast.toml2", "room.toml5"], str(survey.errors()))


func test_the_survey_judges_a_room_as_part_of_its_zone() -> void:
	var paths := PackedStringArray()
	for file: String in ["zone", "gatehouse", "shrine"]:
		paths.append(repository_path("examples/zones/heavy-key/%s.toml" % file))
	var survey := Survey.new()
	survey.update(paths)
	check_eq(survey.errors(), [])
	check_eq(survey.files_of(paths[0]).size(), 3)


func test_the_survey_sees_a_pack_that_is_edited_or_added() -> void:
	_write("packs/bar.toml", PACK)
	var paths: PackedStringArray = [_write("cast.toml", "format = 1\npacks = ['packs']")]
	var survey := Survey.new()
	check_eq(survey.update(paths), paths)
	check_eq(survey.update(paths), [])
	_write("packs/bar.toml", PACK.replace("100", "200"))
	check_eq(survey.update(paths), paths)
	_write("packs/inn.toml", PACK)
	check_eq(survey.update(paths), paths)
	check_eq(survey.files_of(paths[0]).size(), 3)
