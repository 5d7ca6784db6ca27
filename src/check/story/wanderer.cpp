#include "check/story/wanderer.hpp"

#include <algorithm>
#include <array>

#include "base/mix.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::search::quest {
namespace {

/// An event's first so many firings in a play count as new.
constexpr std::int64_t notable_times = 6;
constexpr std::size_t largest_archive = 512;
/// Past so many combinations of drawn values, they are not listed.
constexpr std::int64_t most_listed_starts = 4096;

}  // namespace

Wanderer::Wanderer(const StoryAnalysis& analysis, const World* root)
    : analysis_(analysis), root_(root), most_times_(analysis.room.story.events.size()) {
    for (const story::Meter& meter : analysis.room.story.meters) {
        const std::int64_t start = analysis.room.vars[VarId{meter.var}].start;
        meter_extremes_.push_back({start, start});
    }
    std::set<Symbol> read;
    for_each_expression(inspect(analysis.room.story), [&](const Expression& expression) {
        for_each_term(expression, [&](Term term) {
            if (is(term, TermKind::stat) || is(term, TermKind::trait)) read.insert(Symbol::of(term));
        });
    });
    for (const ActorId actor : analysis.characters) {
        for (const Symbol symbol : read) {
            const Bounds start = start_of(analysis.room, symbol, analysis.handle.template_of(actor));
            if (start.is_exact() || starts_ > most_listed_starts) continue;
            drawn_.emplace_back(actor, symbol);
            starts_ = saturating::multiply(starts_, start.high - start.low + 1);
        }
    }
    if (starts_ > most_listed_starts) starts_ = INT64_MAX;
}

std::size_t Wanderer::look_for(Target target) {
    sought_.push_back({std::move(target)});
    return sought_.size() - 1;
}

std::uint64_t Wanderer::random_below(std::uint64_t limit) {
    return mix(random_ += 0x9E3779B97F4A7C15U) % limit;
}

Wanderer::Play Wanderer::begin(const Driver& driver, Seed seed) {
    Play play{root_ != nullptr ? driver.copy(*root_) : driver.start(seed),
              {.commands = {}, .is_shortest = false},
              {}};
    play.trace.seed = play.world.seed();
    const WorldStoryQueries queries(WorldState::of(play.world));
    for (const auto& [actor, symbol] : drawn_) {
        play.start.push_back(queries.view().value_of(symbol.term(), {actor}));
    }
    see(play.world);
    take_note(driver, play);
    return play;
}

void Wanderer::wander(const Driver& driver, std::size_t patience, const std::function<bool()>& is_done) {
    // A limit may have ended the last play in the middle of a command.
    for (Sought& sought : sought_) sought.is_met = false;
    for (std::size_t in_vain = 0; in_vain < patience && !is_done(); ++in_vain) {
        const std::size_t before = discoveries_;
        if (archive_.empty() || random_below(3) == 0) {
            Play play = begin(driver, Seed{next_seed_++});
            play_on(driver, play, is_done);
        } else {
            // The later of two is more likely to be far into the story.
            const std::uint64_t one = random_below(archive_.size());
            const Play& kept =
                archive_[static_cast<std::size_t>(std::max(one, random_below(archive_.size())))];
            Play play{driver.copy(kept.world), kept.trace, kept.start};
            play_on(driver, play, is_done);
        }
        if (discoveries_ != before) in_vain = 0;
    }
}

void Wanderer::follow(const Driver& driver, const Trace& trace) {
    for (Sought& sought : sought_) sought.is_met = false;
    Play play = begin(driver, trace.seed);
    for (Command command : trace.commands) {
        driver.play(play.world, command, [this](const World& world) {
            see(world);
            return false;
        });
        driver.append(command, play.trace.commands);
        take_note(driver, play);
    }
}

/// It favours options that it has never seen. With none, the player waits.
std::optional<Command> Wanderer::pick(std::vector<Command>& choices, std::uint64_t idleness) {
    if (choices.empty() || random_below(100) < idleness) return std::nullopt;
    const auto is_new = [this](const Command& command) {
        return command.option && !has_seen(command.option);
    };
    const auto fresh = std::ranges::stable_partition(choices, is_new).begin() - choices.begin();
    const auto among =
        static_cast<std::uint64_t>(fresh > 0 && random_below(4) > 0 ? fresh : std::ssize(choices));
    const auto chosen = choices.begin() + static_cast<std::ptrdiff_t>(random_below(among));
    Command command = *chosen;
    choices.erase(chosen);
    return command;
}

