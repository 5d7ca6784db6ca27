#include "check/story/guided_search.hpp"

#include <algorithm>
#include <deque>
#include <ranges>
#include <unordered_map>

#include "base/mix.hpp"

namespace steelyard::search::quest {
namespace {

/// The most ticks in which something could happen that one wait runs.
constexpr Count wakes_of_a_wait = 64;

/// One attempt, in the worlds of one seed.
class GuidedSearch {
public:
    GuidedSearch(const Driver& driver, const StoryModel& model, const Approach& approach, const Aim& aim,
                 std::uint64_t most_visits)
        : driver_(driver), model_(model), approach_(approach), aim_(aim), most_visits_(most_visits) {}

    std::optional<std::vector<Command>> run(World root, std::uint64_t last_move) {
        if (const AimWatch watch(aim_, root); watch.is_over()) {
            return watch.has_succeeded(nullptr) ? std::optional(std::vector<Command>{}) : std::nullopt;
        }
        if (!distance_of(model_.locate(root))) return std::nullopt;
        visited_.push_back({std::move(root), 0, {}});
        while (!expand(visited_.size() - 1)) {
            if (driver_.meter().moves() > last_move || visited_.size() >= driver_.most_copies() ||
                !visit_next()) {
                return std::nullopt;
            }
        }
        std::vector<Command> steps{winning_command_};
        for (std::size_t at = visited_.size() - 1; at > 0; at = visited_[at].parent) {
            steps.push_back(visited_[at].command);
        }
        std::vector<Command> commands;
        for (const Command& step : std::views::reverse(steps)) driver_.append(step, commands);
        return commands;
    }

private:
    struct Visit {
        World world;
        std::size_t parent = 0;
        Command command;
    };

    struct Lead {
        std::size_t parent = 0;
        Command command;
        std::uint64_t state = 0;
    };

    /// It is empty if the aim is out of reach. A state that the model has no place for comes last.
    [[nodiscard]] std::optional<std::size_t> distance_of(
        const std::optional<std::vector<Value>>& state) const {
        if (!state) return approach_.size();
        driver_.meter().spend_moves(state->size() *
                                    static_cast<std::size_t>(std::bit_width(approach_.size())) / 2);
        const auto first = std::ranges::partition_point(
            approach_, [&](StateSet states) { return !model_.sets.contains(states, *state); });
        if (first == approach_.end()) return std::nullopt;
        return static_cast<std::size_t>(first - approach_.begin());
    }

    [[nodiscard]] bool is_relevant(const Command& command) const {
        const Slice& slice = model_.variables.slice;
        if (!slice.unknowns.empty()) return true;
        return command.option ? slice.has(command.option) : slice.hooks.contains(command.hook);
    }

    bool visit_next() {
        while (!leads_.empty()) {
            Lead lead = std::move(leads_.extract(leads_.begin()).mapped());
            if (visits_[lead.state]++ >= most_visits_) continue;
            World world = driver_.copy(visited_[lead.parent].world);
            driver_.play(world, lead.command, [](const World& /*world*/) { return false; });
            visited_.push_back({std::move(world), lead.parent, lead.command});
            driver_.meter().hold_for_a_moment(visited_.size());
            return true;
        }
        return false;
    }

    /// Tries a command and takes it back. With none, it waits until the model's state changes.
    bool try_step(std::size_t from, std::optional<Command> command) {
        World& world = visited_[from].world;
        const Checkpoint before = world.checkpoint();
        AimWatch watch(aim_);
        if (command) {
            driver_.play(world, *command, watch.watch());
        } else {
            const auto state = model_.variables.state_of(world);
            const auto has_changed = [&](const World& later) {
                driver_.meter().spend_moves(2 * model_.variables.all().size());
                return watch.see(later) || model_.variables.state_of(later) != state;
            };
            const Tick period = model_.variables.time.period();
            command = driver_.wait(world, period * wakes_of_a_wait, wakes_of_a_wait, has_changed, period);
        }
        if (watch.has_succeeded(&*command)) {
            winning_command_ = *command;
            return true;
        }
        if (!watch.is_over() && world.status() == Status::playing) add_lead(from, *command, world);
        world.rewind(before);
        return false;
    }

    void add_lead(std::size_t from, const Command& command, const World& world) {
        const auto state = model_.locate(world);
        const std::optional<std::size_t> distance = distance_of(state);
        if (!distance) return;
        std::uint64_t hash = mix(world.place_of().index() + mix(static_cast<std::uint64_t>(world.load())));
        for (const Value value : state.value_or(std::vector<Value>{})) hash = mix(hash + value);
        if (visits_[hash] >= most_visits_) return;
        leads_.emplace(std::pair{*distance, visits_[hash]}, Lead{from, command, hash});
        if (leads_.size() > 4 * driver_.most_copies()) leads_.erase(std::prev(leads_.end()));
    }

    bool expand(std::size_t from) {
        std::vector<std::optional<Command>> steps{std::nullopt, Command::wait()};
        const World& world = visited_[from].world;
        if (world.status() != Status::playing) return false;
        // The last moment before something falls due is often the one that matters.
        if (const Tick left = Driver::ticks_to_ticket(world);
            left > 2 && left <= model_.variables.time.period()) {
            if (world.preview(Command::wait(left - 1)).ok) steps.emplace_back(Command::wait(left - 1));
        }
        for (const Command& command : driver_.choices(world)) {
            if (is_relevant(command)) steps.emplace_back(command);
        }
        const bool has_succeeded = std::ranges::any_of(
            steps, [&](const std::optional<Command>& step) { return try_step(from, step); });
        visited_[from].world.forget_checkpoints();
        return has_succeeded;
    }

    const Driver& driver_;
    const StoryModel& model_;
    const Approach& approach_;
    const Aim& aim_;
    std::uint64_t most_visits_;
    std::deque<Visit> visited_;
    /// By distance, and then by how often their state had been visited.
    std::multimap<std::pair<std::size_t, std::uint64_t>, Lead> leads_;
    std::unordered_map<std::uint64_t, std::uint64_t> visits_;
    Command winning_command_;
};

}  // namespace

std::optional<Trace> find_play(const Driver& driver, const StoryModel& model, const Approach& approach,
                               const Aim& aim, const World* root, Persistence persistence) {
    constexpr std::uint64_t most_visits = 48;
    const SearchMeter& meter = driver.meter();
    const std::uint64_t last_move = meter.moves() + persistence.moves;
    for (std::uint64_t attempt = 0; attempt < persistence.attempts && meter.moves() < last_move; ++attempt) {
        // With one seed to go by, only more tries can help. Otherwise no seed may take all of the moves.
        const std::uint64_t visits =
            root != nullptr ? std::uint64_t{4} << (2 * attempt) : 4 + (attempt % most_visits);
        const std::uint64_t last = root != nullptr ? last_move : (meter.moves() + last_move) / 2;
        World world = root != nullptr ? driver.copy(*root) : driver.start(Seed{attempt});
        const Seed seed = world.seed();
        if (auto commands = GuidedSearch(driver, model, approach, aim, visits).run(std::move(world), last)) {
            return Trace{.commands = std::move(*commands), .is_shortest = false, .seed = seed};
        }
        if (root != nullptr && visits > driver.most_copies()) break;
    }
    return std::nullopt;
}

}  // namespace steelyard::search::quest
