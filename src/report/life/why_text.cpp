#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "minds/definition.hpp"
#include "report/life/simulation.hpp"
#include "report/life/words.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

using Standing = Candidate::Standing;

std::string points(Fraction fraction) {
    return (fraction.parts < 0 ? "-" : "") + percent({std::abs(fraction.parts)});
}

std::string ticks(Tick count) {
    return counted(static_cast<std::uint64_t>(count), "tick");
}

std::string reason_for(const Room& room, const Choice& choice, const Candidate& candidate) {
    const minds::Settings& settings = CastData::of(room.cast()).settings;
    switch (candidate.standing) {
        case Standing::chosen: return "chosen";
        case Standing::unlucky: return "it was in the draw, which went to another";
        case Standing::outscored:
            return choice.bar && candidate.score <= *choice.bar
                       ? "it was the task in hand, and another beat the bar"
                       : fmt::format("it is not within {} % of the best", percent(choice.spread));
        case Standing::committed: return "it does not beat the bar of the task in hand";
        case Standing::slight:
            return candidate.considered.parts == 0
                       ? "a consideration is 0"
                       : fmt::format("it scores less than the threshold of {}", settings.threshold);
        case Standing::unseen:
            return "it was not looked at: its needs were lacked or barely felt, or enough nearer objects "
                   "were found first";
        case Standing::absent: return "there is no object of its kind";
        case Standing::shunned:
            return fmt::format("the character failed there within the last {}", ticks(settings.memory));
        case Standing::sound: return "it is a repair, and the object is not broken";
        case Standing::full: return "others have claimed all of its slots and its queue";
        case Standing::condition: return "its 'if' does not hold";
        case Standing::no_route: return "the object, or a place in its script, is cut off or out of range";
        case Standing::not_there: return "its script handles things that are not there";
        case Standing::cannot_carry: return "its script takes more than the character can carry";
    }
    return {};
}

std::string terms_of(const Cast& cast, const Candidate& candidate) {
    std::string text;
    for (const auto& [need, level, change, relief, weight] : candidate.gains) {
        const std::int64_t worth = relief.parts * weight.parts / Fraction::parts_in_one;
        const char sign = worth < 0 ? '-' : '+';
        const Fraction after{std::clamp<std::int64_t>(level.parts + change.parts, 0, Fraction::parts_in_one)};
        text += fmt::format("      {} {} for {}: from {} to {} is worth {} on its curve, weighted {} %\n",
                            sign, points({std::abs(worth)}), cast.name_of(need), points(level), points(after),
                            points(relief), percent(weight));
    }
    text += fmt::format(
        "      \u00D7 {} % for {} of walking{}\n", percent(candidate.nearness), ticks(candidate.walking),
        candidate.queueing > 0 ? fmt::format(" and {} in the queue", candidate.queueing) : "");
    for (const auto& [name, value, factor] : candidate.considerations) {
        text += fmt::format("      \u00D7 {} % for {}, which is {}\n", percent(factor), name, percent(value));
    }
    return text;
}

std::string candidate_text(const Room& room, const Choice& choice, const Candidate& candidate) {
    const std::string head = fmt::format("  {} {}", candidate.standing == Standing::chosen ? '*' : '-',
                                         errand_text(room, candidate.offer, candidate.object));
    const std::string reason = reason_for(room, choice, candidate);
    if (candidate.is_ruled_out()) return fmt::format("{}: ruled out: {}\n", head, reason);
    return fmt::format("{}: score {}, chance {} %: {}\n{}", head, points(candidate.score),
                       percent(candidate.chance), reason, terms_of(room.cast(), candidate));
}

}  // namespace

std::string why_text(const Inquiry& inquiry) {
    const auto& [world, choice, is_as_made, why_not] = inquiry;
    const Room& room = world.room();
    const std::string& name = room.name_of(choice.actor);
    std::string text =
        fmt::format("At tick {} ({}) {} is {}, with {}.\n", world.tick(), time_of(room, world.tick()), name,
                    task_text(room, world.task(choice.actor)), needs_text(world, choice.actor));
    text += is_as_made ? fmt::format("That was decided at tick {}.", choice.tick)
                       : fmt::format(
                             "The replay holds no decision of {}'s by then. This is how one would go.", name);
    if (choice.bar) text += fmt::format(" The task in hand set a bar of {}.", points(*choice.bar));
    if (std::ranges::count(choice.candidates, Standing::chosen, &Candidate::standing) == 0) {
        text += choice.candidates.empty()
                    ? " No need that an object serves was felt as much as the threshold."
                    : " Nothing was worth doing.";
    }
    text += "\n";
    for (const Candidate& candidate : choice.candidates) {
        if (inquiry.shows(candidate)) text += candidate_text(room, choice, candidate);
    }
    return text;
}

}  // namespace steelyard::report
