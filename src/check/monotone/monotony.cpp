#include "check/monotone/monotony.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "world/time.hpp"

namespace steelyard::search::symbolic {
namespace {

/// What an assignment does to its variable.
struct Write {
    enum class Kind : std::uint8_t {
        set,
        shift,  ///< It adds `amount`, which may be negative.
        raise,  ///< It adds `amount`, up to a limit.
        other,
    };

    Kind kind = Kind::other;
    std::int64_t amount = 0;
    /// The sets of twins that make it, and those whose guards it can turn false.
    std::set<std::size_t> makers{};
    std::set<std::size_t> victims{};
    bool spoils_a_win = false;

    [[nodiscard]] bool rises() const { return kind == Kind::raise || (kind == Kind::shift && amount > 0); }
    /// Shifts in opposite directions commute too, but the one that goes down is never a gain, since the two
    /// could take turns for ever.
    [[nodiscard]] bool can_go_before(const Write& other) const {
        if (kind == Kind::set) return other.kind == Kind::set && other.amount == amount;
        return rises() && (other.rises() || (kind == Kind::shift && other.kind == Kind::shift));
    }
};

class MonotonyAnalysis {
    using Role = Monotony::Role;
    using enum Functions::Operation;

public:
    MonotonyAnalysis(CompiledRoom& room, Monotony& result)
        : room_(room),
          functions_(room.functions),
          result_(result),
          writes_(functions_.domains().size()),
          guards_(writes_.size()),
          wins_(writes_.size()),
          is_frozen_(writes_.size()) {}

    void run(std::span<const Expression* const> watched) {
        find_clocks();
        sort_into_twins();
        note_goal(watched);
        for (Level level = 0; level < writes_.size(); ++level) {
            for (auto& [function, write] : writes_[level]) study(level, function, write);
        }
        for (std::size_t twins = 0; twins < twins_.size(); ++twins) assign_roles(twins);
        for (Level level = 0; level < writes_.size(); ++level) describe(level);
        spread_disorder();
    }

private:
    [[nodiscard]] const Transition& first_of(std::size_t twins) const {
        return room_.transitions[twins_[twins].front()];
    }

    void find_clocks() {
        for (const Transition& transition : room_.transitions) {
            if (transition.move.verb != Command::Verb::wait) continue;
            waits_[transition.from] = &transition.change;
            for (const auto& [level, function] : transition.change) result_.variables[level].is_clock = true;
        }
        result_.has_clocks = !waits_.empty();
        result_.is_pure = waits_.empty();
    }

    /// Whether an action does to the clocks just what waiting for as long would do.
    [[nodiscard]] bool only_takes_time(const Transition& action) {
        const RoomData& data = room_.model.room;
        Assignments expected = result_.effect_of(action);
        if (const auto wait = waits_.find(action.from); wait != waits_.end()) {
            const Tick ticks =
                ticks_of(data, action.move.verb, action.move.action, data.time.value_or(Durations{}));
            const auto [waiting, is_new] = long_waits_.try_emplace({*wait->second, ticks});
            for (Tick tick = 0; is_new && tick < ticks; ++tick) {
                waiting->second = functions_.then(waiting->second, *wait->second);
            }
            expected.insert(waiting->second.begin(), waiting->second.end());
        }
        return expected == action.change;
    }

    void sort_into_twins() {
        const RoomData& data = room_.model.room;
        std::map<std::tuple<ThingId, PlaceId, Assignments>, std::size_t> known;
        for (const TransitionId id : room_.transitions.ids()) {
            const auto& [move, from, to, guard, change] = room_.transitions[id];
            const bool is_free_take = move.verb == Command::Verb::take &&
                                      data.things[move.thing].weight == 0 &&
                                      !data.things[move.thing].is_bulky && !data.has_bonuses() &&
                                      data.actors[the_player].slots == no_limit;
            const auto key = is_free_take
                                 ? std::tuple{move.thing, move.target, Assignments{}}
                                 : std::tuple{ThingId{}, PlaceId{}, result_.effect_of(room_.transitions[id])};
            const std::size_t twins =
                from == to ? known.try_emplace(key, twins_.size()).first->second : twins_.size();
            twins_.resize(std::max(twins_.size(), twins + 1));
            twins_[twins].push_back(id);
            for (const auto& [level, function] : change) writes_[level][function].makers.insert(twins);
            for (const Level level : support(guard)) guards_[level][guard].insert(twins);
        }
        is_hurt_.resize(twins_.size());
    }

    void note_goal(std::span<const Expression* const> watched) {
        const std::optional<Condition>& lose = room_.model.room.goal.lose;
        std::set<Function> wins;
        std::set<std::size_t> views;
        for (const StandId stand : room_.stands.all.ids()) {
            if (!views.insert(room_.rules.view_number(stand)).second) continue;
            wins.insert(room_.rules.has_status(stand, Status::won));
            if (lose) freeze(room_.rules.value(stand, lose->expression));
            for (const Expression* const expression : watched) freeze(room_.rules.value(stand, *expression));
        }
        for (const Function win : wins) {
            for (const Level level : support(win)) wins_[level].push_back(win);
        }
        is_win_lasting_ = wins.size() == 1;
    }

