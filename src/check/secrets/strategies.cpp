#include "check/secrets/strategies.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>

#include "check/secrets/knowledge_graph.hpp"
#include "world/secrets.hpp"

namespace steelyard::search::secrets {
namespace {

/// Turns ways through the graph, whose tokens are renamed at each step, into commands that can be played.
class Strategist {
public:
    Strategist(const World& world, const CheckOptions& options)
        : meter(options), graph_(world, options.no_reset, meter), seeds_(seeds_of_cases(world.room())) {}

    [[nodiscard]] Stage& stage() { return graph_.stage(); }
    [[nodiscard]] bool wins(const Sight& sight) { return graph_.wins(position_of(sight)); }

    /// Adds the commands from a sight that wins up to a win or a fork, and returns the outcomes of that fork.
    std::vector<Sight> advance(Sight sight, std::vector<Command>& commands) {
        follow(graph_.way_forward(position_of(sight)), sight, commands);
        if (position_of(sight).status == Status::won) return {};
        const auto forks_that_win = [&](const Attempt& attempt) {
            return attempt.sights.size() > 1 && graph_.wins(outcomes_of(attempt));
        };
        return make(sight, forks_that_win, commands);
    }

    [[nodiscard]] Strategy strategy_from(const Sight& sight) {
        Strategy strategy{seeds_of(sight.cases)};
        for (const Sight& outcome : advance(sight, strategy.commands)) {
            strategy.branches.push_back(strategy_from(outcome));
        }
        return strategy;
    }

    /// Plays on from a sight that loses, learning as much as it can, while the secret makes it as hard as it
    /// can. It stops where the loss could be put down to one case alone.
    [[nodiscard]] Dilemma dilemma_from(Sight sight) {
        std::vector<Command> commands;
        Dilemma dilemma = dilemma_at(sight, commands);
        while (true) {
            const auto [way, probe] = graph_.best_probe(position_of(sight));
            if (probe == nullptr) return dilemma;
            follow(way, sight, commands);
            // Peers that differ can be renamed in more than one order, so the fork is known only by its
            // worth.
            const auto is_the_probe = [&, left = probe->front()->cases()](const Attempt& attempt) {
                const KnowledgeGraph::Fork outcomes = outcomes_of(attempt);
                return KnowledgeGraph::is_probe(outcomes) && outcomes.front()->cases() == left;
            };
            std::vector<Sight> outcomes = make(sight, is_the_probe, commands);
            std::ranges::stable_sort(outcomes, std::greater{},
                                     [](const Sight& one) { return one.cases.size(); });
            sight = *std::ranges::find_if(outcomes, [&](const Sight& one) { return !wins(one); });
            Dilemma later = dilemma_at(sight, commands);
            if (later.cases.size() < 2) return dilemma;
            dilemma = std::move(later);
        }
    }

    SearchMeter meter;

private:
    [[nodiscard]] KnowledgeGraph::Position& position_of(const Sight& sight) {
        return graph_.position_of(sight.view, sight.cases);
    }

    [[nodiscard]] KnowledgeGraph::Fork outcomes_of(const Attempt& attempt) {
        KnowledgeGraph::Fork outcomes;
        for (const Sight& sight : attempt.sights) outcomes.push_back(&position_of(sight));
        std::ranges::stable_sort(outcomes, std::greater{}, &KnowledgeGraph::Position::cases);
        return outcomes;
    }

    [[nodiscard]] std::vector<Seed> seeds_of(const Cases& cases) const {
        std::vector<Seed> seeds;
        for (const std::uint16_t which : cases) seeds.push_back(seeds_[which]);
        return seeds;
    }

    /// Adds the first command that is wanted, and returns what can come of it.
    std::vector<Sight> make(const Sight& from, const auto& is_wanted, std::vector<Command>& commands) {
        std::vector<Attempt> attempts;
        meter.spend_moves(graph_.stage().try_all(from.view, from.cases, {}, attempts));
        const auto attempt = std::ranges::find_if(attempts, is_wanted);
        if (attempt == attempts.end()) throw std::logic_error("a strategy has a step that cannot be made");
        commands.push_back(attempt->command);
        return std::move(attempt->sights);
    }

    void follow(const std::vector<KnowledgeGraph::Position*>& way, Sight& sight,
                std::vector<Command>& commands) {
        for (const KnowledgeGraph::Position* const next : way) {
            const auto leads_there = [&](const Attempt& attempt) {
                return attempt.sights.size() == 1 && &position_of(attempt.sights.front()) == next;
            };
            sight = make(sight, leads_there, commands).front();
        }
    }

    /// It keeps only those cases without which the players would win.
    [[nodiscard]] Dilemma dilemma_at(Sight sight, const std::vector<Command>& commands) {
        for (std::size_t at = sight.cases.size(); at-- > 0 && sight.cases.size() > 1;) {
            Sight without = sight;
            without.cases.erase(without.cases.begin() + static_cast<std::ptrdiff_t>(at));
            if (!wins(without)) sight = std::move(without);
        }
        return {{.commands = commands, .is_shortest = false, .seed = seeds_[sight.cases.front()]},
                seeds_of(sight.cases)};
    }

