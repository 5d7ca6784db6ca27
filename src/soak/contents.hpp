#pragma once

#include "soak/tally.hpp"

namespace steelyard::soak {

/// One offer or event, as its author wrote it. The loader may have made several events of it.
struct Piece {
    const SoakPlan::Written* written = nullptr;
    std::string name;
    OfferId offer{};
    std::vector<StoryEventId> events{};

    [[nodiscard]] bool is_seen(const Tally& tally) const;
};

/// Lists the offers, and then the events. The pieces point into the subject.
[[nodiscard]] std::vector<Piece> contents_of(const Subject& subject);

/// A piece that no run reached, with the pieces that were missed only because they follow from it.
struct Gap {
    const Piece* piece = nullptr;
    std::vector<const Piece*> followers{};
    /// It has no hook, and no event names it.
    bool is_orphan = false;
};

[[nodiscard]] std::vector<Gap> gaps_in(const Subject& subject, const std::vector<Piece>& contents,
                                       const Tally& tally);

/// An event's options, and all of its follow-ups.
[[nodiscard]] std::vector<StoryEventId> sequels_of(const story::StoryEvent& event);

}  // namespace steelyard::soak
