#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/world_state.hpp"

namespace steelyard::search::secrets {

/// All that players see of a state. It begins with the spot of each token, and with a case it makes the
/// state.
using View = std::vector<std::int64_t>;
/// Cases, in order.
using Cases = std::vector<std::uint16_t>;

[[nodiscard]] Cases all_cases_of(const RoomDefinition& room);

/// The cases in which players see one thing happen.
struct Sight {
    View view;
    bool is_accepted = true;
    Cases cases;
};

/// A command that is accepted in some case, and all that can come of it.
struct Attempt {
    Command command;
    std::vector<Sight> sights;
};

/// A real world, which is put into any view and case to try commands. So no rule is restated here.
class Stage {
public:
    /// Each token is a thing of which there is at most one.
    Stage(World world, std::vector<ThingId> tokens, bool no_reset);

    /// What players see of the world that it was given, in each of these cases.
    [[nodiscard]] std::vector<Sight> sights_of(const Cases& cases);
    /// The same for that world's start, in every case.
    [[nodiscard]] std::vector<Sight> sights_at_start();
    [[nodiscard]] Status status_in(const View& view) const {
        return static_cast<Status>(view[tokens_.size()]);
    }
    /// Tries every command from a view, but those that name one of `left_out`. It returns how many tries that
    /// took.
    std::uint64_t try_all(const View& view, const Cases& cases, std::span<const ThingId> left_out,
                          std::vector<Attempt>& attempts);

private:
    [[nodiscard]] bool can_only_actions_weigh() const;
    [[nodiscard]] View look() const;
    /// Leaves the room unsettled, for `assume_case`.
    void arrange(const View& view);
    [[nodiscard]] std::vector<Command> commands(std::span<const ThingId> left_out) const;
    [[nodiscard]] Sight result_of(const Command& command);

    World world_;
    WorldState& state_;
    const RoomData& room_;
    std::vector<ThingId> tokens_;
    /// Its place in `tokens_`, plus 1; or 0.
    Table<ThingId, std::size_t> token_of_;
    bool no_reset_;
    /// If so, any other command does the same in every case, and is tried in one.
    bool only_actions_weigh_;
    View shown_;
};

}  // namespace steelyard::search::secrets
