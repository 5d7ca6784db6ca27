// The checker of stories against a plain search over real worlds.

#include <gmock/gmock.h>

#include "check/story/story_model.hpp"
#include "quests/story_graph.hpp"
#include "support/checked.hpp"
#include "support/dice.hpp"

namespace steelyard::test {
namespace {

namespace quest = search::quest;

bool has_ended(const World& world) {
    return world.status() != Status::playing;
}

bool is_won(const World& world) {
    return world.status() == Status::won;
}

/// Visits each random story that is small enough for the plain search.
void for_each_small_story(std::uint64_t count, const auto& visit) {
    for (std::uint64_t seed = first_seed();
         seed < first_seed() + seeds(count) && !testing::Test::HasFailure(); ++seed) {
        const std::string text = random_story(seed);
        SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + text);
        const Room room = room_from(text);
        const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
        const auto draws_a_delay = [](const story::StoryEvent& event) {
            return std::ranges::any_of(event.follow_ups,
                                       [](const auto& next) { return next.soonest < next.latest; });
        };
        const bool has_draws = has("chance") || has("random") || has("roles.who") ||
                               std::ranges::any_of(RoomData::of(room).story.events, draws_a_delay);
        const StoryGraph graph(room, has_draws, 150);
        if (graph.is_whole) visit(room, graph);
    }
}

void compare_softlocks(const Room& room, const StoryGraph& graph, const CheckResult& result) {
    const RoomData& data = RoomData::of(room);
    const std::vector<bool> can_end = graph.leading_to(has_ended);
    const auto is_stuck = [&](std::size_t state) {
        return !can_end[state] && !graph.holds_in(state, data.notes->expect.allow_stuck) &&
               (!data.can_restart || graph.starts.contains(state));
    };
    for (const Softlock& softlock : result.softlocks) {
        EXPECT_TRUE(is_stuck(graph.find(played(room, softlock.trace))));
    }
    for (std::size_t state = 0; state < graph.worlds.size() && !result.softlock && !result.stopped_by;
         ++state) {
        ASSERT_FALSE(is_stuck(state));
    }
    const std::vector<bool> can_win = graph.leading_to(is_won);
    for (const Warning& warning : result.warnings) {
        if (!warning.dead_end) continue;
        EXPECT_FALSE(can_win[graph.find(played(room, warning.dead_end->trace))]);
    }
}

void compare_expectations(const Room& room, const StoryGraph& graph, const CheckResult& result) {
    const std::vector<Condition>& required = RoomData::of(room).notes->expect.required;
    const std::vector<bool> can_cheat = graph.leading_to(is_won, true);
    const auto cheats = [&](std::size_t start) {
        return can_cheat[start] && !graph.holds_in(start, required);
    };
    for (const auto& [kind, is_broken] :
         {std::pair{Violation::Kind::never, graph.breaks_never},
          {Violation::Kind::required, !required.empty() && std::ranges::any_of(graph.starts, cheats)}}) {
        const bool is_reported = std::ranges::count(result.violations, kind, &Violation::kind) > 0;
        if (!is_reported && result.stopped_by) continue;
        EXPECT_EQ(is_reported, is_broken);
    }
}

/// Returns how many events are dead.
int compare_content(const Room& room, const StoryGraph& graph, const CheckResult& result) {
    std::set<std::string> dead;
    for (const Warning& warning : result.warnings) {
        if (warning.kind != Warning::Kind::dead) continue;
        dead.insert(warning.subject);
        dead.insert(warning.names.begin(), warning.names.end());
    }
    const auto expect_named = [&](const std::string& name, bool happens) {
        if (std::ranges::count(result.unproven, name) > 0) return;
        EXPECT_EQ(dead.contains(name), !happens) << name;
    };
    for (const StoryEventId event : room.story_events()) {
        if (!room.name_of(event).ends_with(".instead")) {
            expect_named(room.name_of(event), graph.fired.contains(event));
        }
    }
    if (RoomData::of(room).goal.lose) {
        expect_named("lose", std::ranges::count(graph.worlds, Status::lost, &World::status) > 0);
    }
    return static_cast<int>(dead.size());
}

TEST(RandomStories, AgreeWithAPlainSearch) {
    std::map<Verdict, int> verdicts;
    int stories = 0;
    int dead = 0;
    int open = 0;
    for_each_small_story(300, [&](const Room& room, const StoryGraph& graph) {
        const CheckResult result = check(room);
        const bool can_win = std::ranges::any_of(graph.worlds, is_won);
        if (result.solution) {
            EXPECT_TRUE(can_win && is_won(played(room, *result.solution)));
            compare_softlocks(room, graph, result);
        } else {
            EXPECT_TRUE(result.stopped_by || !can_win);
        }
        compare_expectations(room, graph, result);
        dead += compare_content(room, graph, result);
        ++stories;
        ++verdicts[result.verdict()];
        const bool is_open =
            room.actions().begin() == room.actions().end() && (result.stopped_by || !result.unproven.empty());
        open += is_open ? 1 : 0;
    });
    for (const Verdict verdict : {Verdict::ok, Verdict::softlock, Verdict::unsolvable}) {
        EXPECT_GE(verdicts[verdict], enough(15)) << to_string(verdict);
    }
    EXPECT_GE(dead, enough(100));
    EXPECT_LE(open, 1 + (stories / 25));
}

/// Each step of a real world must be one of the model's.
void compare_successors(quest::StoryModel& model, const StoryGraph& graph, std::size_t from,
                        const std::vector<quest::Value>& state) {
    for (const StoryGraph::Edge& edge : graph.edges[from]) {
        const World& next = graph.worlds[edge.to];
        const auto successor = model.locate(next);
        if (has_ended(next) || graph.worlds[from].duration_of(edge.command) > 1) continue;
        if (!successor) FAIL() << "the model lacks a successor";
        const quest::StateSet here = model.sets.only(state);
        const bool is_modelled = edge.command.option
                                     ? model.variables.slice.has(edge.command.option)
                                     : model.variables.slice.hooks.contains(edge.command.hook);
        quest::StateSet outcomes = is_modelled ? quest::StateSet::empty : model.one_step_after(here, nullptr);
        for (const quest::StoryMove& move : model.moves()) {
            if (move.command.option != edge.command.option || move.command.hook != edge.command.hook) {
                continue;
            }
            outcomes = model.sets.unite(outcomes, model.one_step_after(here, &move));
        }
        EXPECT_TRUE(model.sets.contains(outcomes, *successor))
            << to_string(next.room(), edge.command) << " at tick " << graph.worlds[from].tick();
    }
}

/// Returns how many states surely can end.
int compare_model(quest::StoryModel& model, const StoryGraph& graph) {
    const quest::StateSet ends = model.sets.subtract(
        model.reached(), model.sets.where(model.reached(), model.terms.has_status(Status::playing).low));
    const quest::StateSet surely = model.surely_reaching(ends, model.reached());
    const quest::StateSet possibly = model.possibly_reaching(ends).back();
    const std::vector<bool> can_end = graph.leading_to(has_ended);
    // The graph keeps one world for ticks and counts that no rule tells apart, but a model might.
    const bool has_like_states =
        std::ranges::none_of(model.variables.all(), [&](const quest::Variable& variable) {
            using enum quest::Key::Kind;
            const quest::Key& key = variable.key;
            return key.kind == calendar || (key.kind == value && key.symbol().kind == TermKind::times) ||
                   (key.kind == overflow &&
                    model.sets.where(model.reached(), model.terms.is_set(key).low) != quest::StateSet::empty);
        });
    int sure_states = 0;
    for (std::size_t at = 0; at < graph.worlds.size() && !testing::Test::HasFailure(); ++at) {
        if (has_ended(graph.worlds[at])) continue;
        const auto state = model.locate(graph.worlds[at]);
        EXPECT_TRUE(state) << "the model lacks a state at tick " << graph.worlds[at].tick();
        if (!state) break;
        const bool is_sure = model.sets.contains(surely, *state);
        sure_states += is_sure ? 1 : 0;
        EXPECT_TRUE(can_end[at] ? model.sets.contains(possibly, *state) : !is_sure);
        if (has_like_states && model.variables.time.is_exact()) compare_successors(model, graph, at, *state);
    }
    return sure_states;
}

TEST(RandomStories, HaveModelsThatHoldAtEveryPrecision) {
    int sure_states = 0;
    for_each_small_story(200, [&](const Room& room, const StoryGraph& graph) {
        const CheckOptions options;
        search::SearchMeter meter(options);
        const quest::StoryAnalysis analysis(room, meter);
        std::vector<Expression> reads;
        for (const VarId var : room.vars()) reads.emplace_back(make_term(TermKind::var, var.index()));
        for (std::optional<quest::Precision> precision = quest::Precision{true}; precision;) {
            SCOPED_TRACE("level " + std::to_string(precision->is_rough ? -1 : precision->level));
            const quest::Slice slice(analysis, reads, !precision->is_rough, meter);
            quest::StoryModel model(slice, *precision, nullptr, nullptr, meter);
            sure_states += compare_model(model, graph);
            precision = model.finer();
        }
    });
    EXPECT_GE(sure_states, enough(1000));
}

}  // namespace
}  // namespace steelyard::test