void Wanderer::play_on(const Driver& driver, Play& play, const std::function<bool()>& is_done) {
    constexpr std::array<std::uint64_t, 4> idlenesses{3, 10, 30, 75};
    constexpr std::array<Tick, 4> longest_waits{1, 50, 5000, Command::longest_wait};
    // No tick of a factory or of cells can be skipped, and it may take thousands to fill a pan.
    const bool may_skip_ticks = analysis_.room.factory.empty() && !analysis_.room.matter;
    const Count wakes_of_a_wait = may_skip_ticks ? 100 : 5000;
    World& world = play.world;
    const std::uint64_t idleness = idlenesses[static_cast<std::size_t>(random_below(idlenesses.size()))];
    // A careful player takes back a command that loses.
    const bool is_careful = analysis_.room.goal.lose && random_below(4) > 0;
    const Driver::Watch watch = [this](const World& now) { return see(now) || Driver::has_news(now); };
    const std::size_t most_steps = 20 + (2 * most_times_.size());
    for (std::size_t step = 0; step < most_steps && !is_done() && world.status() == Status::playing; ++step) {
        std::vector<Command> choices = driver.choices(world);
        const bool is_over = choices.empty() && driver.is_at_rest(world);
        std::optional<Command> command = pick(choices, idleness);
        while (command) {
            const Checkpoint before = is_careful ? world.checkpoint() : Checkpoint{};
            driver.play(world, *command, watch);
            if (!is_careful || world.status() != Status::lost || choices.empty()) break;
            Play lost{driver.copy(world), play.trace, play.start};
            lost.trace.commands.push_back(*command);
            take_note(driver, lost);
            world.rewind(before);
            command = pick(choices, 0);
        }
        world.forget_checkpoints();
        if (!command) {
            const std::uint64_t length =
                choices.empty() ? longest_waits.size() - 1 : random_below(longest_waits.size());
            const Tick most = longest_waits[static_cast<std::size_t>(length)];
            command = driver.wait(world, most, wakes_of_a_wait, watch);
        }
        driver.append(*command, play.trace.commands);
        take_note(driver, play);
        if (is_over && !Driver::has_news(world)) return;
    }
}

bool Wanderer::see(const World& world) {
    bool has_met = false;
    for (Sought& sought : sought_) {
        if (sought.trace || !sought.target.is_met_in(world)) continue;
        sought.is_met = true;
        has_met = true;
    }
    return has_met;
}

void Wanderer::take_note(const Driver& driver, const Play& play) {
    const std::size_t before = discoveries_;
    for (Sought& sought : sought_) {
        if (!std::exchange(sought.is_met, false)) continue;
        sought.trace = play.trace;
        ++discoveries_;
    }
    driver.meter().spend_moves(most_times_.size() / 2);
    const WorldStoryQueries queries(WorldState::of(play.world));
    for (const StoryEventId event : most_times_.ids()) {
        const std::int64_t times =
            std::min(notable_times, queries.view().value_of(Symbol::times_of(event).term(), {}));
        if (times <= most_times_[event]) continue;
        most_times_[event] = times;
        ++discoveries_;
    }
    if (play.world.status() != Status::playing) {
        if (starts_ <= most_listed_starts && ended_starts_.insert(play.start).second) ++discoveries_;
        return;
    }
    for (std::size_t at = 0; at < meter_extremes_.size(); ++at) {
        const std::int64_t value = play.world.value(VarId{analysis_.room.story.meters[at].var});
        const Bounds wider{std::min(value, meter_extremes_[at].low),
                           std::max(value, meter_extremes_[at].high)};
        if (std::exchange(meter_extremes_[at], wider) != wider) ++discoveries_;
    }
    if (discoveries_ != before && driver.most_copies() > 0) {
        if (archive_.size() >= std::min(largest_archive, driver.most_copies())) {
            archive_.erase(archive_.begin() + static_cast<std::ptrdiff_t>(random_below(archive_.size())));
        }
        archive_.push_back({driver.copy(play.world), play.trace, play.start});
        driver.meter().hold_for_a_moment(archive_.size());
    }
}

std::vector<std::pair<const World*, const Trace*>> Wanderer::landmarks() const {
    std::vector<std::pair<const World*, const Trace*>> all;
    all.reserve(archive_.size());
    for (const Play& play : archive_) all.emplace_back(&play.world, &play.trace);
    return all;
}

}  // namespace steelyard::search::quest
