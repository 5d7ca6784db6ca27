#include "check/review/causes.hpp"

#include <algorithm>
#include <tuple>
#include <variant>

#include "base/names.hpp"
#include "check/model/model.hpp"
#include "check/search/softlock_finder.hpp"
#include "check/search/tracer.hpp"
#include "world/access.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

using Cause = Softlock::Cause;
using Verb = Command::Verb;

/// The door that a step goes through, or into or out of the doorway of.
DoorId door_between(const RoomData& room, const World& before, PlaceId from, PlaceId to) {
    for (const auto [end, door] : room.passages_from(from)) {
        if (end == to && door && before.is_open(door)) return door;
    }
    return room.places[from].door ? room.places[from].door : room.places[to].door;
}

Cause cause_for(Verb verb) {
    switch (verb) {
        case Verb::walk: return Cause::walked;
        case Verb::push: return Cause::pushed;
        case Verb::pull: return Cause::pulled;
        case Verb::take: return Cause::taken;
        case Verb::put: return Cause::put;
        case Verb::act: return Cause::action;
        case Verb::wait: return Cause::waiting;
        default: return Cause::reset;
    }
}

std::vector<Pile> sorted(std::vector<Pile> piles) {
    std::ranges::sort(piles);
    return piles;
}

ActorId author_of(const Softlock& softlock) {
    return softlock.trace.commands.at(softlock.trace.fatal.value_or(0)).actor;
}

/// Goes through the states that can win, nearest first, and asks of each kind of move whether it leads to one
/// that cannot.
class CauseFinder {
public:
    CauseFinder(const Model& model, const Start& start, bool allow_reset, SearchMeter& meter,
                std::vector<Softlock>& found)
        : model_(model),
          start_(start),
          rules_{.allow_reset = allow_reset},
          meter_(meter),
          found_(found),
          search_(model, rules_, start.world, meter),
          finder_(model, rules_, search_, meter),
          expander_(Expander::make(model, {.allow_reset = allow_reset, .for_trace = true}, &meter)),
          moves_(model.layout.key_words, &meter, [this](const Successors& batch) { try_all(batch); }) {}

    void run(bool nearest_is_given) {
        while (search_.visit_next() != nullptr) {
            const ConstBits key = search_.states().key(search_.current());
            if (nearest_is_given && search_.current() == StateId{0}) blame_time_if_due(found_.front());
            if (!finder_.can_win_from(key)) continue;
            search_.expand();
            here_ = &expander_->enter({}, key);
            expander_->add_walks(moves_);
            expander_->add_actions(moves_);
            moves_.flush();
        }
    }

private:
    void try_all(const Successors& batch) {
        meter_.spend_moves(batch.size() * model_.cost_of_move);
        for (std::size_t at = 0; at < batch.size(); ++at) {
            const Move& move = batch.move(at);
            const PlaceId end = move.target ? move.target : move.stand;
            const std::tuple kind{move.verb,
                                  move.thing,
                                  move.action,
                                  move.target && is_pit(*here_, move.target),
                                  move.verb == Verb::walk ? end : PlaceId{},
                                  move.actor};
            if (fatal_kinds_.contains(kind) || !finder_.is_softlock(batch.key(at))) continue;
            fatal_kinds_.insert(kind);
            add(batch.key(at));
        }
    }

    void add(ConstBits stuck) {
        std::vector<ConstBits> path = search_.path_to(search_.current());
        path.push_back(stuck);
        Trace trace = trace_path(model_, rules_, start_.world, path, {.fatal_steps = 1});
        meter_.spend_moves(trace.commands.size() * 1000);
        start_.lead_into(trace);
        Softlock softlock = cause_of(start_.world.room(), std::move(trace));
        blame_time_if_due(softlock);
        const auto is_known = [&](const Softlock& other) {
            return other.cause == softlock.cause && author_of(other) == author_of(softlock) &&
                   are_alike(other.subject, softlock.subject);
        };
        if (std::ranges::any_of(found_, is_known)) return;
        if (found_.size() == most_causes) throw LimitReached(SearchLimits::Kind::moves);
        found_.push_back(std::move(softlock));
    }

