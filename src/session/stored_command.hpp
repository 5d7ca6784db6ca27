#pragma once

#include "base/encoding.hpp"
#include "steelyard/world/command.hpp"

// A command in replays and packets. Any value can be decoded, since a world judges any command at all.
namespace steelyard {

auto stored_members(Either<Where> auto& where) {
    return std::tie(where.place, where.direction);
}

auto first_members(Either<Command> auto& command) {
    return std::tie(command.actor, command.thing, command.action, command.amount, command.from, command.to,
                    command.key, command.text, command.object, command.kind, command.character, command.other,
                    command.option, command.hook);
}

/// Most commands have none of these, and then they are left out.
auto further_members(Either<Command> auto& command) {
    return std::tie(command.made_from, command.offer, command.stat, command.character_generation,
                    command.other_generation, command.object_generation);
}

/// This bit of the verb's byte says that the further members follow.
inline constexpr std::uint8_t has_further_members = 0x80;

inline void encode(ByteWriter& out, const Command& command) {
    const auto verb = static_cast<std::uint8_t>(command.verb);
    const Command plain;
    const bool has_further =
        verb >= has_further_members || further_members(command) != further_members(plain);
    const auto write = [&](const auto&... member) { (encode(out, member), ...); };
    // A verb that has the bit is no verb, and must not be read back as one.
    out.fixed(verb >= has_further_members ? 0xFFU : verb | (has_further ? has_further_members : 0U), 1);
    std::apply(write, first_members(command));
    if (has_further) std::apply(write, further_members(command));
}

inline void decode(ByteReader& in, Command& command) {
    const auto read = [&](auto&... member) { (decode(in, member), ...); };
    const std::uint64_t verb = in.fixed(1);
    command.verb = static_cast<Command::Verb>(verb % has_further_members);
    std::apply(read, first_members(command));
    if (verb >= has_further_members) std::apply(read, further_members(command));
}

}  // namespace steelyard
