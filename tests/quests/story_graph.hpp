#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <vector>

#include "support/random_story.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::test {

/// Every state of a random story, found by giving every command to real worlds. To take each draw as a
/// branch, it gives the command again under other seeds. It shares no code with the checker.
class StoryGraph {
public:
    struct Edge {
        Command command;
        std::size_t to = 0;
        /// Whether the story's `requires` held on any of its ticks.
        bool meets_requirement = false;
    };

    /// It gives up beyond so many states.
    StoryGraph(const Room& room, bool has_draws, std::size_t most_states)
        : room_(room), data_(RoomData::of(room)), has_draws_(has_draws) {
        for_each_expression(inspect(data_.story), [this](const Expression& expression) {
            for_each_term(expression, [this](Term term) {
                if (is(term, TermKind::times)) counted_.emplace(term.first);
                reads_clock_ = reads_clock_ || info_of(term).reads == StatePart::clock;
            });
        });
        for (std::uint64_t seed = 0; seed < (data_.characters.empty() ? 1U : 16U); ++seed) {
            const World world(room, Seed{seed});
            starts.insert(number_of(world));
            see(world);
        }
        for (std::size_t at = 0; at < worlds.size() && worlds.size() <= most_states; ++at) expand(at);
        is_whole = worlds.size() <= most_states;
    }

    [[nodiscard]] std::size_t find(const World& world) const { return numbers_.at(key_of(world)); }

    [[nodiscard]] bool holds_in(std::size_t state, const std::vector<Condition>& conditions) const {
        return any_holds(worlds[state], conditions);
    }

    /// For each state, whether some commands and draws lead from it to one that passes a test.
    [[nodiscard]] std::vector<bool> leading_to(const auto& is_end, bool avoids_requirement = false) const {
        std::vector<bool> leads(worlds.size());
        for (std::size_t at = 0; at < worlds.size(); ++at) leads[at] = is_end(worlds[at]);
        for (bool has_grown = true; std::exchange(has_grown, false);) {
            for (std::size_t at = worlds.size(); at-- > 0;) {
                const auto leads_on = [&](const Edge& edge) {
                    return leads[edge.to] && !(avoids_requirement && edge.meets_requirement);
                };
                if (!leads[at] && std::ranges::any_of(edges[at], leads_on)) leads[at] = has_grown = true;
            }
        }
        return leads;
    }

    bool is_whole = false;
    std::deque<World> worlds;
    std::deque<std::vector<Edge>> edges;
    std::set<std::size_t> starts;
    std::set<StoryEventId> fired;
    bool breaks_never = false;

private:
    using StateKey = std::vector<std::int64_t>;

    static bool any_holds(const World& world, const std::vector<Condition>& conditions) {
        return std::ranges::any_of(
            conditions, [&](const Condition& one) { return holds(WorldState::of(world), one.expression); });
    }

    void add_events_to(StateKey& key, const story::View& view) const {
        for (const StoryEventId id : room_.story_events()) {
            const story::StoryEvent& event = data_.story.events[id];
            if (counted_.contains(id)) {
                key.push_back(std::min<std::int64_t>(2, view.store.get(view.fields.times, id)));
            }
            if (!event.is_once && event.cooldown == 0) continue;
            for (const ActorId actor : room_.actors()) {
                const auto [field, row] = view.rest_of(event, {actor});
                const Tick after = view.store.get(field, row);
                const Tick left =
                    event.is_once ? 1 : std::max<Tick>(0, after - 1 + event.cooldown - view.now());
                key.push_back(after == 0 ? 0 : left);
            }
        }
        std::vector<story::TicketId> tickets = view.fields.agenda.tickets(view.store);
        std::ranges::stable_sort(
            tickets, {}, [&](story::TicketId id) { return view.fields.agenda.ticket(view.store, id).due; });
        for (const story::TicketId id : tickets) {
            const auto [event, due, kind] = view.fields.agenda.ticket(view.store, id);
            key.insert(key.end(),
                       {event.index(), due == 0 ? -1 : due - view.now(), static_cast<std::int64_t>(kind)});
            for (const ActorId actor : view.fields.agenda.roles(view.store, id)) key.push_back(actor.index());
        }
    }

    [[nodiscard]] StateKey key_of(const World& world) const {
        const WorldStoryQueries queries(WorldState::of(world));
        const story::View& view = queries.view();
        StateKey key{static_cast<std::int64_t>(world.status())};
        for (const VarId var : room_.vars()) key.push_back(world.value(var));
        if (world.status() != Status::playing) return key;
        key.push_back(std::min(world.tick(), reads_clock_ ? last_tick_of_a_random_story : 1));
        if (reads_clock_) key.push_back(world.tick() % data_.cast.settings.day);
        for (const ActorId actor : room_.actors()) {
            if (data_.is_character(actor)) {
                key.insert(key.end(), {world.is_gone(actor) ? 1 : 0, world.stat(actor, StatId{0})});
            }
        }
        for (const HookId id : room_.hooks()) {
            if (data_.story_index.events_on[id].empty()) continue;
            key.insert(key.end(), {view.store.get(view.fields.was_true, id),
                                   world.tick() % data_.story.hooks[id].every});
        }
        add_events_to(key, view);
        return key;
    }

    std::size_t number_of(const World& world) {
        const auto [entry, is_new] = numbers_.try_emplace(key_of(world), worlds.size());
        if (is_new) {
            worlds.push_back(world);
            edges.emplace_back();
        }
        return entry->second;
    }

    void see(const World& world) {
        breaks_never = breaks_never || any_holds(world, data_.notes->expect.never);
    }

    [[nodiscard]] std::vector<Command> commands_in(const World& world) const {
        std::vector<Command> all{Command::wait()};
        for (const ActionId action : room_.actions()) all.push_back(Command::act(action));
        for (const ActorId actor : room_.actors()) {
            const ActorId named = data_.is_character(actor) ? actor : ActorId{};
            for (const StoryEventId event : room_.story_events()) {
                all.push_back(Command::choose(event, named));
            }
            for (const HookId hook : room_.hooks()) all.push_back(Command::fire(hook, named));
        }
        std::erase_if(all, [&](const Command& command) { return !world.preview(command).ok; });
        return all;
    }

    void expand(std::size_t from) {
        World world = worlds[from];
        const Checkpoint before = world.checkpoint();
        for (const Command& command : commands_in(world)) {
            std::set<std::pair<std::size_t, bool>> outcomes;
            const auto tries = [&]() -> std::size_t {
                if (!has_draws_) return 1;
                return outcomes.size() > 1 ? 24 * outcomes.size() : 14;
            };
            for (std::uint64_t seed = 0; seed < tries(); ++seed) {
                WorldState::of(world).set(Seed{seed + (from << 16U)});
                bool meets_requirement = false;
                WorldState::apply(world, command, [&] {
                    see(world);
                    meets_requirement = meets_requirement || any_holds(world, data_.notes->expect.required);
                });
                for (const Event& event : world.events()) {
                    if (const auto* const firing = std::get_if<StoryEventFired>(&event)) {
                        fired.insert(firing->event);
                    }
                }
                outcomes.emplace(number_of(world), meets_requirement);
                world.rewind(before);
            }
            for (const auto& [to, meets_requirement] : outcomes) {
                edges[from].push_back({command, to, meets_requirement});
            }
        }
    }

    const Room& room_;
    const RoomData& data_;
    bool has_draws_;
    bool reads_clock_ = false;
    std::set<StoryEventId> counted_;
    std::map<StateKey, std::size_t> numbers_;
};

}  // namespace steelyard::test
