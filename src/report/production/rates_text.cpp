#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "report/production/production_report.hpp"
#include "report/soak/measures.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

using economy::Chain;

/// With up to two decimals, as in "7.5", or three significant digits if it is smaller than 1.
std::string quotient_text(std::int64_t dividend, std::int64_t divisor) {
    const double quotient = static_cast<double>(dividend) / static_cast<double>(divisor);
    if (quotient < 1) return fmt::format("{:.3g}", quotient);
    std::string text = fmt::format("{:.2f}", quotient);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

class ChainWriter {
public:
    ChainWriter(const Room& room, const Chain& chain) : room_(room), chain_(chain) {}

    [[nodiscard]] std::string text() const {
        const std::vector<economy::PartLoad> bottlenecks = chain_.bottlenecks();
        std::string text = "The chain of " + room_.name_of(chain_.parts.front().part);
        if (!chain_.is_steady) {
            text += fmt::format(" has not settled. In every 60 ticks from {} to {}, on average:\n",
                                grouped(chain_.since), grouped(chain_.since + chain_.ticks));
        } else if (bottlenecks.empty()) {
            text += fmt::format(" has stopped by tick {}.\n", grouped(chain_.since));
        } else {
            text += fmt::format(" is steady by tick {}. In every 60 ticks:\n", grouped(chain_.since));
        }
        text += flows("takes", chain_.inputs, "from") + flows("gives", chain_.outputs, "to");
        if (!bottlenecks.empty()) {
            const auto names =
                texts_of(bottlenecks, [this](const auto& load) { return room_.name_of(load.part); });
            const Fraction busy = bottlenecks.front().busy;
            text += fmt::format("  {}: {}, at {} %\n",
                                busy.parts == Fraction::parts_in_one ? "bottleneck" : "busiest",
                                some_of(names), percent(busy));
        }
        if (!chain_.idle.empty() && !bottlenecks.empty()) {
            text += fmt::format(
                "  idle: {}\n",
                some_of(texts_of(chain_.idle, [this](PartId part) { return room_.name_of(part); })));
        }
        if (!chain_.stops.empty() && !chain_.endless.empty()) {
            const auto supplies = texts_of(chain_.endless, [this](const economy::Flow& supply) {
                return room_.name_of(supply.thing) + " on " + room_.name_of(supply.place);
            });
            text += fmt::format("  taken to be endless: {}\n", some_of(supplies));
        }
        text += recipes_table();
        for (const std::vector<PartView>& stop : chain_.stops) {
            text += fmt::format("\n  stopped: {}\n", fmt::join(sentences_on_parts(room_, stop), "\n    "));
        }
        return text;
    }

private:
    [[nodiscard]] std::string in_60_ticks(Count count) const {
        return quotient_text(60 * count, chain_.ticks);
    }

    [[nodiscard]] std::string flows(std::string_view verb, const std::vector<economy::Flow>& all,
                                    std::string_view preposition) const {
        std::string text;
        for (const auto& [place, thing, count] : all) {
            text += fmt::format("  {} {} {} {} {}\n", verb, in_60_ticks(count), room_.name_of(thing),
                                preposition, room_.name_of(place));
        }
        return text;
    }

    [[nodiscard]] std::string recipes_table() const {
        constexpr Tick largest_ratio = 50;
        if (std::ranges::none_of(chain_.recipes, &economy::RecipeLoad::batches)) return {};
        std::size_t width = std::string_view("Recipe").size();
        Tick unit = 0;
        for (const economy::RecipeLoad& load : chain_.recipes) {
            width = std::max(width, room_.name_of(load.recipe).size());
            unit = std::gcd(unit, load.busy);
        }
        const bool has_ratios =
            chain_.is_steady && std::ranges::all_of(chain_.recipes, [&](const auto& load) {
                return load.busy / unit <= largest_ratio;
            });
        std::string text = fmt::format("\n  {:{}}  Batches  Machines  Needed{}\n", "Recipe", width,
                                       has_ratios ? "  Ratio" : "");
        for (const auto& [recipe, batches, busy, machines] : chain_.recipes) {
            text += fmt::format("  {:{}}  {:>7}  {:>8}  {:>6}{}\n", room_.name_of(recipe), width,
                                in_60_ticks(batches), machines, quotient_text(busy, chain_.ticks),
                                has_ratios ? fmt::format("  {:>5}", busy / unit) : "");
        }
        return text;
    }

    const Room& room_;
    const Chain& chain_;
};

std::string unmade_text(const Room& room, const economy::UnmadeThing& unmade) {
    std::string cause = "there is none at the start, and no recipe or action gives it";
    if (unmade.action) {
        cause = unmade.lacks
                    ? fmt::format("{} needs {}", room.name_of(unmade.action), room.name_of(unmade.lacks))
                    : "no machine and no kind of object makes " + room.name_of(unmade.action);
    }
    return fmt::format("unmade: Nothing can make {}: {}.\n", room.name_of(unmade.thing), cause);
}

std::string loop_text(const Room& room, const economy::GainfulLoop& loop) {
    const auto steps = texts_of(loop.times, [&](const auto& step) {
        return fmt::format("{} × {}", grouped(step.second), room.name_of(step.first));
    });
    auto gains = texts_of(loop.things, [&](const ThingCount& some) {
        return grouped(some.count) + " " + room.name_of(some.thing);
    });
    for (const auto& [var, amount] : loop.money) gains.push_back(grouped(amount) + " " + room.name_of(var));
    return fmt::format("loop: {} makes {} from nothing.\n", fmt::join(steps, " + "),
                       fmt::join(gains, " and "));
}

}  // namespace

std::string verdict_of(const economy::Rates& rates) {
    if (rates.faults() > 0) return counted(rates.faults(), "fault");
    return rates.is_decided() ? "ok" : "undecided";
}

std::string rates_text(const economy::Rates& rates) {
    const Room& room = rates.room;
    std::string text = fmt::format("{}: {}\n", content::printable(room.name()), verdict_of(rates));
    for (const Chain& chain : rates.chains) text += "\n" + ChainWriter(room, chain).text();
    std::string findings;
    for (const economy::UnmadeThing& unmade : rates.unmade) findings += unmade_text(room, unmade);
    for (const economy::GainfulLoop& loop : rates.loops.loops) findings += loop_text(room, loop);
    for (const auto& [action, var] : rates.loops.unpaid) {
        findings += fmt::format(
            "unpaid: {} takes {}, but its `if` does not ask for any, so it is free once that runs out.\n",
            room.name_of(action), room.name_of(var));
    }
    for (const ActionId action : rates.loops.unjudged) {
        findings += fmt::format(
            "undecided: {} changes a var by no fixed amount, or in a script, so it could be part of a "
            "loop.\n",
            room.name_of(action));
    }
    if (!rates.loops.is_complete) {
        findings += rates.loops.has_overflowed
                        ? "undecided: The search for loops needs numbers past 64 bits. Try smaller counts.\n"
                        : "undecided: The search for loops ran out of moves. Try a larger --max-moves.\n";
    }
    if (!std::ranges::all_of(rates.chains, &Chain::is_steady)) {
        findings += "undecided: A chain has not settled. Try a larger --max-moves.\n";
    }
    return findings.empty() ? text : text + "\n" + findings;
}

}  // namespace steelyard::report
