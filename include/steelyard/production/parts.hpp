#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "steelyard/base/id.hpp"
#include "steelyard/base/units.hpp"

// What a world shows of its factory.
namespace steelyard {

using RecipeId = Id<struct RecipeTag>;
/// A part of a factory. The machines come first, then the inserters, the splitters and the belts. That is
/// also the order of their turns in a tick.
using PartId = Id<struct PartTag>;

enum class PartKind : std::uint8_t { machine, inserter, splitter, belt };

/// A side of a belt, as seen in the direction in which it runs.
enum class Lane : std::uint8_t { left, right };

struct ThingCount {
    ThingId thing;
    Count count = 0;

    friend constexpr bool operator==(const ThingCount&, const ThingCount&) = default;
};

struct BeltItem {
    ThingId thing;
    Lane lane = Lane::left;
    /// How far it has come from the start of the belt, in tiles.
    Fraction position{};

    friend constexpr bool operator==(const BeltItem&, const BeltItem&) = default;
};

/// What a part is doing, and what holds it up.
struct PartView {
    enum class Activity : std::uint8_t {
        working,
        waiting,  ///< It has nothing to work on.
        blocked,  ///< There is no room for `thing` where it should go.
        jammed,   ///< `thing` is at the end of a belt, and nothing there could ever take it.
        off,      ///< Its `if` is false.
    };

    PartId part{};
    PartKind kind = PartKind::machine;
    Activity activity = Activity::working;
    /// What it lacks or cannot pass on. It is null for a part that waits for anything at all.
    ThingId thing{};
    /// The part or the place that it waits for. If a part is held up and has neither, nothing is joined to it
    /// that could help.
    PartId cause{};
    PlaceId place{};

    // The rest is for a machine.
    RecipeId recipe{};    ///< The batch that is under way, if any.
    Fraction progress{};  ///< How much of that batch is done, from 0 to 1.
    Count made = 0;       ///< How many batches it has finished.
    std::vector<ThingCount> inputs{};
    std::vector<ThingCount> outputs{};
};

/// Each returns the enumerator's name.
[[nodiscard]] std::string_view to_string(PartKind kind);
[[nodiscard]] std::string_view to_string(PartView::Activity activity);

/// A machine has finished a batch, whose outputs are now in its buffer.
struct BatchMade {
    PartId machine;
    RecipeId recipe;
};

}  // namespace steelyard
