extends SteelyardTest
## The check of the command line, and a proof's life in the background.

const Command := preload("res://addons/steelyard/prove/command.gd")
const Levels := preload("levels.gd")
const Playback := preload("res://addons/steelyard/prove/playback.gd")

const EXAMPLES := "addons/steelyard/prove/examples"
const FOLDER := "user://prove_test"
## It has far more states than a test could wait for.
const HUGE := """
##############
#@...........#
#.B.B.B.B.B..#
#............#
#.B.B.B.B.B..#
#..........P.#
#######D######
#######X######
##############"""

var lines := PackedStringArray()


func status_of(arguments: PackedStringArray) -> Variant:
	lines.clear()
	var command := Command.new()
	command.out = func(line: String) -> void: lines.append(line)
	command.err = command.out
	return command.run(arguments)


func save(scene: Node, file: String) -> String:
	for node in scene.find_children("*", "", true, false):
		node.owner = scene
	var packed := PackedScene.new()
	packed.pack(scene)
	DirAccess.make_dir_recursive_absolute(FOLDER.path_join(file).get_base_dir())
	ResourceSaver.save(packed, FOLDER.path_join(file))
	return FOLDER.path_join(file)


func huge_level() -> SteelyardRoom2D:
	var level := Levels.make(self, HUGE)
	for index in range(2, 11):
		level.get_node("Block%d" % index).weight = 10 + index
	level.never = ["Scale.reading == 1000"]
	return level


func test_the_pit_is_a_softlock_until_it_is_mended() -> void:
	check_eq(status_of([EXAMPLES + "/pit.tscn"]), 1)
	check_eq(lines[0], "res://%s/pit.tscn: softlock" % EXAMPLES)
	check_eq(status_of(["--strict", EXAMPLES + "/pit_mended.tscn"]), 0)
	check_eq(lines[0], "res://%s/pit_mended.tscn: ok" % EXAMPLES)
	check_eq(status_of([EXAMPLES]), 1)
	check_eq(lines[-1], "2 scenes: 1 softlock, 1 ok")


func test_the_manual_shows_the_real_report() -> void:
	status_of([EXAMPLES + "/pit.tscn"])
	var manual := FileAccess.get_file_as_string(repository_path("docs/godot-proofs.md"))
	var shown := manual.get_slice("```text\n", 1).get_slice("```", 0).trim_suffix("  ...\n")
	check(shown.length() > 100 and "\n".join(lines).begins_with(shown), "\n".join(lines))


func test_the_worst_status_wins() -> void:
	var level := Levels.make(self)
	Levels.add(level, Area2D.new(), "Spikes")
	var undecided := save(level, "status/spikes.tscn")
	check_eq(status_of([undecided, EXAMPLES + "/pit_mended.tscn"]), 3)
	check_eq(status_of([undecided, EXAMPLES + "/pit.tscn"]), 1)
	check_eq(status_of([EXAMPLES + "/pit.tscn", "nowhere.tscn"]), 2)
	check_eq(status_of(["--max-states", "1", EXAMPLES + "/pit_mended.tscn"]), 3)


func test_a_scene_with_no_room_is_passed_over_only_in_a_folder() -> void:
	var path := save(Levels.add(self, TileMapLayer.new(), "Art"), "plain/deep/art.tscn")
	check_eq(status_of([path]), 2)
	check_eq(status_of([FOLDER + "/plain"]), 2)
	check_eq(status_of([FOLDER + "/plain", EXAMPLES + "/pit_mended.tscn"]), 0)
	check("passed over" in lines[0], lines[0])


func test_a_scene_that_loads_only_in_part_is_an_error() -> void:
	var path := save(Levels.make(self), "broken/level.tscn")
	check_eq(status_of([path]), 0)
	var text := FileAccess.get_file_as_string(path)
	var lost := '[ext_resource type="Script" path="res://lost.gd" id="lost"]\n[ext_resource'
	var at := text.find("[ext_resource")
	text = text.left(at) + lost + text.substr(at + "[ext_resource".length())
	var file := FileAccess.open(path, FileAccess.WRITE)
	file.store_string(text + '\n[node name="Trap" type="Node" parent="."]\nscript = ExtResource("lost")\n')
	file.close()
	for error in 3:
		expect_error("lost.gd")
	check_eq(status_of([path]), 2)


func test_wrong_arguments() -> void:
	for arguments: PackedStringArray in [
		[], ["--fast", EXAMPLES], [EXAMPLES, "--max-seconds"], ["--max-seconds", "0", EXAMPLES],
		["--jobs", "two", EXAMPLES],
	]:
		check_eq(status_of(arguments), 2, str(arguments))


func test_the_script_exits_with_the_status() -> void:
	var output := []
	var arguments := ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += ["-s", "addons/steelyard/prove/check.gd", "--", EXAMPLES + "/pit.tscn"]
	check_eq(OS.execute(OS.get_executable_path(), arguments, output, true), 1)
	check("pit.tscn: softlock" in output[0] and "ERROR" not in output[0], output[0])


func test_a_proof_outlives_its_scene_and_can_be_cancelled() -> void:
	var level := huge_level()
	var proof := SteelyardProof.start(level)
	level.free()
	check_eq([proof.poll(), proof.verdict, proof.exit_status()], [false, "", 3])
	proof.cancel()
	proof.wait()
	check_eq([proof.poll(), proof.verdict], [true, "undecided"])


func test_a_playback_goes_back_and_forth() -> void:
	var proof := SteelyardProof.check(Levels.make(self))
	var playback := proof._playback_of(proof.solution)
	var hashes := []
	for step in playback.commands.size() + 1:
		playback.seek(step)
		hashes.append(playback.world.hash)
	check_eq([playback.player_cell(), playback.world.status], [Vector2i(3, 4), Sy.WORLD_STATUS_WON])
	for step: int in [3, 0, 5, 2, hashes.size() - 1]:
		playback.seek(step)
		check_eq(playback.world.hash, hashes[step])
	check_eq(playback.effects_of(0, hashes.size() - 2), "Scale on, Door opens, won")


func test_walks_are_collapsed_but_for_a_fatal_one() -> void:
	var trace := PackedStringArray(["walk east", "walk east", "walk south", "take a", "take a", "walk west"])
	var text_of := func(line: Dictionary) -> String: return line.text
	var wanted := ["walk east x2, south", "take a", "take a", "walk west"]
	check_eq(Playback.lines_of(trace, -1).map(text_of), wanted)
	check_eq(Playback.lines_of(trace, 1).map(text_of).slice(0, 3), ["walk east", "walk east", "walk south"])
