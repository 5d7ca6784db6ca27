#pragma once

#include <vector>

#include "steelyard/check/findings.hpp"
#include "world/room_data.hpp"

namespace steelyard::search {

/// A room's warnings, less those that it silences.
class Warnings {
public:
    explicit Warnings(const RoomData& room) : room_(room) {}

    /// Whether such a warning is neither silenced nor there yet. `where` is its room in a zone, if the
    /// subject's name does not say.
    [[nodiscard]] bool wants(Warning::Kind kind, std::string_view subject = {},
                             std::string_view where = {}) const;
    void add(Warning warning, std::string_view where = {});

    /// Adds the warnings that need no search: about what players are shown, how much they must keep in mind,
    /// and what the files say to no effect.
    void add_design_warnings();

    /// Returns the warnings in order of kind.
    [[nodiscard]] std::vector<Warning> take();

private:
    void add_mixed_weights(const ZoneRoom* within);
    void add_zone_warnings();
    void add_many_things(const Scale& scale);
    void add_many_targets();
    void add_first_player();

    const RoomData& room_;
    std::vector<Warning> warnings_;
};

}  // namespace steelyard::search
