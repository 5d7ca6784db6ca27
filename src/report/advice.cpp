#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "report/sentences.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

/// Empty if there is nothing to say of it alone.
std::string advice_on(const Room& room, const Multiplier& multiplier) {
    constexpr Count many = 8;
    const RoomData& data = RoomData::of(room);
    const std::string& name = multiplier.names.front();
    if (multiplier.kind == Multiplier::Kind::clock) {
        return fmt::format("Shorten the clock of {}, or give its `loses` a `while`", name);
    }
    if (multiplier.kind == Multiplier::Kind::var) {
        const VarDefinition& var = data.vars[room.find_var(name)];
        return var.max - var.min > many ? fmt::format("Narrow the range of {}", name) : "";
    }
    const ThingId thing = room.find_thing(name);
    if (data.ceiling[thing] >= RoomDefinition::max_count &&
        data.starting_totals()[thing] < data.ceiling[thing]) {
        return fmt::format(R"(Bound the action that spawns {0}, as with if = "{0}.count < 3")", name);
    }
    if (data.ceiling[thing] > many) return fmt::format("Use fewer of {}, each of them heavier", name);
    if (data.is_map() && !data.things[thing].is_block) {
        return "A carried thing can lie on every cell of a map: describe the room as areas, or make such "
               "things blocks";
    }
    return data.is_map() ? "Take out a block, or wall off floor that the puzzle does not use"
                         : "Take out a thing, give several the same weight, or limit the pans with `accepts`";
}

}  // namespace

std::string limit_sentence(SearchLimits::Kind kind, const SearchLimits& limits) {
    constexpr std::uint64_t mebibyte = 1U << 20U;
    if (kind == SearchLimits::Kind::players) {
        return "Only a room for one player, with no characters or objects, can be searched";
    }
    if (kind == SearchLimits::Kind::interrupted) return "The search was interrupted with a question open";
    std::string limit = limits.memory % mebibyte == 0 ? grouped(limits.memory / mebibyte) + " MiB"
                                                      : counted(limits.memory, "byte");
    if (kind == SearchLimits::Kind::states) limit = counted(limits.states, "state");
    if (kind == SearchLimits::Kind::moves) limit = counted(limits.moves, "move");
    return fmt::format("The search reached its limit of {} with a question open", limit);
}

std::string sentence_for(const Multiplier& multiplier) {
    constexpr std::array<std::string_view, 3> nouns{"arrangements", "values", "moments"};
    return fmt::format(
        "{} multiplies the states by {} {} or more",
        multiplier.names.size() > 1 ? "The set of " + listed(multiplier.names) : multiplier.names.front(),
        grouped(multiplier.values), nouns[static_cast<std::size_t>(multiplier.kind)]);
}

std::vector<std::string> advice_for(const Room& room, const CheckResult& result) {
    constexpr std::array<std::string_view, 3> options{"--max-states", "--max-memory", "--max-moves"};
    if (!result.stopped_by || result.stopped_by == SearchLimits::Kind::players) return {};
    const RoomData& data = RoomData::of(room);
    std::vector<std::string> advice;
    for (const Multiplier& multiplier : result.multipliers) {
        std::string one = advice_on(room, multiplier);
        if (!one.empty() && std::ranges::count(advice, one) == 0) advice.push_back(std::move(one));
    }
    if (data.zone_rooms.size() > 1) {
        advice.emplace_back("A zone's states are the product of its rooms': check fewer of them together");
    }
    if (result.solution && !result.softlock && !data.can_restart && data.expect.never.empty()) {
        advice.emplace_back("With `restart = true` there can be no softlock, so there is none to look for");
    }
    if (result.stopped_by != SearchLimits::Kind::interrupted) {
        advice.push_back(fmt::format("Raise {}", options[static_cast<std::size_t>(*result.stopped_by)]));
    }
    return advice;
}

}  // namespace steelyard::report
