#pragma once

#include <map>
#include <optional>
#include <set>

#include "check/story/story_bounds.hpp"

namespace steelyard::search::quest {

/// What the search may assume of a story. An event is **modelled** only if all that it uses is on the list of
/// what the search has been taught. A value that anything else can change is **unknown**: whenever it is
/// read, it may be anything within its bounds.
class StoryAnalysis {
public:
    /// The most casts of one event that are told apart.
    static constexpr std::size_t most_casts = 128;

    /// One way in which an event is put on the agenda.
    struct Delay {
        StoryEventId owner;
        /// Its place among the tickets that one firing of its owner makes, from 1. It is 0 unless each firing
        /// makes one.
        std::size_t order = 0;
        Tick soonest = 0;
        Tick latest = 0;
    };

    struct Facts {
        bool is_modelled = true;
        /// The events of which it is an option or a follow-up.
        std::vector<StoryEventId> causes{};
        std::vector<Delay> delays{};
        /// The characters that it can be given. It is complete only for a modelled event.
        std::set<Casting> given{};
    };

    StoryAnalysis(Room source, SearchMeter& meter);

    [[nodiscard]] const Facts& operator[](StoryEventId event) const { return facts_[event]; }
    [[nodiscard]] bool is_unknown(Symbol symbol) const;
    /// The events with an effect on it, whether or not they can happen.
    [[nodiscard]] std::span<const StoryEventId> writers_of(Symbol symbol) const;
    /// Every way to cast the roles that an event is not given, whatever its conditions say.
    [[nodiscard]] std::vector<Casting> casts_of(StoryEventId event, const Casting& given) const;
    /// The characters that a hook can come with. The list stops just past `most_casts`.
    [[nodiscard]] std::vector<Casting> given_by(const story::Hook& hook) const;
    [[nodiscard]] std::span<const ActorId> candidates_for(const story::Role& role) const;
    [[nodiscard]] bool is_players_option(StoryEventId event) const;
    /// Whether choosing it before the first tick brings the start forward.
    [[nodiscard]] bool starts_early(StoryEventId event) const { return early_starters_.contains(event); }
    [[nodiscard]] const std::set<StoryEventId>& early_starters() const { return early_starters_; }
    /// Why no event at all is modelled, if none is.
    [[nodiscard]] const std::optional<Doubt>& refusal() const { return refusal_; }

    const Room handle;
    const RoomData& room;
    /// The world of seed 0, at its start.
    const World start;
    /// The vars that the room's own rules can change.
    const std::vector<VarId> room_writes;
    /// These hold for all of every play, whatever its seed.
    const StoryBounds bounds;
    const std::vector<ActorId> characters;

private:
    void link_events();
    void ground(SearchMeter& meter);
    /// How many casts a search for its roles could try.
    [[nodiscard]] std::int64_t casts_to_try(StoryEventId event) const;
    [[nodiscard]] bool is_taught(StoryEventId id) const;
    void leave_out(StoryEventId first);
    /// The model has no budgets, so it covers only a story in which they put nothing off.
    void check_budgets();
    void find_unknowns();

    Table<StoryEventId, Facts> facts_;
    std::map<Symbol, std::vector<StoryEventId>> writers_;
    std::set<Symbol> unknown_;
    std::set<StoryEventId> early_starters_;
    std::optional<Doubt> refusal_;
};

}  // namespace steelyard::search::quest
