#pragma once

#include <exception>
#include <optional>
#include <utility>
#include <vector>

#include "check/compiled/whereabouts.hpp"
#include "check/diagrams/node_table.hpp"

namespace steelyard::search::symbolic {

/// A state that can be reached has a move that takes a variable past its domain. Compile the room again with
/// more headroom.
struct Overflow : std::exception {};

/// How a state tells how many of a thing the player has gathered.
enum class Counting : std::uint8_t {
    by_piles,  ///< Where it can, by what is missing from the piles. That makes for smaller sets of states.
    in_hand,   ///< By a variable of its own. That makes for smaller guards.
};

struct CompileOptions {
    bool allow_reset = true;
    Counting counting = Counting::by_piles;
    /// How high a count or a var can go is not always known, so some variables are only as wide as this makes
    /// them.
    Count headroom = 1;
};

/// A state of a compiled room. The values say nothing of where the player is.
struct State {
    StandId stand;
    std::vector<Value> values;

    friend bool operator==(const State&, const State&) = default;
};

/// The variables that hold a room's state, and their order.
struct Encoding {
    static constexpr Level none = leaf_level;
    /// In the variable of a single thing, and of a cell that a block might come to. 0 is nowhere, or nothing.
    static constexpr Value in_hand = 1;
    static constexpr Value with_player = 1;
    static constexpr Value first_of_list = 2;

    /// A thing has either one variable for where it is, or a count for each spot. A block on a map has
    /// neither, since each cell says what is on it.
    struct OfThing {
        Level where = none;
        /// One for each of the thing's `Whereabouts::Range::places`.
        std::vector<Level> piles{};
        /// If the thing has piles and not this, the player has all of `total` that lies nowhere.
        Level carried = none;
        Count total = 0;
    };

    /// A var's variable counts from `low`.
    struct OfVar {
        Level level = none;
        std::int64_t low = 0;
    };

    /// The player is at a stand just when this variable has this value.
    struct Position {
        Level level = none;
        Value value = 0;
    };

    /// It throws `NotCompilable`. The whereabouts must outlive it.
    Encoding(const Whereabouts& of_things, const World& root, const CompileOptions& options);

    /// The index of a place among those where a thing might lie, if it is one.
    [[nodiscard]] std::optional<Value> index_of(ThingId thing, PlaceId place) const;
    /// What a cell's variable is with that block on it, if the block can be there.
    [[nodiscard]] std::optional<Value> value_of_block(ThingId block, PlaceId cell) const;

    /// The variable that tells of a pile, which may be `none`, and its value if that pile is there.
    [[nodiscard]] std::pair<Level, Count> assignment_for(const Pile& pile) const;

    [[nodiscard]] State state_of(const World& world) const;
    /// A state as diagrams hold it, with the player's position among its values; and the other way round.
    [[nodiscard]] std::vector<Value> with_position(const State& state) const;
    [[nodiscard]] State without_position(std::vector<Value> values) const;

    const Whereabouts& whereabouts;
    /// By level.
    std::vector<Value> domains;
    /// Whether the rules might take a variable past its domain.
    std::vector<bool> may_overflow;

    Table<StandId, Position> positions;
    Table<ThingId, OfThing> things;
    Table<PlaceId, Level> cells;
    Table<PlaceId, Level> filled;
    Table<VarId, OfVar> vars;
    /// Only a scale that remembers has a variable.
    Table<ScaleId, Level> scales;
    Table<DecayId, Level> phases;
    Table<DecayId, Level> losses;
};

}  // namespace steelyard::search::symbolic
