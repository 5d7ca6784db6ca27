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

/// The offers, and then the events. They point into the subject.
[[nodiscard]] std::vector<Piece> contents_of(const Subject& subject);

/// A piece that no run came to, and that is not merely what follows from another such.
struct Gap {
    const Piece* piece = nullptr;
    std::vector<const Piece*> followers{};
    /// It has no hook, and no event names it.
    bool is_orphan = false;
};

[[nodiscard]] std::vector<Gap> gaps_in(const Subject& subject, const std::vector<Piece>& contents,
                                       const Tally& tally);

/// Its options, and all of its follow-ups.
[[nodiscard]] std::vector<StoryEventId> sequels_of(const story::StoryEvent& event);

}  // namespace steelyard::soak
