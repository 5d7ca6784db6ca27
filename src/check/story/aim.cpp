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
    const auto size_of = [](const std::vector<Command>& commands) {
        const auto waits = std::ranges::count(commands, Command::Verb::wait, &Command::verb);
        return std::pair{std::ssize(commands) - waits, waits};
    };
    const auto try_without = [&](std::size_t first, std::size_t count, bool waits) {
        std::vector<Command> commands = trace.commands;
        const auto from = commands.begin() + static_cast<std::ptrdiff_t>(first);
        const auto to = from + static_cast<std::ptrdiff_t>(std::min(count, commands.size() - first));
        for (auto command = from; waits && command != to; ++command) {
            if (command->verb != Command::Verb::wait) *command = Command::wait();
        }
        if (!waits) commands.erase(from, to);
        if (commands == trace.commands) return false;
        auto played =
            played_to(aim, driver, root != nullptr ? driver.copy(*root) : driver.start(trace.seed), commands);
        if (!played || size_of(*played) >= size_of(trace.commands)) return false;
        trace.commands = std::move(*played);
        return true;
    };
    for (std::size_t count = std::max<std::size_t>(1, trace.commands.size() / 2); count > 0;) {
        bool has_shrunk = false;
        for (std::size_t first = 0; first < trace.commands.size() && driver.meter().moves() < end;) {
            if (try_without(first, count, false) || try_without(first, count, true)) {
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
