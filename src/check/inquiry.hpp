#pragma once

#include "check/budget.hpp"
#include "check/model/model.hpp"
#include "check/search/breadth_first.hpp"

namespace steelyard::search {

/// Puts a room's questions to searches from one world, and stops each search as soon as its questions are
/// answered. It may throw `Outgrown`; a limit ends up in the result.
class Inquiry {
public:
    /// All three must outlive the inquiry.
    Inquiry(const Model& model, const World& root, const CheckOptions& options);

    /// Everything that `check` reports. The root must be the room's start.
    [[nodiscard]] CheckResult answer_all();
    /// The solution alone.
    [[nodiscard]] CheckResult solve();

    [[nodiscard]] std::uint64_t moves_tried() const { return budget_.moves(); }

private:
    struct Findings {
        std::vector<StateId> never;  ///< For each `never`, the first state in which it holds.
        std::size_t open_nevers;
    };

    void search_everything();
    void note_nevers(const Position& position, StateId state, Findings& findings) const;
    [[nodiscard]] std::optional<Trace> shortest_win(const Expression* avoid);

    /// Runs part of the work, and notes the limit if one ends it before its questions are answered.
    template <class Work, class Test>
    void within_limits(const Work& work, const Test& is_answered);
    template <class Work>
    void within_limits(const Work& work);

    const Model& model_;
    const Expectations& expect_;
    const World& root_;
    bool no_reset_;
    Budget budget_;
    CheckResult result_;
};

}  // namespace steelyard::search
