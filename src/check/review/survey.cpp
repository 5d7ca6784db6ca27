#include "check/review/survey.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

#include "check/compiled/packing.hpp"
#include "check/review/coverage.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

/// Gathers what `diagnose` needs from the states of a search.
class Survey {
public:
    explicit Survey(const Model& of_model) : model(of_model) {}

    /// Among several players, `members` is not used.
    void see(const PackedState& state, ConstBits members = {}, ConstBits key = {}) {
        const Goal& goal = model.room.goal;
        if (model.is_team()) members = see_team(state);
        all.see(state, members);
        if (!key.empty()) all.see_key(key);
        if (goal.reach && goal.when && holds(state, goal.when->expression)) given_when_.see(state, members);
    }

    [[nodiscard]] Impasse impasse(const FailedSearch& search) const {
        if (!left_ || most_at_goal_ == model.players) return diagnose(model, all, given_when_, search);
        Impasse impasse = diagnose_those_left(model, all, *left_, search);
        impasse.most_at_goal = most_at_goal_;
        for (const ActorId player : model.room.actors.ids()) {
            if (!has_arrived_[player.index()]) impasse.stranded.push_back(player);
        }
        return impasse;
    }

    const Model& model;
    Coverage all{model};

private:
    /// Returns the places of all the players' regions.
    ConstBits see_team(const PackedState& state) {
        const SiteId goal = model.room.goal.reach;
        std::ranges::fill(members_, 0);
        const auto add_region = [&](ActorId player) {
            for (const PlaceId place :
                 model.place_classes.places[model.place_classes.of[state.place_of(player)]]) {
                assign(members_, model.places.bit[place], true);
            }
        };
        std::size_t at_goal = 0;
        for (const ActorId player : state.players()) {
            const bool is_there = goal && model.room.within(goal, state.place_of(player));
            has_arrived_[player.index()] = has_arrived_[player.index()] || is_there;
            at_goal += is_there ? 1 : 0;
            if (!is_there) add_region(player);
        }
        if (goal && (!left_ || at_goal > most_at_goal_)) left_.emplace(model);
        most_at_goal_ = std::max(most_at_goal_, at_goal);
        if (left_ && at_goal == most_at_goal_) left_->see(state, members_);
        for (const ActorId player : state.players()) add_region(player);
        return members_;
    }

    Coverage given_when_{model};
    /// For several players: the states in which the most are at the goal, as the others find them.
    std::optional<Coverage> left_;
    std::size_t most_at_goal_ = 0;
    std::array<bool, most_players> has_arrived_{};
    std::vector<Word> members_ = std::vector<Word>(model.places.words);
};

}  // namespace

std::optional<Impasse> impasse_among(const Model& model, const MoveRules& rules, const World& root,
                                     const StateTable& states) {
    // Time has moments that are no states, and a search for wins leaves out pushes onto dead cells.
    if (!model.room.decays.empty() || (rules.wins_only && model.room.is_map())) return std::nullopt;
    Survey survey{model};
    const auto expander = Expander::make(model, rules);
    for (std::size_t index = 0; index < states.size(); ++index) {
        const ConstBits key = states.key(StateId{index});
        const PackedState& state = expander->enter({}, key);
        survey.see(state, expander->region().members, key);
    }
    return survey.impasse({root, rules.allow_reset});
}

namespace {

/// Shows a survey the states that have these values, with the player anywhere in these stands.
void show(Survey& survey, const symbolic::CompiledRoom& room, std::span<const symbolic::Value> values,
          std::span<const symbolic::StandId> stands) {
    const Model& model = survey.model;
    std::map<PlaceClassId, std::pair<PlaceId, std::vector<Word>>> classes;
    for (const symbolic::StandId stand : stands) {
        for (const PlaceId place : room.stands.all[stand].places) {
            auto& [first, members] =
                classes.try_emplace(model.place_classes.of[place], place, model.places.words).first->second;
            assign(members, model.places.bit[place], true);
        }
    }
    std::vector<Word> key(model.layout.key_words);
    for (const auto& [first, members] : classes | std::views::values) {
        room.meter.spend_moves(16 * model.cost_of_move);
        const PackedState state = symbolic::packed(model, room.encoding, values, first);
        state.write_key(key, first);
        survey.see(state, members, key);
    }
}

/// A survey that is cut short still gives the explanation if it got further than any before it.
void explain_from(const Survey& survey, Stalemate& stalemate, bool allow_reset, bool is_whole) {
    if (!is_whole && survey.all.places_stood_on() <= stalemate.places) return;
    stalemate.places = survey.all.places_stood_on();
    stalemate.impasse = survey.impasse({stalemate.world, allow_reset, is_whole, stalemate.changes});
}

/// It throws `LimitReached` from the compiled room's meter.
void explain_by_survey(Stalemate& stalemate, const symbolic::CompiledRoom& room,
                       const symbolic::CompiledEngine::Surveyor& surveyor, bool allow_reset) {
    const auto explain = [&](const Model& model, SearchMeter& /*unused*/) {
        Survey survey{model};
        const auto observe = [&](auto values, auto stands) { show(survey, room, values, stands); };
        try {
            explain_from(survey, stalemate, allow_reset,
                         surveyor(room.encoding.state_of(stalemate.world), observe));
        } catch (const LimitReached&) {
            explain_from(survey, stalemate, allow_reset, false);
            throw;
        }
    };
    CheckOptions unused;
    if (const auto limit = attempt(stalemate.world, unused, explain, AlikeThings::apart)) {
        throw LimitReached(*limit);
    }
}

}  // namespace

