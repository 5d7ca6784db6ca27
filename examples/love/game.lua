-- LÖVE moves the bodies. Steelyard says what can be carried, how fast, and what the plate weighs.

local steelyard = require("steelyard")

local Game = { STEP = 16, FLOOR = 400 } -- in milliseconds, and in pixels
Game.__index = Game

local FULL_SPEED, REACH, DOOR_HEIGHT = 280, 50, 150
local CRATES = {
    { name = "tools", weight = 20, x = 150 },
    { name = "grain", weight = 30, x = 240 },
    { name = "ore", weight = 50, x = 340 },
}
-- The walker passes in front of the crates.
local CRATE_CATEGORY = 2

local function box(world, kind, x, bottom, width, height)
    local body = love.physics.newBody(world, x, bottom - height / 2, kind)
    local thing = { body = body, width = width, height = height }
    thing.fixture = love.physics.newFixture(body, love.physics.newRectangleShape(width, height))
    thing.fixture:setUserData(thing)
    body:setFixedRotation(true)
    return thing
end

function Game.new()
    local self = setmetatable({ crates = {}, carried = {}, notice = "" }, Game)
    local items = {}
    for index, crate in ipairs(CRATES) do items[index] = { name = crate.name, weight = crate.weight } end
    self.bag = steelyard.Inventory.new(steelyard.Catalog.new(items), { capacity = 60 })
    self.scales = steelyard.ScaleSet.new({
        pans = { { name = "plate" } },
        scales = { { name = "gauge", pan = "plate", target = 80 } },
    })

    self.world = love.physics.newWorld(0, 1200)
    self.world:setCallbacks(function(a, b) self:contact(a, b, true) end, function(a, b) self:contact(a, b, false) end)
    box(self.world, "static", 480, Game.FLOOR + 80, 960, 80)
    box(self.world, "static", -10, Game.FLOOR, 20, 400)
    self.plate = box(self.world, "static", 560, Game.FLOOR, 170, 8)
    self.plate.fixture:setCategory(CRATE_CATEGORY)
    self.door = box(self.world, "kinematic", 760, Game.FLOOR, 28, DOOR_HEIGHT)
    self.walker = box(self.world, "dynamic", 60, Game.FLOOR, 26, 62)
    self.walker.fixture:setMask(CRATE_CATEGORY)
    self.walker.fixture:setFriction(0)
    for entity, crate in ipairs(CRATES) do self:add_crate(entity, crate.x, Game.FLOOR) end
    return self
end

function Game:add_crate(entity, x, bottom)
    local item = CRATES[entity]
    local crate = box(self.world, "dynamic", x, bottom, 26 + item.weight / 2, 26 + item.weight / 2)
    crate.entity, crate.name, crate.weight = entity, item.name, item.weight
    crate.fixture:setCategory(CRATE_CATEGORY)
    crate.fixture:setRestitution(0.35)
    self.crates[entity] = crate
    self.scales:describe(entity, { weight = item.weight })
end

function Game:contact(a, b, has_begun)
    local upper, lower = a:getUserData(), b:getUserData()
    if upper.body:getY() > lower.body:getY() then upper, lower = lower, upper end
    if not upper.entity then return end
    local scales = self.scales
    if lower == self.plate then
        (has_begun and scales.touch or scales.leave)(scales, upper.entity, 0, "plate")
    elseif lower.entity and not has_begun then
        -- Either may have been the upper one when they met.
        scales:lift_off(upper.entity, 0, lower.entity)
        scales:lift_off(lower.entity, 0, upper.entity)
    elseif lower.entity and lower.body:getY() - upper.body:getY() > lower.height / 2 then
        scales:rest_on(upper.entity, 0, lower.entity)
    end
end

function Game:nearest_crate()
    local nearest, least = nil, REACH
    for _, crate in pairs(self.crates) do
        local distance = math.abs(crate.body:getX() - self.walker.body:getX())
        if distance < least then nearest, least = crate, distance end
    end
    return nearest
end

function Game:pick_up()
    local crate = self:nearest_crate()
    if not crate then return end
    if self.bag:take(crate.name).moved == 0 then
        self.notice = ("Too heavy: %d more would pass your limit of %d."):format(crate.weight, self.bag:hard_limit())
        return
    end
    crate.body:destroy()
    self.scales:remove(crate.entity)
    self.crates[crate.entity], self.notice = nil, ""
    table.insert(self.carried, crate)
end

function Game:put_down()
    local crate = table.remove(self.carried)
    if not crate then return end
    self.bag:put(crate.name)
    self:add_crate(crate.entity, self.walker.body:getX(), Game.FLOOR - 110)
    self.notice = ""
end

--- `heading` is -1, 0 or 1.
function Game:step(heading)
    local _, falling = self.walker.body:getLinearVelocity()
    self.walker.body:setLinearVelocity(self.is_won and 0 or heading * FULL_SPEED * self.bag:speed(), falling)
    local rest = Game.FLOOR - DOOR_HEIGHT / 2 - (self.scales:is_on("gauge") and DOOR_HEIGHT or 0)
    self.door.body:setLinearVelocity(0, 5 * (rest - self.door.body:getY()))
    self.world:update(Game.STEP / 1000)

    for entity, crate in pairs(self.crates) do
        local across, down = crate.body:getLinearVelocity()
        self.scales:set_moving(entity, math.abs(across) + math.abs(down) > 2)
    end
    for _, event in ipairs(self.scales:advance(Game.STEP)) do
        if event.kind == "scale_changed" then self.notice = event.flag and "The vault opens." or "The vault closes." end
    end
    if self.walker.body:getX() > 850 then
        self.is_won, self.notice = true, "The gold is yours. Press R to play again."
    end
end

return Game
