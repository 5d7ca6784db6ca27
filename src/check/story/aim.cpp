#include "check/story/aim.hpp"

#include <algorithm>
#include <stdexcept>

#include "world/systems/story/queries.hpp"

namespace steelyard::search::quest {
namespace {

bool holds_in(const World& world, const Expression& condition) {
    return WorldStoryQueries(WorldState::of(world)).view().evaluate(condition, {}) != 0;
}

/// Plays the commands that are still accepted, and returns those if they meet the aim.
std::optional<std::vector<Command>> played_to(const Aim& aim, const Driver& driver, World world,
                                              std::span<const Command> commands) {
    AimWatch watch(aim, world);
    std::vector<Command> played;
    for (Command command : commands) {
        if (watch.is_over()) break;
        if (driver.play(world, command, watch.watch())) driver.append(command, played);
    }
    if (!watch.has_succeeded(played.empty() ? nullptr : &played.back())) return std::nullopt;
    return played;
}

/// Waits count for less than any other command.
std::pair<std::ptrdiff_t, std::ptrdiff_t> length_of(const std::vector<Command>& commands) {
    const auto waits = std::ranges::count(commands, Command::Verb::wait, &Command::verb);
    return {std::ssize(commands) - waits, waits};
}

/// Leaves out a run of commands, or if it `keeps_time` waits in place of each.
std::vector<Command> without_run(const std::vector<Command>& commands, std::size_t first, std::size_t count,
                                 bool keeps_time) {
    std::vector<Command> rest;
    for (std::size_t at = 0; at < commands.size(); ++at) {
        if (at < first || at >= first + count) {
            rest.push_back(commands[at]);
        } else if (keeps_time) {
            rest.push_back(commands[at].verb == Command::Verb::wait ? commands[at] : Command::wait());
        }
    }
    return rest;
}

}  // namespace

bool Target::is_met_in(const World& world) const {
    return (!status || world.status() == *status) && holds_in(world, condition);
}

Aim Aim::of(const Target& target) {
    return {[target](const World& world) { return target.is_met_in(world); }, target.avoid};
}

bool AimWatch::see(const World& world) {
    if (is_over()) return true;
    is_spoiled_ = aim_.avoid != nullptr && holds_in(world, *aim_.avoid);
    is_met_ = !is_spoiled_ && aim_.is_met(world);
    return is_over();
}

bool AimWatch::has_succeeded(const Command* last) const {
    const std::optional<Command>& wanted = aim_.last;
    return is_met_ && (!wanted || (last != nullptr && last->verb == wanted->verb &&
                                   last->option == wanted->option && last->hook == wanted->hook));
}

/// It cuts out long runs first. Draws go by the tick, so where a cut fails it tries to wait as long instead.
void shorten(const Driver& driver, const World* root, const Aim& aim, Trace& trace, std::uint64_t moves) {
    const std::uint64_t end = driver.meter().moves() + moves;
    const auto try_out = [&](const std::vector<Command>& commands) {
        if (commands == trace.commands) return false;
        auto played =
            played_to(aim, driver, root != nullptr ? driver.copy(*root) : driver.start(trace.seed), commands);
        if (!played || length_of(*played) >= length_of(trace.commands)) return false;
        trace.commands = std::move(*played);
        return true;
    };
    for (std::size_t count = std::max<std::size_t>(1, trace.commands.size() / 2); count > 0;) {
        bool has_shrunk = false;
        for (std::size_t first = 0; first < trace.commands.size() && driver.meter().moves() < end;) {
            if (try_out(without_run(trace.commands, first, count, false)) ||
                try_out(without_run(trace.commands, first, count, true))) {
                has_shrunk = true;
            } else {
                first += count;
            }
        }
        if (count > 1 || !has_shrunk) count /= 2;
    }
}

World confirm(const Room& room, const World* root, const Aim& aim, const Trace& trace) {
    World world = root != nullptr ? *root : World(room, trace.seed);
    AimWatch watch(aim, world);
    for (const Command& command : trace.commands) {
        if (!WorldState::apply(world, command, [&] { watch.see(world); }).ok) {
            throw std::logic_error("a world refuses a command of a story's trace");
        }
    }
    if (!watch.has_succeeded(trace.commands.empty() ? nullptr : &trace.commands.back())) {
        throw std::logic_error("a story's trace does not end where it should");
    }
    return world;
}

}  // namespace steelyard::search::quest
