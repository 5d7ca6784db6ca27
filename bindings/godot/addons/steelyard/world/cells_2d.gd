@icon("../icons/world.svg")
class_name SteelyardCells2D
extends Sprite2D
## Draws sand, water and other cells, one pixel for each. Scale the node to fit your tiles.
##
## It draws the cells of a [member world], or a [member grid] that your game steps itself. Each frame it copies
## only the rectangles that have changed.
## [codeblock]
## var sand := {name = "sand", kind = Sy.MATERIAL_KIND_POWDER, color = 0xd9a441}
## $Cells.grid = SyCellGrid.create({materials = [sand]}, 320, 180)
## $Cells.grid.pour(160, 0, 4, 1, "sand", 4)
## $Cells.grid.step()
## [/codeblock]

## A world whose file has [code][cells][/code]. While this is set, it supplies [member grid].
@export var world: SteelyardWorld

## The cells that are drawn.
var grid: SyCellGrid:
	set(value):
		grid = value
		_image = null
		texture = null

var _image: Image
var _source: SyWorld


func _init() -> void:
	centered = false
	texture_filter = TEXTURE_FILTER_NEAREST


func _process(_delta: float) -> void:
	redraw()


## Brings the picture up to date, and returns it. The node calls this in each frame.
func redraw() -> Image:
	if world and world.handle != _source:
		_source = world.handle
		grid = _source.cells() if _source else null
	if not grid:
		return null
	var changed := grid.take_dirty()
	if not _image:
		var whole := grid.summary()
		_image = _picture_of(Rect2i(0, 0, whole.width, whole.height))
		texture = ImageTexture.create_from_image(_image)
	elif not changed.is_empty():
		for one in changed:
			var rect := Rect2i(one.x, one.y, one.width, one.height)
			_image.blit_rect(_picture_of(rect), Rect2i(Vector2i.ZERO, rect.size), rect.position)
		(texture as ImageTexture).update(_image)
	return _image


func _picture_of(rect: Rect2i) -> Image:
	var pixels := grid.pixels(rect.position.x, rect.position.y, rect.size.x, rect.size.y)
	return Image.create_from_data(rect.size.x, rect.size.y, false, Image.FORMAT_RGBA8, pixels)