void explain_by_states(Stalemate& stalemate, CheckOptions options) {
    const World& root = stalemate.world;
    attempt(root, options, [&](const Model& model, SearchMeter& meter) {
        Survey survey{model};
        MoveRules rules{.allow_reset = !options.no_reset};
        if (!model.room.decays.empty()) {
            rules.watch = [&](const Moment& moment) {
                survey.see(moment.now);
                return true;
            };
        }
        BreadthFirst search(model, rules, root, meter);
        bool is_whole = true;
        try {
            while (const PackedState* const state = search.visit_next()) {
                survey.see(*state, search.region().members, search.states().key(search.current()));
                search.expand();
            }
        } catch (const LimitReached&) {
            is_whole = false;
        }
        explain_from(survey, stalemate, rules.allow_reset, is_whole);
    });
}

void explain_by_compiling(const World& root, std::span<Stalemate> all, ReviewBudget budget) {
    // Only the search by states sees the moments while a command takes its time.
    if (!RoomData::of(root.room()).decays.empty()) return;
    const auto is_open = [](const Stalemate& one) {
        return !one.impasse.is_whole && one.world.status() == Status::playing;
    };
    std::vector engines = budget.engines();
    std::erase_if(engines,
                  [](const symbolic::CompiledEngine* engine) { return engine->surveyor == nullptr; });
    symbolic::take_turns(
        engines, root, budget.compiled, [&] { return std::ranges::none_of(all, is_open); },
        [&](const symbolic::CompiledEngine& engine, symbolic::CompiledRoom& room) {
            const symbolic::CompiledEngine::Surveyor surveyor = engine.surveyor(room);
            for (Stalemate& one : all) {
                if (is_open(one)) explain_by_survey(one, room, surveyor, !budget.compiled.no_reset);
            }
        });
}

Impasse impasse_from(const World& root, const ReviewBudget& budget) {
    Stalemate stalemate{root};
    explain_by_states(stalemate, budget.by_states);
    explain_by_compiling(root, {&stalemate, 1}, budget);
    return std::move(stalemate.impasse);
}

std::vector<Multiplier> multipliers_among(const Model& model, const StateTable& states) {
    constexpr std::size_t most_listed = 6;
    constexpr std::size_t most_words_read = 2'000'000;
    const RoomData& room = model.room;
    const Layout& layout = model.layout;
    const std::size_t parts =
        model.thing_classes.all.size() + room.vars.size() + room.decays.size() + layout.key_words;
    const std::size_t stride = 1 + (states.size() * parts / most_words_read);

    std::vector<Multiplier> all;
    std::vector<Word> values;
    const auto add = [&](Multiplier multiplier, const std::function<Word(ConstBits)>& value_in) {
        values.clear();
        // The last states are the furthest from the start, and so the most varied.
        for (std::size_t end = states.size(); end > 0; end -= std::min(stride, end)) {
            values.push_back(value_in(states.key(StateId{end - 1})));
        }
        std::ranges::sort(values);
        multiplier.values = values.size() - std::ranges::unique(values).size();
        return multiplier.values > 1 ? &all.emplace_back(std::move(multiplier)) : nullptr;
    };
    for (const ThingClassId kind : model.thing_classes.all.ids()) {
        Multiplier things{Multiplier::Kind::things, {}};
        for (const ThingId thing : model.thing_classes.all[kind].things) {
            things.names.push_back(room.things[thing].name);
        }
        Count most = 0;
        Multiplier* const added = add(std::move(things), [&](ConstBits key) {
            Word hash = 0;
            layout.things[kind].for_each_pile(key, [&](Slot slot, Count count) {
                hash = mix(mix(hash + slot) + static_cast<Word>(count));
            });
            most = std::max(most, layout.things[kind].total(key));
            return hash;
        });
        if (added != nullptr) added->most = most;
    }
    for (const VarId var : room.vars.ids()) {
        if (room.decay_of_var[var]) continue;
        add({Multiplier::Kind::var, {room.vars[var].name}},
            [&](ConstBits key) { return layout.vars[var].read(key); });
    }
    for (const DecayId id : room.decays.ids()) {
        const Decay& decay = room.decays[id];
        const BitField level = decay.thing ? layout.losses[id] : layout.vars[decay.var];
        add({Multiplier::Kind::clock,
             {decay.thing ? room.things[decay.thing].name : room.vars[decay.var].name}},
            [&](ConstBits key) { return mix(level.read(key)) + layout.phases[id].read(key); });
    }
    std::ranges::stable_sort(all, std::greater{}, &Multiplier::values);
    all.resize(std::min(all.size(), most_listed));
    return all;
}

}  // namespace steelyard::search
