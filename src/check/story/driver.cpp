#include "check/story/driver.hpp"

#include <algorithm>

#include "check/story/variables.hpp"
#include "world/commands/commands.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::search::quest {
namespace {

/// The most characters that are tried in one role of a command.
constexpr std::size_t most_named = 12;
/// The ticks of a wait that cannot be cut short.
constexpr Tick longest_whole_wait = 30;

}  // namespace

Driver::Driver(const StoryAnalysis& analysis, SearchMeter& meter)
    : analysis_(analysis), room_(analysis.room), meter_(meter) {
    constexpr std::size_t most_copies_ever = 4096;
    can_split_waits_ = room_.story_index.requests.empty();
    can_skip_ticks_ = !analysis.refusal() && room_.cast.offers.empty() && room_.decays.empty() &&
                      room_.story.budget.cap == 0 && !room_.reads(TermKind::memory) &&
                      !room_.reads(TermKind::memory_about);
    for (const story::Hook& hook : room_.story.hooks) {
        if (hook.cue != story::Hook::Cue::when) continue;
        for (const Term term : leaves_of(room_, hook.watched)) {
            can_skip_ticks_ = can_skip_ticks_ && (Symbol::of(term).is_stored() || is(term, TermKind::day) ||
                                                  is(term, TermKind::hour));
        }
    }
    for (const story::StoryEvent& event : room_.story.events) {
        slowest_change_ = std::max(slowest_change_, event.cooldown);
    }
    for (const minds::Need& need : room_.cast.needs) {
        slowest_change_ = std::max(slowest_change_, need.worst_in);
    }
    for_each_expression(inspect(room_.story),
                        [this](const Expression& expression) { note_clocks(expression); });

    const std::size_t characters = analysis.characters.size();
    const auto cells = static_cast<std::size_t>(room_.cells_of_matter());
    cost_of_tick_ = 40 + (cells / 16) + room_.factory.size() + (2 * room_.story_index.polled.size()) +
                    (characters * (room_.cast.offers.empty() ? 1 : 20));
    const std::size_t bytes = 32'768 + (16 * cells) + (1024 * room_.actors.size()) +
                              (64 * room_.places.size()) +
                              (256 * (room_.objects.size() + room_.story.events.size()));
    cost_of_copy_ = bytes / 64;
    most_copies_ = static_cast<std::size_t>(
        std::min<std::uint64_t>(most_copies_ever, meter.options_left().limits.memory / 8 / bytes));
}

void Driver::note_clocks(const Expression& expression) {
    reads_days_ = reads_days_ || minds::reads(expression, TermKind::day);
    reads_hours_ = reads_hours_ || minds::reads(expression, TermKind::hour);
    if (!minds::reads(expression, TermKind::tick)) return;
    for (const Expression::Instruction& step : expression.code()) {
        if (step.operation == Expression::Operation::constant) {
            marked_ticks_.insert({step.constant, step.constant + 1});
        }
    }
}

World Driver::start(Seed seed) const {
    meter_.spend_moves(2 * cost_of_copy_);
    return {analysis_.handle, seed};
}

World Driver::copy(const World& world) const {
    meter_.spend_moves(cost_of_copy_);
    return world;
}

std::vector<Command> Driver::choices(const World& world) const {
    std::vector<Command> commands = world.options();
    for (const HookId id : room_.story.hooks.ids()) {
        const story::Hook& hook = room_.story.hooks[id];
        for (const Casting& given :
             hook.cue == story::Hook::Cue::host ? analysis_.given_by(hook) : std::vector<Casting>{}) {
            commands.push_back(Command::fire(id, given[0], given[1]));
        }
        if (hook.cue != story::Hook::Cue::player) continue;
        for (const StoryEventId option : room_.story_index.events_on[id]) {
            const std::vector<story::Role>& roles = room_.story.events[option].roles;
            const auto leads =
                roles.empty() ? std::span<const ActorId>{} : analysis_.candidates_for(roles.front());
            if (leads.size() < 2) continue;
            for (const ActorId lead : leads.first(std::min(leads.size(), most_named))) {
                commands.push_back(Command::choose(option, lead));
            }
        }
    }
    meter_.spend_moves(cost_of_tick_ + (4 * room_.story.events.size()) + (20 * commands.size()));
    std::erase_if(commands, [&](const Command& command) {
        return command.verb == Command::Verb::wait || command.verb == Command::Verb::restart ||
               !world.preview(command).ok;
    });
    return commands;
}

