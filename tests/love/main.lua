-- Plays examples/love to its end by its keys. From the project's root: love tests/love SCREENSHOT.png

function love.errorhandler(message)
    print(debug.traceback(message))
    os.exit(1)
end

local Game = require("game")
local game = Game.new()
function Game.new() return game end
dofile("examples/love/main.lua")
local update = love.update

local function wait(frames)
    for _ = 1, frames do coroutine.yield() end
end

local function tap(key)
    love.event.push("keypressed", key)
    love.event.push("keyreleased", key)
    wait(1)
end

--- Returns the pixels for each frame.
local function walk_to(x, most_frames)
    local start, frames = game.walker.body:getX(), 0
    local key, sign = x > start and "right" or "left", x > start and 1 or -1
    love.event.push("keypressed", key)
    while sign * (x - game.walker.body:getX()) > 0 and frames < (most_frames or 500) do
        wait(1)
        frames = frames + 1
    end
    love.event.push("keyreleased", key)
    return math.abs(game.walker.body:getX() - start) / frames
end

local function shows(text)
    local reading = game.scales:view("gauge").settled.text
    assert(reading == text, reading)
end

local script = coroutine.wrap(function()
    local unladen = walk_to(600)
    walk_to(900, 50)
    assert(not game.is_won and game.walker.body:getX() < 760, "the closed door lets the walker by")

    walk_to(340)
    tap("up")
    walk_to(240)
    tap("up")
    walk_to(150)
    tap("up")
    assert(game.bag:load() == 80 and game.notice:find("Too heavy"), game.notice)
    local slowing = walk_to(560) / unladen
    assert(math.abs(slowing - 0.5333) < 0.02, slowing)

    tap("down")
    wait(4)
    shows("0 / 80")
    wait(40)
    shows("30 / 80")
    tap("down")
    wait(50)
    shows("80 / 80")
    assert(game.crates[3].body:getY() < game.crates[2].body:getY() - 40, "the ore does not rest on the grain")

    walk_to(150)
    tap("up")
    walk_to(851)
    assert(game.is_won)
    love.graphics.captureScreenshot(function(picture)
        local file = assert(io.open(arg[2], "wb"))
        file:write(picture:encode("png"):getString())
        file:close()
        print("love: the vault was opened, and the game won")
        love.event.quit()
    end)
    wait(math.huge)
end)

-- Two steps for each frame, however long the frame took.
function love.update()
    update(2 * game.STEP / 1000 + 1e-9)
    script()
end
