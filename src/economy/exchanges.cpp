#include "economy/exchanges.hpp"

#include <set>

#include "economy/simplex.hpp"
#include "economy/supplies.hpp"
#include "rules/clauses.hpp"
#include "world/room_data.hpp"

namespace steelyard::economy {
namespace {

using Kind = Effect::Kind;

/// One action's inputs and outputs. Things have the first indices, and vars follow.
struct Exchange {
    ActionId action;
    SparseVector inputs{};
    SparseVector outputs{};
};

/// An effect's value when every term is 0.
std::int64_t constant_in(const Effect& effect) {
    return effect.value.evaluate([](Term /*term*/) { return std::int64_t{0}; });
}

/// How much an effect adds to its var: `add = 5`, or `set = "gold + 5"`. A plain `set` to a number adds
/// nothing that could be spent again and again.
std::optional<std::int64_t> fixed_change_of(const Effect& effect) {
    using Operation = Expression::Operation;
    const std::int64_t from_zero = constant_in(effect);
    if (all_terms(effect.value, [](Term /*term*/) { return false; })) return effect.adds() ? from_zero : 0;
    const auto code = effect.value.code();
    const bool is_a_step = !effect.adds() && code.size() == 3 && code[0].operation == Operation::term &&
                           is(code[0].term, TermKind::var) && code[0].term.first == effect.target.first &&
                           code[1].operation == Operation::constant &&
                           (code[2].operation == Operation::add || code[2].operation == Operation::subtract);
    return is_a_step ? std::optional(from_zero) : std::nullopt;
}

class LoopFinder {
public:
    LoopFinder(const RoomData& room, Work work) : room_(room), work_(work), writers_(room.vars.size()) {
        for (const ActionDefinition& action : room.actions) {
            for (const Effect& effect : action.assignments()) ++writers_[VarId{effect.target.first}];
        }
        const auto note_others = [this](std::span<const Effect> effects) {
            for (const Effect& effect : effects) {
                if (is(effect.target, TermKind::var)) ++writers_[VarId{effect.target.first}];
            }
        };
        for (const story::StoryEvent& event : room.story.events) note_others(event.effects);
        room.cast.for_each_step([&](const minds::Step& step) { note_others(step.effects); });
        for (const Decay& decay : room.decays) {
            if (decay.var) ++writers_[decay.var];
        }
    }

    LoopSearch run() {
        constexpr std::size_t most_loops = 20;
        list_exchanges();
        while (result_.loops.size() < most_loops) {
            drop_those_never_fed();
            const std::vector<SparseVector> columns = net_changes();
            const std::optional<SparseVector> times = find_surplus(columns, work_);
            result_.is_complete = times.has_value();
            result_.has_overflowed = !times && work_ > 0;
            if (!times || times->empty()) break;
            note_loop(*times, columns);
            exchanges_.erase(exchanges_.begin() + static_cast<std::ptrdiff_t>(times->rbegin()->first));
        }
        return std::move(result_);
    }

private:
    /// Whether it sets a var that nothing else changes, to a value at which a clause of its own `if` is
    /// false.
    [[nodiscard]] bool is_once_only(const ActionDefinition& action) const {
        const auto bars_it = [&](const Effect& effect) {
            if (writers_[VarId{effect.target.first}] > 1 || fixed_change_of(effect) != 0) return false;
            const std::int64_t value = constant_in(effect);
            const auto is_target = [&](Term term) {
                return is(term, TermKind::var) && term.first == effect.target.first;
            };
            return std::ranges::any_of(clauses_of(action.condition), [&](const Expression& clause) {
                return all_terms(clause, is_target) &&
                       clause.evaluate([value](Term /*term*/) { return value; }) == 0;
            });
        };
        return std::ranges::any_of(action.all(Kind::set), bars_it);
    }

    [[nodiscard]] std::optional<Exchange> exchange_of(ActionId id) const {
        const ActionDefinition& action = room_.actions[id];
        Exchange exchange{id};
        for (const Effect& cost : action.all(Kind::spend)) {
            if (cost.count > 0) exchange.inputs[cost.thing.index()] = cost.count;
        }
        for (const Effect& spawn : action.all(Kind::spawn)) {
            exchange.outputs[spawn.thing.index()] = spawn.made();
        }
        for (const Effect& effect : action.assignments()) {
            const std::optional<std::int64_t> change = fixed_change_of(effect);
            if (!change || *change == INT64_MIN) return std::nullopt;
            if (*change == 0) continue;
            (*change > 0 ? exchange.outputs : exchange.inputs)[room_.things.size() + effect.target.first] =
                std::abs(*change);
        }
        return exchange;
    }

    [[nodiscard]] std::size_t index_of(const Effect& assignment) const {
        return room_.things.size() + assignment.target.first;
    }

