#include "check/summaries/puzzles.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "check/compiled/components.hpp"

namespace steelyard::search::symbolic {
namespace {

/// A summary has a search for each set of values of the lasting variables.
constexpr std::size_t most_lasting_variables = 4;

static_assert(static_cast<int>(Status::playing) == 0, "A status is read as whether the room has ended.");

class PuzzleFinder {
public:
    PuzzleFinder(CompiledRoom& room, std::span<const Expression* const> watched)
        : room_(room),
          functions_(room.functions),
          users_(room.encoding.domains.size()),
          arrivals_(room.stands.all.size()),
          is_always_port_(room.stands.all.size()),
          is_scale_(users_.size()) {
        for (const TransitionId id : room.transitions.ids()) {
            const Transition& transition = room.transitions[id];
            for (const Level level : levels_of(transition)) users_[level].push_back(id);
            arrivals_[transition.to].push_back(id);
            if (transition.move.verb == Command::Verb::reset) {
                resets_[transition.move.target][transition.from] = id;
            }
        }
        for (const Level level : room.encoding.scales) {
            if (level != Encoding::none) is_scale_[level] = true;
        }
        for (const StandId stand : room.stands.all.ids()) note_stand(stand, watched);
    }

    [[nodiscard]] std::vector<Puzzle> find() {
        std::vector<Puzzle> puzzles;
        for (const auto& [first_place, resets] : resets_) {
            Puzzle puzzle{.resets = resets};
            const std::set<StandId>& stands = stands_of_room_[first_place];
            // Where a reset is far off, it does not hide how the blocks lie.
            if (2 * resets.size() < stands.size()) continue;
            const std::set<Level> erased = erased_by(resets);
            find_inner(puzzle, stands, erased);
            if (!sort_variables(puzzle, erased) || !sort_stands(puzzle, stands) || !find_hubs(puzzle)) {
                continue;
            }
            puzzles.push_back(std::move(puzzle));
        }
        return puzzles;
    }

private:
    [[nodiscard]] const std::vector<Level>& reads(Function function) {
        const auto [known, is_new] = supports_.try_emplace(function);
        if (is_new) known->second = functions_.support(function);
        return known->second;
    }

    [[nodiscard]] std::set<Level> levels_of(const Transition& transition) {
        room_.meter.spend_steps(2 + transition.change.size());
        std::set<Level> levels;
        const auto add = [&](Function function) {
            std::ranges::copy(reads(function), std::inserter(levels, levels.end()));
        };
        add(transition.guard);
        for (const auto& [level, function] : transition.change) {
            levels.insert(level);
            add(function);
        }
        return levels;
    }

    void note_stand(StandId stand, std::span<const Expression* const> watched) {
        const auto watch = [&](Function function) {
            watched_.insert(reads(function).begin(), reads(function).end());
        };
        std::set<PlaceId> rooms;
        for (const PlaceId place : room_.stands.all[stand].places) {
            const ZoneRoom* const within = room_.model.room.zone_room_at(place);
            rooms.insert(within != nullptr ? within->first : PlaceId{});
        }
        for (const PlaceId first_place : rooms) stands_of_room_[first_place].insert(stand);
        is_always_port_[stand.index()] = stand == room_.start.stand || rooms.size() > 1;
        watch(room_.rules.status(stand));
        for (const Expression* const condition : watched) watch(room_.rules.value(stand, *condition));
    }

    [[nodiscard]] std::set<Level> erased_by(const std::map<StandId, TransitionId>& resets) const {
        std::map<Level, std::size_t> counts;
        for (const auto& [stand, id] : resets) {
            for (const auto& [level, function] : room_.transitions[id].change) {
                counts[level] += functions_.is_constant(function) ? 1U : 0U;
            }
        }
        std::set<Level> erased;
        for (const auto& [level, count] : counts) {
            if (count == resets.size() && !room_.encoding.may_overflow[level]) erased.insert(level);
        }
        return erased;
    }

    void find_inner(Puzzle& puzzle, const std::set<StandId>& stands, const std::set<Level>& erased) {
        const auto is_own = [&](Level level) { return erased.contains(level) || is_scale_[level]; };
        for (const StandId stand : stands) {
            if (room_.stands.is_timed(room_.stands.all[stand].places.front())) continue;
            for (const TransitionId id : room_.transitions_from(stand)) {
                const Transition& transition = room_.transitions[id];
                if (stands.contains(transition.to) && std::ranges::all_of(levels_of(transition), is_own)) {
                    puzzle.inner.insert(id);
                }
            }
        }
    }