    void freeze(Function function) {
        for (const Level level : support(function)) is_frozen_[level] = true;
    }

    [[nodiscard]] const std::vector<Level>& support(Function function) {
        const auto [known, is_new] = supports_.try_emplace(function);
        if (is_new) known->second = functions_.support(function);
        return known->second;
    }

    void study(Level level, Function function, Write& write) {
        const Value top = functions_.domains()[level] - 1;
        if (functions_.is_constant(function)) {
            std::tie(write.kind, write.amount) = std::pair{Write::Kind::set, functions_.number(function)};
        } else if (support(function) == std::vector{level}) {
            write.amount = functions_.number(functions_.child(function, level, 0));
            const Function shifted = functions_.apply(add, room_.rules.variable(level), write.amount);
            if (write.amount > 0 && function == functions_.apply(minimum, shifted, top)) {
                write.kind = Write::Kind::raise;
            }
            if (function == shifted) write.kind = Write::Kind::shift;
        }
        if (write.kind == Write::Kind::other) freeze(function);

        const Assignments within_domain{
            {level, functions_.apply(maximum, functions_.apply(minimum, function, top), 0)}};
        const auto can_spoil = [&](Function condition) {
            return write.kind == Write::Kind::other ||
                   !functions_.implies(condition, functions_.after(condition, within_domain));
        };
        for (const auto& [guard, owners] : guards_[level]) {
            if (can_spoil(guard)) write.victims.insert(owners.begin(), owners.end());
        }
        for (const std::size_t victim : write.victims) {
            is_hurt_[victim] = is_hurt_[victim] || write.makers != std::set{victim};
        }
        write.spoils_a_win = std::ranges::any_of(wins_[level], can_spoil);
        is_win_lasting_ = is_win_lasting_ && !write.spoils_a_win;
    }

    [[nodiscard]] bool is_harmless(std::size_t twins, Level level, Function function) const {
        const Write& write = writes_[level].at(function);
        const auto is_own = [twins](const std::set<std::size_t>& all) {
            return all.size() == all.count(twins);
        };
        const auto is_no_rival = [&](const auto& other) {
            return is_own(other.second.makers) || write.can_go_before(other.second);
        };
        return write.kind != Write::Kind::other && !is_frozen_[level] && !write.spoils_a_win &&
               is_own(write.victims) && std::ranges::all_of(writes_[level], is_no_rival);
    }

    void assign_roles(std::size_t twins) {
        const Assignments first_effect = result_.effect_of(first_of(twins));
        bool is_gain = first_of(twins).from == first_of(twins).to && !first_effect.empty();
        bool can_win = false;
        bool counts_elsewhere = false;
        for (const TransitionId id : twins_[twins]) {
            const Transition& transition = room_.transitions[id];
            is_gain = is_gain && transition.is_action() && only_takes_time(transition);
            if (!is_gain) break;
            for (const auto& [level, function] : result_.effect_of(transition)) {
                is_gain = is_gain && is_harmless(twins, level, function);
                can_win = can_win || !wins_[level].empty();
                counts_elsewhere = counts_elsewhere || (writes_[level].at(function).rises() &&
                                                        transition.from != first_of(twins).from);
            }
        }
        for (const TransitionId id : twins_[twins]) {
            const Assignments effect = result_.effect_of(room_.transitions[id]);
            const Role as_gain = effect == first_effect ? Role::gain : Role::redundant;
            const Role as_change = is_gain ? as_gain : Role::other;
            result_.roles[id] = effect.empty() ? Role::move : as_change;
            result_.is_dependable[id.index()] = is_gain && !is_hurt_[twins] && !counts_elsewhere;
            result_.is_safe[id.index()] = !is_hurt_[twins] && (!can_win || is_win_lasting_);
            result_.is_pure = result_.is_pure && (effect.empty() || result_.is_dependable[id.index()]);
        }
        result_.has_gains = result_.has_gains || is_gain;
    }

    /// Whether a gain leaves a record of each time that it is made, in a pile or in a flag that then disables
    /// it.
    [[nodiscard]] bool is_counted(std::size_t twins) {
        const Assignments change = result_.effect_of(first_of(twins));
        return first_of(twins).move.verb == Command::Verb::take ||
               std::ranges::all_of(twins_[twins], [&](TransitionId id) {
                   Assignments flags = change;
                   std::erase_if(flags, [&](const auto& assignment) {
                       return !functions_.is_constant(assignment.second);
                   });
                   return functions_.after(room_.transitions[id].guard, flags) == Function::zero;
               });
    }

