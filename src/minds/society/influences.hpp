#pragma once

#include "minds/view.hpp"

namespace steelyard::minds {

/// The influences that apply between one character and another, now.
class Influences {
public:
    /// `&Influence::wants` or `&Influence::answers`.
    using Side = std::int64_t Influence::*;

    /// The object is valid until `space` is next used.
    Influences(const View& view, const MindQueries& queries, ActorId actor, ActorId other,
               ConditionIndex::Space& space);

    [[nodiscard]] std::int64_t points(OfferId move, Side side) const;
    /// Lists those points one by one, in the order in which they were written.
    [[nodiscard]] std::vector<Candidate::Motive> motives(OfferId move, Side side) const;
    [[nodiscard]] bool accepts(OfferId move) const {
        return view_.cast.offers[move].answer + points(move, &Influence::answers) >= 0;
    }
    [[nodiscard]] ActorId other() const { return scope_.roles[1]; }
    [[nodiscard]] Work work() const { return work_; }

private:
    const View& view_;
    const MindQueries& queries_;
    Scope scope_;
    Work work_;
    std::span<const std::uint32_t> applying_;
};

}  // namespace steelyard::minds