    /// Returns whether a reset hides the past: it must read no variable that it erases.
    [[nodiscard]] bool sort_variables(Puzzle& puzzle, const std::set<Level>& erased) {
        const auto is_inner = [&](TransitionId id) { return puzzle.inner.contains(id); };
        const auto is_erased = [&](Level level) { return erased.contains(level); };
        for (const auto& [stand, id] : puzzle.resets) {
            if (!is_inner(id)) return false;
            for (const auto& [level, function] : room_.transitions[id].change) {
                if (std::ranges::any_of(reads(function), is_erased)) return false;
            }
        }
        for (const TransitionId id : puzzle.inner) {
            for (const Level level : levels_of(room_.transitions[id])) {
                if (!is_erased(level)) puzzle.lasting.insert(level);
            }
        }
        puzzle.visible = puzzle.lasting;
        for (const Level level : erased) {
            const bool is_hidden = !watched_.contains(level) && std::ranges::all_of(users_[level], is_inner);
            (is_hidden ? puzzle.hidden : puzzle.visible).insert(level);
        }
        return puzzle.lasting.size() <= most_lasting_variables;
    }

    [[nodiscard]] bool sort_stands(Puzzle& puzzle, const std::set<StandId>& stands) {
        const auto is_inner = [&](TransitionId id) { return puzzle.inner.contains(id); };
        std::map<Function, std::size_t> counts;
        for (const StandId stand : stands) ++counts[room_.rules.status(stand)];
        puzzle.status =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        for (const StandId stand : stands) {
            const bool is_entered = !std::ranges::all_of(arrivals_[stand], [&](TransitionId id) {
                return is_inner(id) || room_.transitions[id].from == stand;
            });
            // Nobody comes to a cell while a block is on it.
            if (const Level cell = room_.encoding.positions[stand].level;
                is_entered && puzzle.hidden.erase(cell) > 0) {
                puzzle.visible.insert(cell);
            }
            const bool is_port = is_entered || is_always_port_[stand.index()] ||
                                 room_.rules.status(stand) != puzzle.status ||
                                 !std::ranges::all_of(room_.transitions_from(stand), is_inner);
            (is_port ? puzzle.ports : puzzle.interior).insert(stand);
        }
        const auto is_visible = [&](Level level) { return puzzle.visible.contains(level); };
        const auto outlasts_interior = [&](StandId port) {
            return functions_.both(puzzle.status, functions_.negation(room_.rules.status(port))) !=
                   Function::zero;
        };
        return !puzzle.hidden.empty() && std::ranges::none_of(reads(puzzle.status), is_visible) &&
               std::ranges::none_of(puzzle.ports, outlasts_interior);
    }

    [[nodiscard]] bool find_hubs(Puzzle& puzzle) const {
        Graph links(room_.stands.all.size());
        for (const TransitionId id : puzzle.inner) {
            const Transition& transition = room_.transitions[id];
            links[transition.from.index()].push_back(transition.to.index());
            links[transition.to.index()].push_back(transition.from.index());
        }
        const std::vector<std::uint32_t> component = strong_components(links);
        std::map<std::uint32_t, StandId> hubs;
        for (const StandId stand : puzzle.interior) {
            if (!puzzle.visible.contains(room_.encoding.positions[stand].level)) {
                hubs.try_emplace(component[stand.index()], stand);
            }
        }
        for (const StandId stand : room_.stands.all.ids()) {
            if (links[stand.index()].empty()) continue;
            const auto hub = hubs.find(component[stand.index()]);
            if (hub == hubs.end()) return false;
            puzzle.hubs[stand] = hub->second;
        }
        return true;
    }

    CompiledRoom& room_;
    Functions& functions_;
    std::map<Function, std::vector<Level>> supports_;
    /// By level, the transitions that read or write the variable.
    std::vector<std::vector<TransitionId>> users_;
    Table<StandId, std::vector<TransitionId>> arrivals_;
    std::vector<bool> is_always_port_;
    std::vector<bool> is_scale_;
    std::set<Level> watched_;
    /// Both are by the first place of a zone's room, which is null where there is no zone.
    std::map<PlaceId, std::map<StandId, TransitionId>> resets_;
    std::map<PlaceId, std::set<StandId>> stands_of_room_;
};

}  // namespace

std::vector<Puzzle> puzzles_in(CompiledRoom& room, std::span<const Expression* const> watched) {
    return PuzzleFinder(room, watched).find();
}

}  // namespace steelyard::search::symbolic