    void list_exchanges() {
        const Supplies sources(room_);
        std::vector<ActionId> repeatable;
        for (const ActionId id : room_.actions.ids()) {
            const ActionDefinition& action = room_.actions[id];
            const auto recipe = room_.recipe_names.find<RecipeId>(action.name);
            if (!sources.can_be_done(id) || (recipe && room_.recipes[recipe].grows) || is_once_only(action)) {
                continue;
            }
            repeatable.push_back(id);
            std::optional<Exchange> exchange = exchange_of(id);
            if (!exchange || exchange->inputs.empty() || exchange->outputs.empty()) continue;
            for (const auto& [input, count] : exchange->inputs) spent_.insert(input);
            exchanges_.push_back(std::move(*exchange));
        }
        for (Exchange& exchange : exchanges_) {
            std::erase_if(exchange.outputs, [&](const auto& output) {
                return output.first >= room_.things.size() && !spent_.contains(output.first);
            });
            note_if_unpaid(exchange);
        }
        const std::set<ActionId> scripted = actions_in_scripts_that_pay();
        std::ranges::copy_if(repeatable, std::back_inserter(result_.unjudged),
                             [&](ActionId id) { return scripted.contains(id) || has_no_fixed_price(id); });
    }

    [[nodiscard]] bool has_no_fixed_price(ActionId id) const {
        const ActionDefinition& action = room_.actions[id];
        const std::optional<Exchange> exchange = exchange_of(id);
        if (!exchange) return action.takes_things() || !action.all(Kind::spawn).empty();
        const auto refills = [&](const Effect& effect) {
            return spent_.contains(index_of(effect)) && fixed_change_of(effect) == 0 &&
                   constant_in(effect) > room_.vars[VarId{effect.target.first}].min;
        };
        return !exchange->inputs.empty() && std::ranges::any_of(action.all(Kind::set), refills);
    }

    /// What a script adds to money may be the price of the things that it trades.
    [[nodiscard]] std::set<ActionId> actions_in_scripts_that_pay() const {
        const auto pays = [this](const minds::Step& step) {
            return std::ranges::any_of(step.effects, [this](const Effect& effect) {
                return is(effect.target, TermKind::var) && spent_.contains(index_of(effect));
            });
        };
        std::set<ActionId> actions;
        for (const minds::Offer& offer : room_.cast.offers) {
            if (std::ranges::none_of(offer.script, pays)) continue;
            for (const minds::Step& step : offer.script) {
                if (step.verb == minds::Step::Verb::act &&
                    room_.actions[ActionId{step.subject}].takes_things()) {
                    actions.emplace(step.subject);
                }
            }
        }
        return actions;
    }

    void note_if_unpaid(const Exchange& exchange) {
        for (const auto& [input, count] : exchange.inputs) {
            if (input < room_.things.size() || exchange.outputs.empty()) continue;
            const VarId var{input - room_.things.size()};
            const auto is_blind = [var](Term term) {
                return !is(term, TermKind::signal) && (!is(term, TermKind::var) || term.first != var.index());
            };
            const ActionDefinition& action = room_.actions[exchange.action];
            if (!action.is_trigger && all_terms(action.condition, is_blind)) {
                result_.unpaid.emplace_back(exchange.action, var);
            }
        }
    }

    /// An exchange with an input that none gives is in no loop. Without those, a tree of recipes comes to
    /// nothing.
    void drop_those_never_fed() {
        std::map<std::size_t, Count> givers;
        std::map<std::size_t, std::vector<std::size_t>> takers;
        for (std::size_t at = 0; at < exchanges_.size(); ++at) {
            for (const auto& [output, count] : exchanges_[at].outputs) ++givers[output];
            for (const auto& [input, count] : exchanges_[at].inputs) takers[input].push_back(at);
        }
        std::vector<std::size_t> lacking;
        for (const auto& [input, all] : takers) {
            if (givers[input] == 0) lacking.push_back(input);
        }
        for (std::size_t next = 0; next < lacking.size(); ++next) {
            for (const std::size_t at : takers[lacking[next]]) {
                for (const auto& [output, count] : std::exchange(exchanges_[at], {}).outputs) {
                    if (--givers[output] == 0) lacking.push_back(output);
                }
            }
        }
        std::erase_if(exchanges_, [](const Exchange& exchange) { return !exchange.action; });
    }

    [[nodiscard]] std::vector<SparseVector> net_changes() const {
        std::vector<SparseVector> columns;
        for (const Exchange& exchange : exchanges_) {
            SparseVector& net = columns.emplace_back(exchange.outputs);
            for (const auto& [input, count] : exchange.inputs) net[input] -= count;
        }
        return columns;
    }

    void note_loop(const SparseVector& times, const std::vector<SparseVector>& columns) {
        GainfulLoop& loop = result_.loops.emplace_back();
        SparseVector gains;
        for (const auto& [column, count] : times) {
            loop.times.emplace_back(exchanges_[column].action, count);
            for (const auto& [index, amount] : columns[column]) {
                gains[index] = saturating::add(gains[index], saturating::multiply(amount, count));
            }
        }
        for (const auto& [index, gain] : gains) {
            if (gain > 0 && index < room_.things.size()) loop.things.push_back({ThingId{index}, gain});
            if (gain > 0 && index >= room_.things.size()) {
                loop.money.emplace_back(VarId{index - room_.things.size()}, gain);
            }
        }
    }

    const RoomData& room_;
    Work work_;
    /// How many rules can change each var.
    Table<VarId, Count> writers_;
    std::vector<Exchange> exchanges_;
    /// The things and the vars for which something can be had.
    std::set<std::size_t> spent_;
    LoopSearch result_;
};

}  // namespace

LoopSearch gainful_loops(const Room& room, Work work) {
    return LoopFinder(RoomData::of(room), work).run();
}

}  // namespace steelyard::economy
