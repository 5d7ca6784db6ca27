#include "check/review/survey.hpp"

#include <algorithm>

#include "check/attempt.hpp"
#include "check/review/record.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

/// Where a goal's place is reached and its `when` holds, but never both, the states in which `when` holds
/// tell why.
class Survey {
public:
    explicit Survey(const Model& model) : model_(model), all_(model), given_when_(model) {}

    void see(const PackedState& position, ConstBits members = {}, ConstBits key = {}) {
        const Goal& goal = model_.room.goal;
        all_.see(position, members);
        if (!key.empty()) all_.see_key(key);
        if (goal.reach && goal.when && holds(position, goal.when->expression)) {
            given_when_.see(position, members);
        }
    }

    [[nodiscard]] Impasse impasse(const Predicament& predicament) const {
        Impasse impasse = diagnose(model_, all_, predicament);
        if (!impasse.reaches_goal || !all_.goal.has_held_anywhere || !all_.goal.distance) return impasse;
        Impasse given = diagnose_way_to_goal(model_, all_, given_when_, predicament);
        if (given.chain.empty()) return impasse;
        impasse.obstacles = std::move(given.obstacles);
        impasse.shortfalls = std::move(given.shortfalls);
        impasse.chain = std::move(given.chain);
        impasse.is_given_when = true;
        return impasse;
    }

private:
    const Model& model_;
    Record all_;
    Record given_when_;
};

}  // namespace

std::optional<Impasse> impasse_among(const Model& model, const MoveRules& rules, const World& root,
                                     const StateTable& states) {
    // Time has moments that are no states, and a search for wins leaves out pushes onto dead cells.
    if (!model.room.decays.empty() || (rules.wins_only && model.room.is_map())) return std::nullopt;
    Survey survey(model);
    const auto expander = Expander::make(model, rules, std::pmr::get_default_resource());
    for (std::size_t index = 0; index < states.size(); ++index) {
        const ConstBits key = states.key(StateId{index});
        const PackedState& position = expander->enter({}, key);
        survey.see(position, expander->region().members, key);
    }
    return survey.impasse({root, rules.allow_reset});
}

Impasse impasse_from(const World& root, CheckOptions& options, const Mishap& mishap) {
    Impasse impasse{.is_whole = false};
    attempt(root, options, [&](const Model& model, SearchMeter& meter) {
        Survey survey(model);
        MoveRules rules{.allow_reset = !options.no_reset};
        if (!model.room.decays.empty()) {
            rules.watch = [&](const Moment& moment) {
                survey.see(moment.now);
                return true;
            };
        }
        BreadthFirst search(model, rules, root, meter);
        const auto conclude = [&](bool is_whole) {
            impasse = survey.impasse({root, rules.allow_reset, is_whole, mishap});
        };
        try {
            while (const PackedState* const position = search.visit_next()) {
                survey.see(*position, search.region().members, search.states().key(search.current()));
                search.expand();
            }
            conclude(true);
        } catch (const LimitReached&) {
            if (search.current()) conclude(false);
        }
    });
    return impasse;
}

}  // namespace steelyard::search