    KnowledgeGraph graph_;
    std::vector<Seed> seeds_;
};

/// Replays each case's branch in a world, and keeps the longest.
void replay(const Room& room, const Strategy& strategy, Trace play, Trace& longest) {
    play.commands.insert(play.commands.end(), strategy.commands.begin(), strategy.commands.end());
    for (const Strategy& branch : strategy.branches) replay(room, branch, play, longest);
    if (!strategy.branches.empty()) return;
    for (const Seed seed : strategy.cases) {
        play.seed = seed;
        if (played(room_in_case(room, case_drawn(RoomData::of(room), seed)), play).status() != Status::won) {
            throw std::logic_error("a strategy does not win");
        }
    }
    if (play.actions() >= longest.actions()) longest = std::move(play);
}

}  // namespace

Room room_in_case(const Room& room, std::size_t which) {
    const RoomData& data = RoomData::of(room);
    RoomDefinition known = data;
    for (const SecretWeight& secret : data.secrets) known.things[secret.thing].weight = secret.by_case[which];
    known.secrets.clear();
    return RoomData::share(std::make_shared<const RoomData>(std::move(known), data.notes));
}

std::vector<Seed> seeds_of_cases(const Room& room) {
    const RoomData& data = RoomData::of(room);
    std::vector<Seed> seeds(data.cases());
    std::vector<bool> is_found(data.cases());
    for (std::uint64_t number = 0, left = data.cases(); left > 0; ++number) {
        const std::size_t which = case_drawn(data, Seed{number});
        if (is_found[which]) continue;
        seeds[which] = Seed{number};
        is_found[which] = true;
        --left;
    }
    return seeds;
}

std::vector<std::size_t> distinct_cases(const Room& room) {
    const World world(room);
    Symmetry symmetry(WorldState::of(world));
    Stage stage(world, symmetry.tokens(), false);
    std::set<std::pair<View, std::uint32_t>> seen;
    std::vector<std::size_t> distinct;
    for (const auto& [view, is_accepted, cases] : stage.sights_at_start()) {
        for (const std::uint16_t which : cases) {
            View standard = view;
            const std::uint32_t known = symmetry.standardise(standard, {which}).number;
            if (seen.emplace(std::move(standard), known).second) distinct.push_back(which);
        }
    }
    return distinct;
}

void find_strategy(const Room& room, CheckOptions& options, CheckResult& result) {
    const RoomData& data = RoomData::of(room);
    result.solution.reset();
    // The strategy that is kept is for the start that brings the least.
    for (std::int64_t number = data.starts(); number-- > 0 && !result.dilemma && !result.stopped_by;) {
        const Start start(room, number);
        Strategist strategist(start.world, options);
        result.strategy.reset();
        try {
            const std::vector<Sight> sights = strategist.stage().sights_at_start();
            const auto lost =
                std::ranges::find_if(sights, [&](const Sight& one) { return !strategist.wins(one); });
            if (lost != sights.end()) {
                result.dilemma = strategist.dilemma_from(*lost);
                start.lead_into(result.dilemma->trace);
                result.brought = start.brought;
            } else if (number == 0) {
                Strategy whole{seeds_of_cases(room)};
                for (const Sight& sight : sights) whole.branches.push_back(strategist.strategy_from(sight));
                result.strategy = sights.size() == 1 ? Strategy(whole.branches.front()) : whole;
            }
        } catch (const LimitReached& limit) {
            result.stopped_by = limit.kind;
        }
        result.states = std::max(result.states, strategist.meter.peak_states());
        options.limits.moves -= std::min(options.limits.moves, strategist.meter.moves());
    }
    if (result.strategy) {
        replay(room, *result.strategy, {.commands = {}, .is_shortest = false}, result.solution.emplace());
    }
}

Hint hint_without_telling(const World& world, const CheckOptions& options) {
    const WorldState& state = WorldState::of(world);
    Strategist strategist(world, options);
    Cases possible = all_cases_of(state.data());
    std::erase_if(possible, [&](std::uint16_t which) { return state.is_ruled_out(which); });
    // Only a patch to the room can leave cases that do not fit what is seen now.
    const std::vector<Sight> sights = strategist.stage().sights_of(possible);
    const Sight& seen = *std::ranges::find_if(
        sights, [&](const Sight& one) { return std::ranges::binary_search(one.cases, state.true_case()); });
    try {
        const auto wins_if_known = [&](std::uint16_t which) {
            return strategist.wins({seen.view, true, {which}});
        };
        if (!strategist.wins(seen)) {
            return std::ranges::any_of(seen.cases, wins_if_known) ? Hint{{}, SearchLimits::Kind::unknown}
                                                                  : Hint{};
        }
        Trace hint{.commands = {}, .is_shortest = false};
        strategist.advance(seen, hint.commands);
        return {std::move(hint), {}};
    } catch (const LimitReached& limit) {
        return {{}, limit.kind};
    }
}

}  // namespace steelyard::search::secrets