bool Driver::play(World& world, Command& command, const Watch& watch) const {
    const Tick ticks = world.duration_of(command);
    if (ticks == 0) return false;
    if (command.verb == Command::Verb::wait && can_split_waits_) {
        command = wait(world, command.amount, no_limit, watch);
        return true;
    }
    meter_.spend_moves(cost_of_tick_ * static_cast<std::uint64_t>(ticks + 1));
    return WorldState::apply(world, command, [&] { watch(world); }).ok;
}

Command Driver::wait(World& world, Tick most, Count wakes, const Watch& watch, Tick period) const {
    most = std::min(most, longest_wait_in(room_));
    if (!can_split_waits_) {
        Command whole = Command::wait(std::min(most, longest_whole_wait));
        play(world, whole, watch);
        return whole;
    }
    const bool wakes_are_limited = wakes != no_limit;
    Tick passed = 0;
    for (bool is_quiet = false; passed < most && wakes > 0 && world.status() == Status::playing; --wakes) {
        if (is_quiet) {
            Tick next = ticks_to_wake(world);
            if (next == no_limit && wakes_are_limited) most = std::min(most, passed + slowest_change_);
            next = std::min(next, most - passed);
            if (period > 0) {
                next = std::min(next, period - ((world.tick() - world.calendar_start()) % period));
            }
            meter_.spend_moves(static_cast<std::uint64_t>(next) / 2);
            for (; next > 1; --next, ++passed) WorldState::of(world).advance_tick();
        }
        meter_.spend_moves(cost_of_tick_);
        world.step();
        ++passed;
        if (watch(world)) break;
        is_quiet = can_skip_ticks_ && !has_news(world);
    }
    return Command::wait(passed);
}

bool Driver::has_news(const World& world) {
    return std::ranges::any_of(world.events(), [](const Event& event) {
        return std::holds_alternative<StoryEventFired>(event) ||
               std::holds_alternative<StoryEventLapsed>(event);
    });
}

Tick Driver::ticks_to_ticket(const World& world) {
    const WorldStoryQueries queries(WorldState::of(world));
    const story::View& view = queries.view();
    Tick soonest = no_limit;
    for (const story::TicketId id : view.fields.agenda.tickets(view.store)) {
        const Tick due = view.fields.agenda.ticket(view.store, id).due;
        if (due > 0) soonest = std::min(soonest, std::max<Tick>(1, due - view.now()));
    }
    return soonest;
}

Tick Driver::ticks_to_wake(const World& world) const {
    constexpr Tick hours = 24;
    const WorldStoryQueries queries(WorldState::of(world));
    const story::View& view = queries.view();
    if (!can_skip_ticks_ || has_news(world) || view.store.get(view.fields.begun) == 0 ||
        view.fields.pulses.waiting(view.store) + view.fields.put_off.waiting(view.store) > 0) {
        return 1;
    }
    const Tick now = view.calendar_tick();
    const Tick day = room_.cast.settings.day;
    Tick soonest = ticks_to_ticket(world);
    for (const HookId id : room_.story_index.polled) {
        const story::Hook& hook = room_.story.hooks[id];
        if (hook.cue != story::Hook::Cue::pulse) continue;
        soonest = std::min(soonest, view.store.get(view.fields.owed, id) > 0 ? 1 : ticks_to_pulse(hook, now));
    }
    if (reads_days_) soonest = std::min(soonest, day - (now % day));
    if (reads_hours_) {
        soonest = std::min(soonest, (((((now * hours / day) + 1) * day) + hours - 1) / hours) - now);
    }
    if (const auto mark = marked_ticks_.upper_bound(now); mark != marked_ticks_.end()) {
        soonest = std::min(soonest, *mark - now);
    }
    return soonest;
}

void Driver::append(const Command& command, std::vector<Command>& commands) const {
    const auto is_wait = [](const Command& one) { return one.verb == Command::Verb::wait; };
    if (can_split_waits_ && is_wait(command) && !commands.empty() && is_wait(commands.back()) &&
        commands.back().amount + command.amount <= longest_wait_in(room_)) {
        commands.back().amount += command.amount;
    } else {
        commands.push_back(command);
    }
}

}  // namespace steelyard::search::quest