    /// Every command takes time, so any can be the one too many. Time is the cause if the room could be won
    /// from there with its clocks full again.
    void blame_time_if_due(Softlock& softlock) {
        const RoomData& room = model_.room;
        if (room.decays.empty() || !softlock.destroyed.empty()) return;
        std::vector<Word> key =
            MoveLister(model_, rules_).key_of(played(start_.world.room(), softlock.trace));
        for (const DecayId id : room.decays.ids()) {
            model_.layout.phases[id].write(key, 0);
            if (const VarId var = room.decays[id].var) {
                model_.layout.vars[var].write(key,
                                              static_cast<Word>(room.vars[var].max - room.vars[var].min));
            } else {
                model_.layout.losses[id].write(key, 0);
            }
        }
        if (!finder_.can_win_from(key)) return;
        softlock.cause = Cause::waiting;
        softlock.subject.clear();
    }

    [[nodiscard]] bool are_alike(const std::string& first, const std::string& second) const {
        const ThingId ours = find_by_name(model_.room.things, first);
        const ThingId theirs = find_by_name(model_.room.things, second);
        return ours && theirs ? model_.thing_classes.of[ours] == model_.thing_classes.of[theirs]
                              : first == second;
    }

    const Model& model_;
    const Start& start_;
    MoveRules rules_;
    SearchMeter& meter_;
    std::vector<Softlock>& found_;
    BreadthFirst search_;
    SoftlockFinder finder_;
    std::unique_ptr<Expander> expander_;
    Successors moves_;
    const PackedState* here_ = nullptr;
    std::set<std::tuple<Verb, ThingId, ActionId, bool, PlaceId, ActorId>> fatal_kinds_;
};

}  // namespace

Softlock cause_of(const Room& room, Trace trace) {
    const std::size_t fatal = trace.fatal.value_or(0);
    const Command command = trace.commands.at(fatal);
    const World before = played(room, trace, fatal);
    World after = before;
    after.apply(command);

    Softlock softlock{cause_for(command.verb), command.action ? room.name_of(command.action) : "",
                      std::move(trace)};
    ActionId trigger;
    bool has_reset = false;
    for (const Event& event : after.events()) {
        if (const auto* const fired = std::get_if<Triggered>(&event)) trigger = fired->trigger;
        has_reset = has_reset || std::holds_alternative<ThingsReset>(event);
        const auto* const moved = std::get_if<ThingsMoved>(&event);
        if (moved == nullptr) continue;
        const bool is_gone = moved->to == Spot::nowhere();
        if (is_gone) softlock.destroyed.push_back({moved->from, moved->thing, moved->count});
        if (!trigger && command.verb != Verb::act && command.verb != Verb::reset) {
            softlock.subject = room.name_of(moved->thing);
            if (is_gone) softlock.cause = Cause::destroyed;
        }
    }
    if (command.verb != Verb::walk) return softlock;
    if (trigger || has_reset) {
        softlock.cause = trigger ? Cause::triggered : Cause::reset;
        softlock.subject = trigger ? room.name_of(trigger) : "";
        return softlock;
    }
    const DoorId door = door_between(RoomData::of(room), before, before.place_of(command.actor),
                                     after.place_of(command.actor));
    if (door) softlock.subject = room.name_of(door);
    return softlock;
}

