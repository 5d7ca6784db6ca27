#pragma once

#include "check/review/warnings.hpp"
#include "check/story/prover.hpp"
#include "check/story/wanderer.hpp"

namespace steelyard::search::quest {

/// Shows of each event, option and ending that it can happen, or that it is dead.
class ContentReview {
public:
    /// It has the wanderer look out for the endings. All must outlive it.
    ContentReview(const StoryAnalysis& analysis, Wanderer& wanderer, Warnings& warnings);

    /// Whether the wanderer has seen all that the story's bounds allow.
    [[nodiscard]] bool has_seen_all() const;
    /// Proves what it can of the rest, with so many moves for each. It warns of what is dead, and adds what
    /// is left open to `unproven`. It returns why the first of those is open.
    Proof prove(Prover& prover, Effort& effort, std::uint64_t moves, std::vector<std::string>& unproven);

private:
    /// One event as its author wrote it. The loader may have made several of it.
    struct Piece {
        std::string name;
        std::vector<StoryEventId> events;
    };

    struct Ending {
        std::string name;
        Target target;
        std::size_t number = 0;  ///< As the wanderer knows it.
    };

    void list_pieces();
    void list_endings();
    [[nodiscard]] bool is_seen(const Piece& piece) const;
    [[nodiscard]] bool follows_only_dead_events(StoryEventId id) const;
    [[nodiscard]] bool is_dead(const Piece& piece) const;
    /// Settles each of its events that it needs to, and returns whether any is left open.
    [[nodiscard]] bool is_open(const Piece& piece, const std::function<Proof(const Target&)>& settle);
    /// The first dead piece that it follows from, or null.
    [[nodiscard]] const Piece* origin_of(const Piece& piece) const;
    void warn_of_dead_pieces();

    const StoryAnalysis& analysis_;
    Wanderer& wanderer_;
    Warnings& warnings_;
    std::vector<Piece> pieces_;
    std::vector<Ending> endings_;
    std::map<StoryEventId, std::size_t> piece_of_;
    std::set<StoryEventId> dead_;
};

}  // namespace steelyard::search::quest
