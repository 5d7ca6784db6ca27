#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "rules/expression.hpp"
#include "steelyard/world/world.hpp"

namespace steelyard::test {

/// Every command that can be written for a room, with counts up to `most`.
[[nodiscard]] std::vector<Command> every_command(const Room& room, Count most);

/// Every state of a room and every move between them, found by giving every command to real worlds. It has no
/// reduction and shares no code with the checker, so the checker's answers are tested against it. Where
/// things decay, each moment of a command is a state too, in which the player is busy.
class PlainSearch {
public:
    struct Edge {
        std::size_t to;
        Command::Verb verb;
        ThingId thing{};

        [[nodiscard]] bool is_action() const { return Command{verb}.is_action(); }
    };

    /// Actions, or none where there is no way.
    using Distance = std::optional<std::int64_t>;

    /// None if there are more states than `most`.
    [[nodiscard]] static std::optional<PlainSearch> explore(const World& root, bool no_reset,
                                                            std::size_t most);

    [[nodiscard]] Distance to_win() const;
    [[nodiscard]] Distance to_softlock() const;
    [[nodiscard]] Distance to_state_where(const Expression& holds) const;
    [[nodiscard]] Distance to_win_avoiding(const Expression& avoided) const;
    [[nodiscard]] Distance to_win_without_restart(std::size_t from) const;
    [[nodiscard]] bool can_win_from(const World& world) const;

    std::vector<World> states;  ///< The root is the first.
    std::vector<std::vector<Edge>> edges;

private:
    using Identity = std::vector<std::int64_t>;
    using Flags = std::vector<bool>;

    [[nodiscard]] static Identity identity_of(const World& world);
    [[nodiscard]] Flags won() const;
    [[nodiscard]] Flags where(const Expression& expression) const;
    [[nodiscard]] Flags winnable() const;
    [[nodiscard]] Distance distance(std::size_t from, const Flags& targets, const Flags& avoided,
                                    bool may_restart) const;

    std::map<Identity, std::size_t> index_;
};

}  // namespace steelyard::test
