#include "cli/play/game.hpp"

#include <algorithm>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/check/memory_cap.hpp"
#include "cli/signals.hpp"
#include "content/text.hpp"
#include "report/scene.hpp"
#include "report/trace_text.hpp"
#include "report/turn.hpp"
#include "report/wording.hpp"
#include "steelyard/check/check.hpp"
#include "world/room_data.hpp"

namespace steelyard::cli {
namespace {

/// A player will wait a few seconds for a hint, not a minute.
constexpr SearchLimits hint_limits{.states = 5'000'000, .moves = 100'000'000};

/// A player who sets a time has said how long they will wait, so the search gets the limits of a check.
Hint search_for_hint(const World& world, std::optional<report::Seconds> time) {
    CheckOptions options{.limits = time ? SearchLimits{} : hint_limits, .is_interrupted = is_interrupted};
    options.limits.memory = std::min(options.limits.memory, memory_to_spare());
    return report::hint_within(time, world, options);
}

std::string why_no_hint(SearchLimits::Kind limit, bool has_secrets) {
    switch (limit) {
        case SearchLimits::Kind::players:
            return "Hint: there are none for more than four players, or for several where time matters.";
        case SearchLimits::Kind::unknown:
            return has_secrets ? "Hint: no play is sure to win from here. It takes a guess."
                               : "Hint: no win was found, and characters and cells cannot be foreseen.";
        case SearchLimits::Kind::interrupted:
            return is_interrupted() ? "" : "Hint: time ran out before a win was found. Raise --max-seconds.";
        default: return "Hint: there are too many possibilities here to find a win quickly.";
    }
}

}  // namespace

void Game::give(const Command& command) {
    give(to_string(world_.room(), command.by(actor_)));
}

void Game::give(const std::string& line) {
    const bool names_a_player = line.substr(0, line.find(' ')).ends_with(':');
    const bool is_another_players = !names_a_player && actor_ != the_player;
    const Step step{session_.checkpoint(), actions_};
    const report::Turn turn =
        session_.take_turn(is_another_players ? world_.room().name_of(actor_) + ": " + line : line);
    message_ = content::printable(turn.line + ": " + report::turn_text(world_, turn));
    // In a room with secrets, a refusal may tell the player something.
    if (!turn.outcome.ok && !RoomData::of(world_.room()).secrets.empty()) plan_ = {};
    if (!turn.outcome.ok || !turn.command) return;
    history_.push_back(step);
    std::vector<Command>& planned = plan_.commands;
    const bool follows_plan = !planned.empty() && to_string(world_.room(), planned.front()) ==
                                                      to_string(world_.room(), *turn.command);
    planned.erase(planned.begin(), follows_plan ? planned.begin() + 1 : planned.end());
    if (turn.command->is_action()) ++actions_;
    if (turn.command->verb == Command::Verb::restart) actions_ = 0;
}

void Game::undo() {
    message_ = history_.empty() ? "There is nothing to undo." : "Undone.";
    if (history_.empty()) return;
    session_.rewind(history_.back().before);
    actions_ = history_.back().actions_before;
    history_.pop_back();
    plan_ = {};
}

void Game::next_player() {
    const ActorId next{actor_.index() + 1};
    actor_ = next < *world_.room().players().end() ? next : the_player;
    message_.clear();
}

void Game::reload() {
    const std::string name = world_.room().name_of(actor_);
    if (const auto has_changed = session_.reload(); !has_changed.value_or(false)) {
        message_ =
            has_changed ? "The room has not changed." : "Not reloaded. " + has_changed.error().front().text();
        return;
    }
    message_ = "Reloaded the room. Undo, and any recording, start afresh from here.";
    actor_ = world_.room().find_actor(name);
    history_.clear();
    plan_ = {};
}

void Game::hint(const Console& console) {
    if (plan_.commands.empty()) console.out << "Thinking...\n" << std::flush;
    auto [solution, stopped_by] =
        plan_.commands.empty() ? search_for_hint(world_, hint_time_) : Hint{plan_, {}};
    plan_ = solution.value_or(Trace{});
    const bool has_secrets = !RoomData::of(world_.room()).secrets.empty();
    if (!solution && stopped_by) {
        message_ = why_no_hint(*stopped_by, has_secrets);
    } else if (!solution) {
        message_ = fmt::format("Hint: the room cannot be won from here. Undo{}.",
                               world_.preview(Command::restart()).ok ? ", or restart" : "");
    } else if (solution->commands.empty()) {
        message_ = "Hint: you have already won.";
    } else {
        const std::string left = report::counted(solution->actions(), "more action");
        std::vector<Command>& commands = solution->commands;
        const auto first_action = std::ranges::find_if(commands, &Command::is_action);
        if (first_action != commands.end()) commands.erase(first_action + 1, commands.end());
        std::vector<std::string> steps;
        for (const report::Step& step : report::steps_of(world_, *solution)) steps.push_back(step.text);
        message_ = fmt::format("Hint: {}.", fmt::join(steps, ", then "));
        if (!has_secrets) {
            message_ += fmt::format(" A win takes {}{}.", solution->is_shortest ? "" : "at most ", left);
        }
    }
}

std::string Game::screen() const {
    const Room& room = world_.room();
    std::string text = fmt::format(
        "{}   ({}){}\n{}\n{}\n{}\n", content::printable(room.name()), report::counted(actions_, "action"),
        has_several_players() ? "   You are " + room.name_of(actor_) + "." : "", report::goal_text(room),
        room.is_map() ? report::map_text(world_, actor_) : report::area_text(world_, actor_),
        report::status_text(world_, actor_));
    if (!message_.empty()) text += report::wrapped(message_) + "\n";
    if (world_.status() == Status::won) {
        text += fmt::format("You won in {}!\n", report::counted(actions_, "action"));
    }
    if (world_.status() == Status::lost) text += "You lost. Press u to undo, or r to restart.\n";
    return text;
}

}  // namespace steelyard::cli
