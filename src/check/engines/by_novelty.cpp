#include <algorithm>
#include <deque>

#include "check/compiled/novelty_search.hpp"
#include "check/compiled/playback.hpp"
#include "check/compiled/reversibility.hpp"
#include "check/compiled/shortening.hpp"
#include "check/engines/compiled_engine.hpp"

namespace steelyard::search::symbolic {
namespace {

/// Whenever the player gets somewhere new, the search starts afresh from there. If that comes to nothing, it
/// goes on where it had left off.
std::optional<Path> win_by_novelty(CompiledRoom& room, const State& from,
                                   const CompiledEngine::Observer& observe = {}) {
    NoveltySearch::Scope scope{.may_make = std::vector<bool>(room.transitions.size(), true)};
    for (const StandId stand : room.stands.all.ids()) {
        scope.may_pass.add(room.rules.has_status(stand, Status::playing));
    }
    for (const PanId pan : room.model.room.pans.ids()) scope.features.push_back(room.rules.pan_weight(pan));
    std::deque<NoveltySearch> searches;
    // For each search, the state and the stand at which the next one, or the win, begins.
    std::vector<std::pair<std::size_t, StandId>> ends;
    std::vector<bool> is_reached(room.stands.all.size());
    for (searches.emplace_back(room, scope, from); !searches.empty();) {
        NoveltySearch& search = searches.back();
        if (!search.advance()) {
            searches.pop_back();
            ends.resize(searches.empty() ? 0 : searches.size() - 1);
            continue;
        }
        if (observe) observe(search.values(), search.region());
        StandId somewhere_new;
        for (const StandId stand : search.region()) {
            const Status status = room.status_of(stand, search.values());
            if (status == Status::playing && !is_reached[stand.index()]) somewhere_new = stand;
            is_reached[stand.index()] = true;
            if (status != Status::won) continue;
            ends.emplace_back(search.current(), stand);
            Path path;
            for (std::size_t at = 0; at < ends.size(); ++at) {
                std::ranges::copy(
                    searches[at].path_by(searches[at].changes_to(ends[at].first), ends[at].second),
                    std::back_inserter(path));
            }
            return path;
        }
        if (!somewhere_new || search.current() == 0) continue;
        ends.emplace_back(search.current(), somewhere_new);
        searches.emplace_back(room, scope, State{somewhere_new, search.values()});
    }
    return std::nullopt;
}

void answer_by_novelty(CompiledRoom& room, const Question& question, Answer& answer,
                       const Nevers& /*nevers*/) {
    if (question.needs_shortest || question.avoid != nullptr) return;
    const auto is_won = [&](const Transition& /*last*/, const State& state) {
        return room.status_of(state.stand, state.values) == Status::won;
    };
    if (const auto path = answer.win.is_settled ? std::nullopt : win_by_novelty(room, room.start)) {
        answer.win.settle(trace_of(room, shortened(room, *path, {is_won})));
    }
    if (answer.win.trace && !answer.softlock.is_settled && is_reversible(room)) answer.softlock.settle({});
}

bool list_dead_ends_by_novelty(CompiledRoom& room, const CompiledEngine::DeadEndListener& /*listen*/) {
    return is_reversible(room);
}

/// It never sees all, but it gets far into a game where a search by states is still in the first rooms.
CompiledEngine::Surveyor novelty_surveyor(CompiledRoom& room) {
    return [&room](const State& from, const CompiledEngine::Observer& observe) {
        win_by_novelty(room, from, observe);
        return false;
    };
}

/// What it can do at all, it mostly does soon.
std::uint64_t share_of_novelty(const RoomData& /*room*/, bool /*allow_reset*/) {
    return 25;
}

}  // namespace

const CompiledEngine by_novelty{.counting = Counting::by_piles,
                                .share = share_of_novelty,
                                .answer = answer_by_novelty,
                                .list_dead_ends = list_dead_ends_by_novelty,
                                .surveyor = novelty_surveyor};

}  // namespace steelyard::search::symbolic
