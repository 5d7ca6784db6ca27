#include <algorithm>
#include <ostream>

#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/life/names.hpp"
#include "cli/stored_files.hpp"
#include "content/text.hpp"
#include "report/cells_report.hpp"
#include "report/life/job_report.hpp"
#include "report/life/simulation.hpp"
#include "report/production/production_report.hpp"
#include "report/story/story_report.hpp"

namespace steelyard::cli {
namespace {

using Answer = Result<std::string, Diagnostics>;

/// Fails if the replay does not play as it was recorded, since its explanations would then mislead.
Result<void, Diagnostics> verify(const WhyRequest& request, const Replay& replay, Tick tick) {
    const auto divergence = replay.verify_at(std::clamp(tick, replay.first_tick(), replay.last_tick()));
    if (!divergence) return {};
    return fault_of(request.replay,
                    fmt::format("this replay diverges at tick {}; see 'steelyard replay'", divergence->tick));
}

Answer about_a_choice(const WhyRequest& request, const Replay& replay, World world, ActorId who) {
    const auto why_not = request.why_not ? offer_named(replay.room().cast(), *request.why_not) : OfferId{};
    if (!why_not) return fault_of(request.replay, why_not.error());
    for (const Tick tick : {world.task(who).chosen_at, world.tick()}) {
        if (const auto sound = verify(request, replay, tick); !sound) return failure(sound.error());
    }
    const std::optional<Choice> as_made = replay.why(who, world.tick(), *why_not);
    Choice choice = as_made ? *as_made : world.why(who, *why_not);
    const report::Inquiry inquiry{std::move(world), std::move(choice), as_made.has_value(), *why_not};
    return request.json ? report::why_json(inquiry) + "\n" : report::why_text(inquiry);
}

struct Lapse {
    Tick tick = 0;
    ActorId who;
};

/// The event's latest lapse after tick `after` and up to tick `by`. If `who` is set, it must have the first
/// role.
std::optional<Lapse> last_lapse(const Replay& replay, StoryEventId event, ActorId who, Tick after, Tick by) {
    std::optional<Lapse> last;
    for (World world = replay.world_at(after); world.tick() < by;) {
        world.step(replay.commands_of(world.tick() + 1));
        for (const Event& raised : world.events()) {
            const auto* const lapsed = std::get_if<StoryEventLapsed>(&raised);
            if (lapsed != nullptr && lapsed->event == event && (!who || lapsed->roles[0] == who)) {
                last = {world.tick(), lapsed->roles[0]};
            }
        }
    }
    return last;
}

Answer about_an_event(const WhyRequest& request, const Replay& replay, World world, const std::string& name,
                      ActorId who) {
    const auto event = event_named(replay.room(), name);
    if (!event) return fault_of(request.replay, event.error());
    Account now = world.why(*event, who);
    if (const auto sound = verify(request, replay, now.tick.value_or(world.tick())); !sound) {
        return failure(sound.error());
    }
    const bool was_theirs = !who || (!now.roles.empty() && now.roles.front().second == who);
    const std::optional<Account> as_made = was_theirs ? replay.why(*event, world.tick()) : std::nullopt;
    const auto lapse = last_lapse(replay, *event, who, as_made ? now.tick.value_or(0) : 0, world.tick());
    if (lapse && !now.due) now = world.why(*event, lapse->who);
    const report::StoryInquiry inquiry{std::move(world), as_made.value_or(std::move(now)),
                                       as_made.has_value(),
                                       lapse ? std::optional(lapse->tick) : std::nullopt};
    return request.json ? report::account_json(inquiry) + "\n" : report::account_text(inquiry);
}

Answer about_a_part(const WhyRequest& request, const Replay& replay, const World& world,
                    const std::string& name) {
    const auto part = part_named(replay.room(), name);
    if (!part) return fault_of(request.replay, part.error());
    if (const auto sound = verify(request, replay, world.tick()); !sound) return failure(sound.error());
    return request.json ? report::why_part_json(world, *part) + "\n" : report::why_part_text(world, *part);
}

Answer about_a_job(const WhyRequest& request, const Replay& replay, const World& world,
                   const std::string& name) {
    const auto offer = offer_named(replay.room().cast(), name);
    if (!offer) return fault_of(request.replay, offer.error());
    if (const auto sound = verify(request, replay, world.tick()); !sound) return failure(sound.error());
    return request.json ? report::why_job_json(world, *offer) + "\n" : report::why_job_text(world, *offer);
}

Answer about_a_cell(const WhyRequest& request, const Replay& replay, const std::vector<int>& position,
                    Tick tick) {
    // Causes are not saved, so they are known only for what has been played from the start.
    World world = replay.world_at(replay.first_tick());
    while (world.tick() < tick) world.step(replay.commands_of(world.tick() + 1));
    const std::optional<CellView> view = world.cells();
    if (!view) return fault_of(request.replay, "this world has no [cells]");
    const CellView& cells = *view;
    const Cell cell{position.front(), position.back()};
    const CellRect all = cells.bounds();
    if (cell.x < 0 || cell.x >= all.width || cell.y < 0 || cell.y >= all.height) {
        return fault_of(request.replay,
                        fmt::format("the cells run from 0,0 to {},{}", all.width - 1, all.height - 1));
    }
    if (const auto sound = verify(request, replay, tick); !sound) return failure(sound.error());
    return request.json ? report::why_cell_json(cells, cell, tick) + "\n"
                        : report::why_cell_text(cells, cell, tick);
}

Answer answer_to(const WhyRequest& request, const Replay& replay, World world, ActorId who) {
    if (request.job) return about_a_job(request, replay, world, *request.job);
    if (!request.cell.empty()) return about_a_cell(request, replay, request.cell, world.tick());
    if (request.part) return about_a_part(request, replay, world, *request.part);
    return request.event ? about_an_event(request, replay, std::move(world), *request.event, who)
                         : about_a_choice(request, replay, std::move(world), who);
}

/// For a replay from an earlier version, a tick up to `tick` that this version plays differently.
std::optional<Tick> departure_by(const Replay& replay, const World& world, Tick tick) {
    const auto divergence = replay.is_from_earlier_version() ? replay.verify() : std::nullopt;
    if (!divergence || (divergence->tick > tick && world.tick() == tick)) return std::nullopt;
    return divergence->tick;
}

}  // namespace

ExitStatus why_command(const WhyRequest& request, const Console& console) {
    const auto refuse = [&](const std::string& message, ExitStatus status = ExitStatus::bad_input) {
        console.show(fault_of(request.replay, message).value());
        return status;
    };
    if (!request.who && !request.event && !request.part && !request.job && request.cell.empty()) {
        return refuse(
            "ask about a character with --who, an event with --event, a job with --job, a part of a "
            "factory with --part, or a cell with --cell");
    }
    const auto replay = read_replay(request.replay, request.tick);
    if (!console.accepts(replay)) return ExitStatus::bad_input;

    const Tick tick = request.tick.value_or(replay->last_tick());
    World world = replay->world_at(tick);
    const auto who = request.who ? character_named(world, *request.who) : ActorId{};
    if (!who) return refuse(who.error());
    if (const std::optional<Tick> departure = departure_by(*replay, world, tick)) {
        return refuse(fmt::format("an earlier version of Steelyard made this replay, and this one plays it "
                                  "differently from tick {}, so it cannot give the reasons at tick {}",
                                  *departure, tick),
                      ExitStatus::undecided);
    }
    const Answer answer = answer_to(request, *replay, std::move(world), *who);
    if (!console.accepts(answer)) return ExitStatus::bad_input;
    if (replay->is_from_earlier_version()) {
        console.err
            << content::printable(request.replay) +
                   ": note: an earlier version of Steelyard made this replay. It plays the same up to "
                   "here, but the reasons are this version's\n";
    }
    console.out << *answer;
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
