#include <algorithm>
#include <bit>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "check/compiled/playback.hpp"
#include "check/compiled/shortening.hpp"
#include "check/engines/compiled_engine.hpp"
#include "check/engines/layers.hpp"
#include "check/engines/samples.hpp"

namespace steelyard::search::symbolic {
namespace {

/// The states that can be reached from the start, and which of them can still win.
class DiagramProof {
public:
    DiagramProof(CompiledRoom& room, const Expression* avoid)
        : room_(room),
          sets_(room.functions, room.meter),
          space_(room, sets_, room.transitions, room.start),
          allowed_(sets_.everything()) {
        if (avoid != nullptr) allowed_ = sets_.subtract(allowed_, space_.where(allowed_, *avoid));
        reached_ = space_.reachable(allowed_);
    }

    void answer(const Question& question, Answer& answer, const Nevers& nevers) {
        answer.covered = sets_.count(reached_);
        answer.bits_of_states = bits_of_states(answer.covered.size());
        if (question.is_open(answer.win)) {
            answer.win.settle(trace_to(space_.where(reached_, Status::won), question));
        }
        if (answer.win.trace && question.is_open(answer.softlock)) answer.softlock.settle(softlock(question));
        for (const auto& [never, finding] : nevers) {
            settle_never(*finding, trace_to(space_.where(reached_, *never), question));
        }
    }

    void list_dead_ends(const CompiledEngine::DeadEndListener& listen) {
        const StateSet stuck = softlocks();
        const StateSet before = space_.where(alive_, Status::playing);
        std::set<Transition::Cause> known;
        for (const TransitionId id : room_.transitions.ids()) {
            const Transition::Cause cause = room_.transitions[id].cause();
            const StateSet sources =
                known.contains(cause) ? StateSet::empty : space_.sources_of(id, stuck, before);
            if (sources == StateSet::empty) continue;
            known.insert(cause);
            Path path = space_.path_to(sources);
            path.push_back(id);
            const Aim aim{[&](const Transition& last, const State& state) {
                              return last.cause() == cause && space_.contains(stuck, state);
                          },
                          [&](const State& state) { return space_.contains(alive_, state); }};
            path = shortened(room_, std::move(path), aim);
            listen(trace_of(room_, path, path.size() - 1));
        }
    }

private:
    /// The start must be able to win. So can a state in which the room is lost, since it can then be
    /// restarted.
    [[nodiscard]] StateSet softlocks() {
        const auto resets = [](const Transition& transition) {
            return transition.move.verb == Command::Verb::reset;
        };
        const StateSet ends = sets_.subtract(reached_, space_.where(reached_, Status::playing));
        alive_ = std::ranges::any_of(room_.transitions, resets) && room_.model.room.zone_rooms.empty()
                     ? space_.leading_to_start_or(ends, reached_)
                     : space_.leading_to(ends, reached_);
        const Function is_allowed =
            room_.rules.by_position([this](StandId stand) { return may_be_stuck(room_, stand); });
        const StateSet stuck = sets_.subtract(reached_, alive_);
        return sets_.subtract(stuck, sets_.where(stuck, is_allowed));
    }

    [[nodiscard]] std::optional<Trace> softlock(const Question& question) {
        const StateSet stuck = softlocks();
        if (stuck == StateSet::empty) return std::nullopt;
        const Path path = path_to(stuck, question);
        std::size_t fatal = 0;
        for (State state = room_.start;
             room_.make(room_.transitions[path[fatal]], state), space_.contains(alive_, state);) {
            ++fatal;
        }
        Trace trace = trace_of(room_, path, fatal);
        trace.is_shortest = trace.is_shortest || question.needs_shortest;
        return trace;
    }

    [[nodiscard]] std::optional<Trace> trace_to(StateSet targets, const Question& question) {
        if (targets == StateSet::empty) return std::nullopt;
        Trace trace = trace_of(room_, path_to(targets, question));
        trace.is_shortest = trace.is_shortest || question.needs_shortest;
        return trace;
    }

    [[nodiscard]] Path path_to(StateSet targets, const Question& question) {
        if (question.needs_shortest && !layers_) layers_.emplace(space_, reached_);
        Aim aim{
            [&](const Transition& /*last*/, const State& state) { return space_.contains(targets, state); }};
        if (allowed_ != sets_.everything()) {
            aim.may_pass = [&](const State& state) { return space_.contains(allowed_, state); };
        }
        return shortened(room_, layers_ ? layers_->shortest_path_to(targets) : space_.path_to(targets), aim);
    }

    /// A search by states merges things that are alike, and at best all the stands.
    [[nodiscard]] int bits_of_states(std::size_t digits) const {
        auto bits = static_cast<int>((digits - 1) * 33 / 10) -
                    static_cast<int>(std::bit_width(room_.stands.all.size()));
        const Model& model = room_.model;
        for (const ThingClass& alike :
             ThingClasses(model.room, model.rules, model.inventory, AlikeThings::merged).all) {
            for (std::size_t count = 1; count < alike.things.size(); ++count) {
                bits -= static_cast<int>(std::bit_width(count));
            }
        }
        return bits;
    }

    CompiledRoom& room_;
    StateSets sets_;
    StateSpace space_;
    StateSet allowed_;
    StateSet reached_ = StateSet::empty;
    StateSet alive_ = StateSet::empty;
    std::optional<Layers> layers_;
};

void answer_by_diagrams(CompiledRoom& room, const Question& question, Answer& answer, const Nevers& nevers) {
    DiagramProof(room, question.avoid).answer(question, answer, nevers);
}

bool list_dead_ends_by_diagrams(CompiledRoom& room, const CompiledEngine::DeadEndListener& listen) {
    DiagramProof(room, nullptr).list_dead_ends(listen);
    return true;
}

/// The surveys share their diagrams, so the parts of a game that a softlock leaves as they were are explored
/// once.
CompiledEngine::Surveyor diagram_surveyor(CompiledRoom& room) {
    const auto sets = std::make_shared<StateSets>(room.functions, room.meter);
    const auto space = std::make_shared<StateSpace>(room, *sets, room.transitions, room.start);
    return [sets, space](const State& from, const CompiledEngine::Observer& observe) {
        space->origin = space->room.encoding.with_position(from);
        for_each_sample(*space, space->reachable(sets->everything()), observe);
        return true;
    };
}

/// Blocks that get in each other's way make irregular sets, which the search by states is better at.
std::uint64_t share_of_diagrams(const RoomData& room, bool /*allow_reset*/) {
    constexpr int crowd = 3;
    std::map<const ZoneRoom*, int> blocks;
    for (const auto& [spot, thing, count] : room.start) {
        if (room.is_map() && room.things[thing].is_block &&
            ++blocks[room.zone_room_at(spot.place)] == crowd) {
            return room.zone_rooms.empty() ? 3 : 25;
        }
    }
    return 100;
}

}  // namespace

const CompiledEngine by_diagrams{.counting = Counting::by_piles,
                                 .share = share_of_diagrams,
                                 .answer = answer_by_diagrams,
                                 .list_dead_ends = list_dead_ends_by_diagrams,
                                 .surveyor = diagram_surveyor};

}  // namespace steelyard::search::symbolic
