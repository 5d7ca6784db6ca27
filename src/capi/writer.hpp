#pragma once

#include <span>
#include <vector>

#include "capi/results.hpp"
#include "steelyard/minds/minds.hpp"
#include "steelyard/session/session.hpp"

namespace steelyard::capi {

/// Turns what worlds and minds say into C's structs, with names for the ids.
class ResultWriter {
public:
    /// For minds alone, whose characters and objects have no names.
    ResultWriter(Results& out, const Cast& cast) : out_(out), cast_(cast) {}
    ResultWriter(Results& out, const Room& room) : out_(out), cast_(room.cast()), room_(&room) {}

    [[nodiscard]] sy_game_event event(const MindEvent& event) const;
    /// A story's text is filled in from the world.
    [[nodiscard]] sy_game_event event(const Event& event, const World& world) const;
    [[nodiscard]] const sy_task_view* write(const Task& task) const;
    [[nodiscard]] const sy_choice* write(const Choice& choice) const;
    [[nodiscard]] sy_recollection_list write(const std::vector<Recollection>& memories) const;
    [[nodiscard]] sy_system_work_list write(const std::vector<SystemWork>& systems) const;
    [[nodiscard]] const sy_divergence* write(const Divergence& divergence) const;
    [[nodiscard]] const sy_session_ending* write(const SessionEnding& ending) const;

    // These need a room.
    [[nodiscard]] const sy_account* write(const Account& account) const;
    [[nodiscard]] sy_meter_list write(const std::vector<Meter>& meters) const;
    [[nodiscard]] const sy_readout* write(const Readout& readout) const;
    [[nodiscard]] sy_prompt_list prompts(const std::vector<Prompt>& prompts, ActorId player) const;
    [[nodiscard]] sy_text_list write(std::span<const Command> commands) const;

    /// Gives null if the id is null or there is no room.
    [[nodiscard]] const char* in_room(auto id) const {
        return room_ != nullptr ? out_.name_or_null(*room_, id) : nullptr;
    }
    [[nodiscard]] const char* in_cast(auto id) const { return out_.name_or_null(cast_, id); }

private:
    [[nodiscard]] sy_difference_list write(const std::vector<Difference>& differences) const;
    [[nodiscard]] sy_candidate candidate(const Candidate& candidate) const;

    Results& out_;
    const Cast& cast_;
    const Room* room_ = nullptr;
};

[[nodiscard]] sy_capacity_part_list list_of(Results& out, const std::vector<CapacityPart>& parts);

[[nodiscard]] constexpr sy_outcome outcome_of(const Outcome& outcome) {
    return {.ok = flag_of(outcome.ok),
            .moved = outcome.moved,
            .left = outcome.left,
            .reason = code_of(outcome.reason)};
}

}  // namespace steelyard::capi