    void describe(Level level) {
        Monotony::Variable& variable = result_.variables[level];
        variable.is_ordered = true;
        std::set<std::size_t> makers;
        for (const auto& [function, write] : writes_[level]) {
            variable.is_counter = variable.is_counter || write.rises();
            variable.is_set = write.kind == Write::Kind::set;
            makers.insert(write.makers.begin(), write.makers.end());
            for (const std::size_t twins : write.makers) {
                const bool is_gain = result_.roles[twins_[twins].front()] == Role::gain;
                variable.is_ordered = variable.is_ordered && is_gain &&
                                      (!write.rises() || (write.victims.empty() && is_counted(twins)));
            }
        }
        const auto waits_for_it = [&](const auto& guard) {
            return variable.is_counter || makers.size() > 1 || guard.second != makers;
        };
        variable.is_fact =
            !makers.empty() && (!wins_[level].empty() || std::ranges::any_of(guards_[level], waits_for_it));
    }

    /// A gain's variables are ordered only if all of them are.
    void spread_disorder() {
        for (bool has_spread = true; std::exchange(has_spread, false);) {
            for (const Transition& transition : room_.transitions) {
                const auto is_ordered = [&](const auto& assignment) {
                    const Monotony::Variable& variable = result_.variables[assignment.first];
                    return variable.is_ordered || variable.is_clock;
                };
                if (std::ranges::all_of(transition.change, is_ordered)) continue;
                result_.is_pure = false;
                for (const auto& [level, function] : transition.change) {
                    has_spread = std::exchange(result_.variables[level].is_ordered, false) || has_spread;
                }
            }
        }
        for (Monotony::Variable& variable : result_.variables) {
            variable.is_fact = variable.is_fact && variable.is_ordered;
        }
    }

    CompiledRoom& room_;
    Functions& functions_;
    Monotony& result_;
    /// What one tick changes at each stand where it changes anything, and what so many of those ticks do.
    std::map<StandId, const Assignments*> waits_;
    std::map<std::pair<Assignments, Tick>, Assignments> long_waits_;
    /// Each transition is in one of these lists.
    std::vector<std::vector<TransitionId>> twins_;
    /// By level: the assignments to it; the guards that read it, with the twins that have each; and the
    /// conditions of winning that read it.
    std::vector<std::map<Function, Write>> writes_;
    std::vector<std::map<Function, std::set<std::size_t>>> guards_;
    std::vector<std::vector<Function>> wins_;
    /// By level, whether something reads it in a way that a gain must not disturb.
    std::vector<bool> is_frozen_;
    /// By twins, whether anything else can disable them.
    std::vector<bool> is_hurt_;
    /// Whether a win depends on no place, and nothing could undo it.
    bool is_win_lasting_ = true;
    std::map<Function, std::vector<Level>> supports_;
};

Table<StandId, Path> by_stand(const CompiledRoom& room, const Table<TransitionId, Transition>& transitions) {
    Table<StandId, Path> leaving(room.stands.all.size());
    for (const TransitionId id : transitions.ids()) leaving[transitions[id].from].push_back(id);
    return leaving;
}

}  // namespace

Monotony::Monotony(CompiledRoom& compiled, std::span<const Expression* const> watched)
    : room(compiled),
      transitions(room.transitions),
      leaving(by_stand(room, transitions)),
      roles(transitions.size()),
      is_dependable(roles.size()),
      is_safe(roles.size()),
      variables(room.start.values.size()) {
    MonotonyAnalysis(compiled, *this).run(watched);
}

Monotony::Monotony(const Monotony& other, const Table<TransitionId, Transition>& pure)
    : room(other.room), transitions(pure), leaving(by_stand(room, pure)), variables(other.variables) {
    for (const Transition& one : pure) roles.add(one.change.empty() ? Role::move : Role::gain);
}

Assignments Monotony::effect_of(const Transition& transition) const {
    Assignments effect = transition.change;
    std::erase_if(effect, [this](const auto& assignment) { return variables[assignment.first].is_clock; });
    return effect;
}

bool Monotony::moves_a_clock(const Transition& transition, std::span<const Value> values) const {
    return has_clocks && std::ranges::any_of(transition.change, [&](const auto& assignment) {
               const auto [level, function] = assignment;
               return variables[level].is_clock &&
                      std::cmp_not_equal(room.functions.evaluate(function, values), values[level]);
           });
}

Value Monotony::progress(Level level, Value value) const {
    const Value start = room.start.values[level];
    const Value distance = std::max(value, start) - std::min(value, start);
    return variables[level].is_set ? std::min<Value>(distance, 1) : distance;
}

bool Monotony::dominates(std::span<const Value> ours, std::span<const Value> theirs) const {
    for (Level level = 0; level < ours.size(); ++level) {
        if (ours[level] == theirs[level]) continue;
        if (!variables[level].is_ordered || progress(level, ours[level]) < progress(level, theirs[level])) {
            return false;
        }
    }
    return true;
}

}  // namespace steelyard::search::symbolic
