#pragma once

#include "base/encoding.hpp"
#include "steelyard/world/command.hpp"

// A command in replays and packets. Any value can be decoded, since a world judges any command at all.
namespace steelyard {

auto stored_members(Either<Where> auto& where) {
    return std::tie(where.place, where.direction);
}

auto stored_members(Either<Command> auto& command) {
    return std::tie(command.verb, command.actor, command.thing, command.action, command.amount, command.from,
                    command.to, command.key, command.text, command.object, command.kind, command.character,
                    command.other, command.option, command.hook);
}

}  // namespace steelyard
