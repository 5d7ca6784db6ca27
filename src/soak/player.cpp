#include "soak/player.hpp"

#include <algorithm>

namespace steelyard::soak {
namespace {

using Cue = story::Hook::Cue;

std::vector<Command> open_options(const Prompt& prompt, ActorId actor) {
    std::vector<Command> commands;
    for (const Prompt::Option& option : prompt.options) {
        if (option.is_open) commands.push_back(Command::choose(option.event, prompt.roles[0]).by(actor));
    }
    return commands;
}

}  // namespace

Player::Player(const Subject& subject, World& world, Tally& tally)
    : subject_(subject),
      world_(world),
      tally_(tally),
      lookahead_(subject, world),
      is_greedy_(is_greedy(static_cast<std::uint64_t>(world.seed()))),
      random_(static_cast<std::uint64_t>(world.seed())) {
    for (const ActorId actor : subject.room().players()) seats_.push_back({actor});
    if (seats_.empty() && subject.has_player()) seats_.push_back({the_player});
    for (const HookId hook : subject.story().hooks.ids()) {
        const story::Hook& found = subject.story().hooks[hook];
        if (found.cue == Cue::host && (found.roles.empty() || subject.characters() > 0)) {
            hosts_hooks_.push_back(hook);
        }
    }
    // Some content needs a player who rarely takes a certain option, which pure chance would not give.
    for (const StoryEventId event : subject.story().events.ids()) {
        const HookId hook = subject.story().events[event].hook;
        if (hook && subject.story().hooks[hook].cue == Cue::player && !is_greedy_ && below(3) == 0) {
            taken_only_once_.insert(event);
        }
    }
    change_mood();
}

/// A random player ranges from one who never rests to one who looks in about once a day.
void Player::change_mood() {
    constexpr std::size_t halvings = 8;
    constexpr Tick most_days_in_a_mood = 4;
    const Tick day = subject_.cast().settings.day;
    pace_ = day >> (below(halvings) + (is_greedy_ ? halvings - 1 : 0));
    mood_ends_ =
        world_.tick() + static_cast<Tick>(below(static_cast<std::size_t>(most_days_in_a_mood * day)));
}

std::vector<Command> Player::commands() {
    const bool has_news = std::ranges::any_of(
        world_.events(), [](const Event& event) { return std::holds_alternative<StoryEventFired>(event); });
    std::vector<Command> all;
    for (Seat& seat : seats_) {
        seat.has_news = seat.has_news || has_news;
        if (std::optional<Command> command = turn_of(seat)) all.push_back(std::move(*command));
    }
    constexpr Tick firings_in_a_run = 16;
    if (!hosts_hooks_.empty() &&
        below(static_cast<std::size_t>(1 + (subject_.ticks() / firings_in_a_run))) < hosts_hooks_.size()) {
        all.push_back(host_command());
    }
    return all;
}

/// As in `steelyard play`, a prompt with no deadline is answered before anything else is done.
std::optional<Command> Player::turn_of(Seat& seat) {
    const bool is_idling = world_.tick() < seat.idle_until;
    const bool has_a_body = !subject_.data().is_character(seat.actor);
    if ((has_a_body && world_.busy_for(seat.actor) > 0) || (is_idling && !seat.has_news)) return std::nullopt;
    std::vector<Command> menu;
    for (const Prompt& prompt : world_.prompts(seat.actor)) {
        std::vector<Command> options = open_options(prompt, seat.actor);
        const bool is_pressing = prompt.event && !prompt.deadline && !options.empty();
        if (prompt.event && (is_pressing || !is_idling)) compare(options);
        if (is_pressing) return pick(std::move(options), false);
        menu.insert(menu.end(), options.begin(), options.end());
    }
    seat.has_news = false;
    if (is_idling) return std::nullopt;

    if (world_.tick() >= mood_ends_) change_mood();
    seat.idle_until = world_.tick() + 1 + static_cast<Tick>(below(static_cast<std::size_t>(pace_) + 1));
    for (const Command& move : has_a_body ? world_.options(seat.actor) : std::vector<Command>{}) {
        if ((move.verb <= Command::Verb::act || move.verb == Command::Verb::pull) &&
            world_.preview(move).ok) {
            menu.push_back(move);
        }
    }
    return pick(std::move(menu), true);
}

std::optional<Command> Player::pick(std::vector<Command> menu, bool may_wait) {
    std::erase_if(menu, [this](const Command& command) {
        return taken_only_once_.contains(command.option) && tally_.events[command.option].runs > 0;
    });
    if (menu.empty()) return std::nullopt;
    return is_greedy_ ? pick_greedily(menu, may_wait) : menu[below(menu.size())];
}

/// On a tie it prefers acting to waiting, and then an option that it has not tried.
std::optional<Command> Player::pick_greedily(std::span<const Command> menu, bool may_wait) {
    using Rank = std::tuple<std::pair<int, std::int64_t>, bool, std::uint64_t>;
    std::optional<Command> best;
    std::optional<Rank> best_rank;
    if (may_wait) best_rank = {lookahead_.after({}).worth(), false, 0};
    for (const Command& command : menu) {
        const Rank rank{lookahead_.after({&command, 1}).worth(),
                        command.option && tally_.events[command.option].runs == 0, random_()};
        if (best_rank && rank < *best_rank) continue;
        best = command;
        best_rank = rank;
    }
    return best;
}

void Player::compare(std::span<const Command> options) {
    if (options.size() < 2) return;
    const StoryEventId dominant = lookahead_.dominant_among(options);
    for (const Command& option : options) {
        tally_.events[option.option].dominant.count(option.option == dominant, moment_of(world_));
    }
}

Command Player::host_command() {
    const HookId hook = hosts_hooks_[below(hosts_hooks_.size())];
    std::array<ActorId, 2> roles{};
    for (ActorId& actor : std::span(roles).first(subject_.story().hooks[hook].roles.size())) {
        actor = ActorId{subject_.data().players() + below(subject_.characters())};
    }
    return Command::fire(hook, roles[0], roles[1]);
}

}  // namespace steelyard::soak
