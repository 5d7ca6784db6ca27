extends SteelyardTest

var cells := SteelyardCells2D.new()


func before_each() -> void:
	add_child(cells)


func test_it_draws_a_grid_of_the_games_own() -> void:
	var sand := {name = "sand", kind = Sy.MATERIAL_KIND_POWDER, color = 0xff0000}
	cells.grid = SyCellGrid.create({materials = [sand]}, 100, 70)
	check_eq(cells.redraw().get_size(), Vector2i(100, 70))
	cells.grid.pour(80, 0, 1, 1, "sand", 1)
	for tick in 80:
		cells.grid.step()
		cells.redraw()
	check_eq(cells.redraw().get_pixel(80, 69), Color.RED)
	check_eq(cells.redraw().get_pixel(80, 0).a, 0.0)


func test_it_follows_a_world_through_a_restore() -> void:
	var world := SteelyardWorld.new()
	world.file = load("res://tests/world/glass.toml")
	world.ticks_per_second = 0.0
	add_child(world)
	cells.world = world
	var full := world.save()
	check_eq(cells.redraw().get_pixel(5, 4).a, 1.0)
	world.apply("wait 30")
	check_eq([cells.redraw().get_pixel(5, 4).a, cells.redraw().get_pixel(5, 15).a], [0.0, 1.0])
	world.restore(full)
	check_eq([cells.redraw().get_pixel(5, 4).a, cells.redraw().get_pixel(5, 15).a], [1.0, 0.0])
