-- A game of your own would have steelyard.lua and its folder beside this file.
package.path = love.filesystem.getSource() .. "/../../bindings/lua/?.lua;" .. package.path

local Game = require("game")
local draw = require("draw")

local game, held, unspent = Game.new(), {}, 0

function love.keypressed(key)
    held[key] = true
    if key == "up" then game:pick_up() end
    if key == "down" then game:put_down() end
    if key == "r" then game = Game.new() end
    if key == "escape" then love.event.quit() end
end

function love.keyreleased(key) held[key] = nil end

function love.update(seconds)
    unspent = math.min(unspent + 1000 * seconds, 250)
    while unspent >= Game.STEP do
        game:step((held.right and 1 or 0) - (held.left and 1 or 0))
        unspent = unspent - Game.STEP
    end
end

function love.draw() draw(game) end
