#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "rules/expression.hpp"
#include "steelyard/world/room.hpp"
#include "world/sources.hpp"

namespace steelyard {

/// What a world's files tell `steelyard soak`: its `[soak]` table, and where each part was written.
struct SoakPlan {
    enum class Fault : std::uint8_t {
        magnet,
        liar,
        dithering,
        starving,
        lopsided,
        dominant,
        unreached,
        repeats,
        dry,
        unwon,
        dead_end,
        stalled,
        mismatch
    };
    /// In that order. The last is Steelyard's own fault, and cannot be silenced.
    static constexpr std::array<std::string_view, 13> fault_names{
        "magnet",  "liar", "dithering", "starving", "lopsided", "dominant", "unreached",
        "repeats", "dry",  "unwon",     "dead_end", "stalled",  "mismatch"};

    /// A provider is a kind of object or a situation.
    enum class Part : std::uint8_t { need, provider, offer, consideration, hook, event, machine };

    struct Written {
        Origin origin;
        /// What its author would call it, such as "card".
        std::string noun;
    };

    /// In percent, unless it says otherwise.
    struct Thresholds {
        std::int64_t magnet = 50;
        std::int64_t liar = 50;
        std::int64_t dithering = 10;
        /// The default is half a day.
        std::optional<Tick> starving{};
        std::int64_t lopsided = 50;
        std::int64_t dominant = 90;
        Count repeats = 15;  ///< Draws.
        std::int64_t dry = 25;
        Count evidence = 20;  ///< The fewest cases that a share is judged on.
    };

    static constexpr Count most_runs = 100'000;

    [[nodiscard]] const Written* find(Part part, const std::string& name) const {
        const auto found = parts.find({part, name});
        return found != parts.end() ? &found->second : nullptr;
    }

    /// The events here are those that an author wrote and expects to happen. So none is a fallback, or the
    /// loader's own.
    std::map<std::pair<Part, std::string>, Written> parts;
    Count runs = 100;
    std::optional<Tick> ticks;
    Thresholds thresholds;
    /// An empty name silences every fault of that kind.
    std::set<std::pair<Fault, std::string>> silenced;
    /// What the greedy player wants more of.
    std::optional<Expression> score;
    /// The same world on a smaller map, to play in its place.
    std::optional<Room> miniature;
};

}  // namespace steelyard
