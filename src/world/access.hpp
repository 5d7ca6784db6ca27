#pragma once

#include <vector>

#include "scales/settling.hpp"
#include "world/definition.hpp"

namespace steelyard {

/// The parts of a room's state that some rules read, or that they write. This is the one place that says so:
/// settling and every reduction of the checker rest on it. A list may hold an id more than once.
struct Access {
    /// What a term reads directly. That is the output of a scale or a signal, not what lies behind it.
    void add_reads(const RoomDefinition& room, Term term);
    void add_reads(const RoomDefinition& room, const Expression& expression);
    void add_reads(const RoomDefinition& room, Gate gate);
    /// What an effect's value, and the test of whether it can be made, read.
    void add_reads(const RoomDefinition& room, const Effect& effect);
    void add_writes(const RoomDefinition& room, const Effect& effect);

    std::vector<Gate> gates;  ///< Scales and signals, in the order in which they are met.
    std::vector<VarId> vars;
    std::vector<PanId> pans;        ///< The weight of what lies on these.
    std::vector<PanId> actors_on;   ///< Who stands on these.
    std::vector<SiteId> actors_in;  ///< Whether an actor is in these.
    std::vector<ThingId> things;    ///< How many of these there are, or where.
    std::vector<SiteId> things_in;  ///< How many of some thing lie in these.
    std::vector<ThingId> weights;   ///< The weight of one of these.
    bool load = false;              ///< An actor's load or capacity.
    bool pits = false;              ///< Which pits are filled.
    bool systems = false;           ///< State that is not the room's own.
    Mechanics mechanics;

private:
    void add_load_of(const RoomDefinition& room, ScaleId id);
};

/// What a term, an expression or a gate reads.
[[nodiscard]] Access reads_of(const RoomDefinition& room, const auto& rule) {
    Access access;
    access.add_reads(room, rule);
    return access;
}

}  // namespace steelyard
