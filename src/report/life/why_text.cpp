#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "content/text.hpp"
#include "minds/definition.hpp"
#include "report/life/simulation.hpp"
#include "report/life/words.hpp"
#include "report/wording.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

using Standing = Candidate::Standing;

std::string motives_text(const std::vector<Candidate::Motive>& motives, std::string_view indent,
                         std::string_view label = {}) {
    std::string text;
    for (const auto& [name, reason, worth] : motives) {
        text += fmt::format(
            "{}{} {} {}{}\n", indent, worth < 0 ? '-' : '+', std::abs(worth), label,
            reason.empty() ? "for " + name : fmt::format("as {} ({})", content::printable(reason), name));
    }
    return text;
}

std::string experience_text(const Candidate& candidate) {
    constexpr Fraction whole{Fraction::parts_in_one};
    std::string text;
    if (candidate.freshness < whole) {
        text += fmt::format("      \u00D7 {} % for having done so of late\n", percent(candidate.freshness));
    }
    if (candidate.trust < whole) {
        text += fmt::format("      \u00D7 {} % for how it has paid off before\n", percent(candidate.trust));
    }
    text += motives_text(candidate.desires, "      ", "on looking ahead, ");
    if (candidate.answer.empty()) return text;
    std::int64_t sum = 0;
    for (const Candidate::Motive& motive : candidate.answer) sum += motive.points;
    return fmt::format("{}      The answer is {}:\n{}", text, sum >= 0 ? "yes" : "no",
                       motives_text(candidate.answer, "        "));
}

std::string memories_text(const World& world, ActorId actor) {
    const Room& room = world.room();
    std::vector<std::string> lines;
    for (const Recollection& memory : world.recall(actor)) {
        const std::string plain = room.cast().name_of(memory.memory) +
                                  (memory.about ? " (" + name_of(room, memory.about) + ")" : "");
        lines.push_back(fmt::format(
            "{}: {} % fresh, importance {}{}", memory.text.empty() ? plain : memory.text, memory.recency,
            memory.importance, memory.source ? ", told by " + name_of(room, memory.source) : ""));
    }
    return lines.empty() ? ""
                         : fmt::format("{} remembers:\n{}", name_of(room, actor), first_lines(lines, "  "));
}

std::string reason_in_choice(const Room& room, const Choice& choice, const Candidate& candidate) {
    const auto is_chosen_as_urgent = [&](const Candidate& one) {
        return one.standing == Standing::chosen && one.is_urgent && one.score <= choice.bar;
    };
    if (is_chosen_as_urgent(candidate)) return "chosen: a need at its worst breaks off a long task";
    if (candidate.standing == Standing::outscored) {
        const bool was_in_hand = !candidate.is_urgent && candidate.score <= choice.bar;
        if (was_in_hand && std::ranges::any_of(choice.candidates, is_chosen_as_urgent)) {
            return "it was the task in hand, and was broken off";
        }
        return was_in_hand ? "it was the task in hand, and another beat the bar"
                           : fmt::format("it is not within {} % of the best", percent(choice.spread));
    }
    if (candidate.standing == Standing::slight && candidate.considered.parts == 0) {
        return "a consideration is 0";
    }
    return reason_for(room.cast(), candidate.offer, candidate.standing);
}

std::string terms_of(const Cast& cast, const Candidate& candidate) {
    std::string text;
    for (const auto& [need, level, change, relief, weight] : candidate.gains) {
        const std::int64_t worth = relief.parts * weight.parts / Fraction::parts_in_one;
        const char sign = worth < 0 ? '-' : '+';
        const Fraction after{std::clamp<std::int64_t>(level.parts + change.parts, 0, Fraction::parts_in_one)};
        text += fmt::format("      {} {} for {}: from {} to {} is worth {} on its curve, weighted {} %\n",
                            sign, percent({std::abs(worth)}), cast.name_of(need), percent(level),
                            percent(after), percent(relief), percent(weight));
    }
    if (const StatId work = CastData::of(cast).offers[candidate.offer].work) {
        text += fmt::format("      + {} for the priority of {}\n", percent(candidate.priority),
                            cast.name_of(work));
    }
    text += motives_text(candidate.influences, "      ");
    if (candidate.object || candidate.walking > 0) {
        text += fmt::format(
            "      \u00D7 {} % for {} of walking{}\n", percent(candidate.nearness),
            counted(candidate.walking, "tick"),
            candidate.queueing > 0 ? fmt::format(" and {} in the queue", candidate.queueing) : "");
    }
    for (const auto& [name, value, factor] : candidate.considerations) {
        text += fmt::format("      \u00D7 {} % for {}, which is {}\n", percent(factor), name, percent(value));
    }
    return text + experience_text(candidate);
}

std::string candidate_text(const Room& room, const Choice& choice, const Candidate& candidate) {
    const std::string head =
        fmt::format("  {} {}", candidate.standing == Standing::chosen ? '*' : '-',
                    errand_text(room, candidate.offer, candidate.object, candidate.other));
    const std::string reason = reason_in_choice(room, choice, candidate);
    if (candidate.is_ruled_out()) return fmt::format("{}: ruled out: {}\n", head, reason);
    return fmt::format("{}: score {}, chance {} %: {}\n{}", head, percent(candidate.score),
                       percent(candidate.chance), reason, terms_of(room.cast(), candidate));
}

}  // namespace

std::string why_text(const Inquiry& inquiry) {
    const auto& [world, choice, is_as_made, why_not] = inquiry;
    const Room& room = world.room();
    const std::string name = actor_text(world, choice.actor);
    if (world.is_gone(choice.actor)) {
        return fmt::format("At tick {} {} has gone, and decides nothing.\n", world.tick(), name);
    }
    std::string text =
        fmt::format("At tick {} ({}) {} is {}, with {}.\n", world.tick(), time_of(world, world.tick()), name,
                    task_text(room, world.task(choice.actor)), needs_text(world, choice.actor));
    const Tick chosen_at = world.task(choice.actor).chosen_at;
    if (world.task(choice.actor).is_ordered) {
        text += fmt::format(
            "That was ordered, and begun at tick {}. This is how a decision of {}'s own would go.", chosen_at,
            name);
    } else if (!is_as_made) {
        text += fmt::format("The replay holds no decision of {}'s by then. This is how one would go.", name);
    } else if (choice.tick > chosen_at) {
        text += fmt::format("That was decided at tick {}, and last reconsidered at tick {}.", chosen_at,
                            choice.tick);
    } else {
        text += fmt::format("That was decided at tick {}.", choice.tick);
    }
    if (choice.bar) text += fmt::format(" The task in hand set a bar of {}.", percent(*choice.bar));
    if (std::ranges::count(choice.candidates, Standing::chosen, &Candidate::standing) == 0) {
        text += choice.candidates.empty() ? " No offer in range would gain as much as the threshold."
                                          : " Nothing was worth doing.";
    }
    text += "\n";
    for (const Candidate& candidate : choice.candidates) {
        if (inquiry.shows(candidate)) text += candidate_text(room, choice, candidate);
    }
    return text + memories_text(world, choice.actor);
}

}  // namespace steelyard::report