bool find_causes(const Start& start, ReviewBudget& budget, std::vector<Softlock>& found,
                 bool nearest_is_given) {
    // One thing stands for all that are like it, unless the room has silenced one by name.
    const RoomData& room = RoomData::of(start.world.room());
    const auto names_a_thing = [&](const Silence& silence) {
        return static_cast<bool>(find_by_name(room.things, silence.subject));
    };
    const bool is_apart =
        !nearest_is_given && std::ranges::any_of(room.notes->expect.silenced, names_a_thing);
    const auto search = [&](const Model& model, SearchMeter& meter) {
        CauseFinder(model, start, !budget.by_states.no_reset, meter, found).run(nearest_is_given);
    };
    if (!attempt(start.world, budget.by_states, search,
                 is_apart ? AlikeThings::apart : AlikeThings::merged)) {
        return true;
    }

    bool is_whole = false;
    bool has_too_many = false;
    const auto add = [&](Trace trace) {
        start.lead_into(trace);
        Softlock softlock = cause_of(start.world.room(), std::move(trace));
        const auto is_known = [&](const Softlock& other) {
            return other.cause == softlock.cause && other.subject == softlock.subject;
        };
        if (std::ranges::any_of(found, is_known)) return;
        has_too_many = found.size() == most_causes;
        if (has_too_many) throw LimitReached(SearchLimits::Kind::moves);
        found.push_back(std::move(softlock));
    };
    const auto earlier = static_cast<std::ptrdiff_t>(found.size());
    // Only the search by states tells a command that is too slow from one that does harm of its own.
    symbolic::take_turns(
        budget.engines(), start.world, budget.compiled,
        [&] { return is_whole || has_too_many || !room.decays.empty(); },
        [&](const symbolic::CompiledEngine& engine, symbolic::CompiledRoom& compiled) {
            is_whole = engine.list_dead_ends(compiled, add);
        });
    std::ranges::stable_sort(found.begin() + earlier, found.end(), {},
                             [](const Softlock& one) { return one.trace.actions(); });
    return is_whole;
}

bool FatalChanges::affect(const RoomData& room, Term term) const {
    // Scales and signals are each looked into for themselves.
    const Access read = reads_of(room, term);
    const auto any_in = [](const auto& ids, const auto& changed) {
        return std::ranges::any_of(ids, [&](auto id) { return changed.contains(id); });
    };
    const bool reads_any_thing = !read.pans.empty() || read.load || read.pits;
    if (reads_any_thing) return !things.empty();
    return any_in(read.vars, vars) || any_in(read.things, things) || any_in(read.weights, things) ||
           (moves_the_player && !read.actors_in.empty());
}

FatalChanges changes_made_by(const Room& room, const Softlock& softlock) {
    const RoomData& data = RoomData::of(room);
    FatalChanges changes;
    if (softlock.cause == Softlock::Cause::waiting) {
        for (const Decay& decay : data.decays) {
            if (decay.thing) changes.things.insert(decay.thing);
            if (decay.var) changes.vars.insert(decay.var);
        }
        return changes;
    }
    const std::size_t fatal = softlock.trace.fatal.value_or(0);
    const Command& command = softlock.trace.commands.at(fatal);
    World world = played(room, softlock.trace, fatal);
    const std::vector<Pile> before = world.piles();
    world.apply(command);
    bool sets_vars = command.verb == Command::Verb::act;
    bool has_reset = false;
    for (const Event& event : world.events()) {
        sets_vars = sets_vars || std::holds_alternative<Triggered>(event);
        has_reset = has_reset || std::holds_alternative<ThingsReset>(event);
        if (const auto* const moved = std::get_if<ThingsMoved>(&event)) changes.things.insert(moved->thing);
        const auto* const set = std::get_if<VarChanged>(&event);
        if (set != nullptr && sets_vars) changes.vars.insert(set->var);
        if (const auto* const turned = std::get_if<ScaleChanged>(&event)) {
            changes.scales.insert(turned->scale);
        }
        if (std::holds_alternative<ActorMoved>(event)) changes.moves_the_player = true;
    }
    std::vector<Pile> put_back;
    if (has_reset && command.verb != Command::Verb::reset) {
        std::ranges::set_symmetric_difference(sorted(before), sorted(world.piles()),
                                              std::back_inserter(put_back));
    }
    for (const Pile& pile : put_back) changes.things.insert(pile.thing);
    changes.destroys = !softlock.destroyed.empty();
    return changes;
}

}  // namespace steelyard::search
