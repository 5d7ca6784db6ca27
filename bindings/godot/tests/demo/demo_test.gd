extends SteelyardTest

const DemoPlayer := preload("demo_player.gd")


func test_the_demo_plays_to_its_end() -> void:
	var player := DemoPlayer.new()
	player.plays_and_quits = false
	add_child(player)
	check_eq(await player.play(), PackedStringArray())
