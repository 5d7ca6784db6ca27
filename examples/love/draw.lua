local FLOOR = require("game").FLOOR
local graphics = love.graphics

local INK, PAPER, STONE = { 0.16, 0.17, 0.22 }, { 0.95, 0.93, 0.88 }, { 0.44, 0.46, 0.52 }
local WOOD, GOLD, TEAL, RUST = { 0.80, 0.62, 0.38 }, { 0.93, 0.71, 0.16 }, { 0.13, 0.52, 0.50 }, { 0.76, 0.29, 0.20 }
local ZONES = { under = STONE, near = GOLD, met = TEAL, over = RUST }
local BURDENS = { light = TEAL, burdened = GOLD, full = RUST }
local KEYS = "Left and right: walk      Up: pick up      Down: put down      R: restart"
local small, large = graphics.newFont(15), graphics.newFont(26)

local function fill(colour, ...)
    graphics.setColor(colour)
    graphics.rectangle("fill", ...)
end

local function centred(text, font, x, y)
    graphics.setColor(INK)
    graphics.print(text, font, math.floor(x - font:getWidth(text) / 2), math.floor(y - font:getHeight() / 2))
end

local function slab(colour, thing, x, y)
    if not x then x, y = thing.body:getPosition() end
    fill(colour, x - thing.width / 2, y - thing.height / 2, thing.width, thing.height, 3)
    if thing.weight then centred(tostring(thing.weight), small, x, y) end
end

local function walker(game)
    local x, y = game.walker.body:getPosition()
    fill(INK, x - 12, y - 10, 24, 41, 6)
    graphics.circle("fill", x, y - 22, 10)
    y = y - 33
    for _, crate in ipairs(game.carried) do
        slab(WOOD, crate, x, y - crate.height / 2)
        y = y - crate.height - 1
    end
end

local function load_bar(bag)
    local pixels = 240 / bag:hard_limit()
    fill({ 0, 0, 0, 0.12 }, 24, 50, 240, 14)
    fill(BURDENS[bag:burden()], 24, 50, pixels * bag:load(), 14)
    fill(INK, 23 + pixels * bag:capacity(), 46, 2, 22)
    graphics.print(("Load %d: %s, speed %d %%"):format(bag:load(), bag:burden(), 100 * bag:speed()), small, 24, 24)
end

return function(game)
    graphics.clear(PAPER)
    fill({ 0.86, 0.82, 0.72 }, 760, 250, 200, FLOOR - 250)
    for _, bar in ipairs({ { 885, 12 }, { 919, 12 }, { 902, 25 } }) do fill(GOLD, bar[1], FLOOR - bar[2], 32, 12, 2) end
    slab(RUST, game.door)
    fill(STONE, 740, 0, 220, 250)
    fill(STONE, 0, FLOOR, 960, 80)

    local view = game.scales:view("gauge")
    slab(ZONES[view.settled.zone], game.plate)
    centred(view.settled.text, large, 560, 170)
    centred(view.is_settling and "settling" or view.settled.zone, small, 560, 198)
    for _, crate in pairs(game.crates) do slab(WOOD, crate) end
    walker(game)

    load_bar(game.bag)
    centred(game.notice, small, 480, 100)
    graphics.setColor(PAPER)
    graphics.printf(KEYS, small, 0, 432, 960, "center")
end
