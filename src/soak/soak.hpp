#pragma once

#include "soak/contents.hpp"

namespace steelyard::soak {

/// The runs of one world, added up.
class Soak {
public:
    explicit Soak(const Room& written)
        : subject_(written), contents_(contents_of(subject_)), tally_(subject_) {}

    /// Add the runs in order of seed.
    void add(const Tally& run) {
        tally_ += run;
        seen_after_.push_back(
            std::ranges::count_if(contents_, [this](const Piece& piece) { return piece.is_seen(tally_); }));
    }

    [[nodiscard]] const Subject& subject() const { return subject_; }
    [[nodiscard]] const std::vector<Piece>& contents() const { return contents_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }
    /// How many of the contents had been seen after each run.
    [[nodiscard]] const std::vector<Count>& seen_after() const { return seen_after_; }

private:
    Subject subject_;
    std::vector<Piece> contents_;
    Tally tally_;
    std::vector<Count> seen_after_;
};

}  // namespace steelyard::soak
