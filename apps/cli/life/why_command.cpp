#include <ostream>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/life/names.hpp"
#include "cli/stored_files.hpp"
#include "report/life/simulation.hpp"

namespace steelyard::cli {
namespace {

Result<report::Inquiry, Diagnostics> inquire(const WhyRequest& request) {
    const auto replay = read_replay(request.replay, request.tick);
    if (!replay) return failure(replay.error());
    const auto who = character_named(replay->room(), request.who);
    if (!who) return fault_of(request.replay, who.error());
    const auto why_not = request.why_not ? offer_named(replay->room().cast(), *request.why_not) : OfferId{};
    if (!why_not) return fault_of(request.replay, why_not.error());

    const Tick tick = request.tick.value_or(replay->last_tick());
    World world = replay->world_at(tick);
    // Reasons for a decision that was not the one recorded would only mislead.
    if (const auto divergence =
            replay->verify_at(std::max(replay->first_tick(), world.task(*who).chosen_at))) {
        return fault_of(request.replay, fmt::format("this replay diverges at tick {}; see 'steelyard replay'",
                                                    divergence->tick));
    }
    const std::optional<Choice> as_made = replay->why(*who, tick, *why_not);
    Choice choice = as_made ? *as_made : world.why(*who, *why_not);
    return report::Inquiry{std::move(world), std::move(choice), as_made.has_value(), *why_not};
}

}  // namespace

ExitStatus why_command(const WhyRequest& request, const Console& console) {
    const auto inquiry = inquire(request);
    if (!console.accepts(inquiry)) return ExitStatus::bad_input;
    console.out << (request.json ? report::why_json(*inquiry) + "\n" : report::why_text(*inquiry));
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
