// What `why --event` prints.

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "report/json.hpp"
#include "report/life/words.hpp"
#include "report/story/story_report.hpp"
#include "report/wording.hpp"
#include "story/accounts.hpp"
#include "world/roster_names.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::report {
namespace {

using EventStanding = Account::Standing;

StoryEventId awaited_search(const StoryInquiry& inquiry) {
    return search_awaited_by(WorldStoryQueries(WorldState::of(inquiry.world)).view(), inquiry.account.event);
}

std::string check_text(const Account::Condition& condition) {
    const auto readings = texts_of(
        condition.values, [](const auto& term) { return fmt::format("{} is {}", term.first, term.second); });
    return printable_line(fmt::format("      {} `{}`{}{}",
                                      condition.holds ? "true: " : "false:", condition.expression,
                                      readings.empty() ? "" : ": ", fmt::join(readings, ", ")));
}

std::string verdict_text(const StoryInquiry& inquiry, const Account::Verdict& verdict) {
    const Account& account = inquiry.account;
    const auto is_it = [&](const Account::Link& link) {
        return link.event == verdict.event && link.tick == account.tick;
    };
    const bool happened =
        inquiry.is_as_made && (verdict.event == account.event || std::ranges::any_of(account.chain, is_it));
    std::string text = fmt::format("  {} {}: {}", happened ? '*' : '-',
                                   inquiry.world.room().name_of(verdict.event), reason_for(verdict.standing));
    if (verdict.standing == EventStanding::fits && verdict.weight != 1) {
        text += fmt::format(", with weight {}", verdict.weight);
    }
    if (verdict.standing == EventStanding::fits && inquiry.is_as_made && !happened) {
        text += "; another was picked";
    }
    text += "\n";
    for (const Account::Condition& condition : verdict.conditions) text += check_text(condition);
    return text;
}

/// As in ", with ada as heir", or nothing.
std::string roles_text(const Room& room, const Account::Roles& roles) {
    std::string text;
    for (const auto& [role, actor] : roles) {
        text += fmt::format("{} {} as {}", text.empty() ? ", with" : " and",
                            actor ? name_of(room, actor) : "nobody", content::printable(role));
    }
    return text;
}

std::string tick_text(const World& world, Tick tick) {
    return fmt::format("tick {} ({})", tick,
                       tick < world.calendar_start() ? "before the restart" : time_of(world, tick));
}

std::string absence_text(const World& world, StoryEventId event) {
    const Tick restart = world.calendar_start();
    return fmt::format("{} has not happened {}by tick {}.\n", world.room().name_of(event),
                       restart > 0 ? fmt::format("since the restart at tick {}, ", restart) : "",
                       world.tick());
}

std::string history_text(const World& world, const Account& account, Tick tick) {
    const Room& room = world.room();
    std::string text = fmt::format("{} last happened at {}{}. What led to it:\n", room.name_of(account.event),
                                   tick_text(world, tick), roles_text(room, account.roles));
    if (account.is_chain_cut) text += "  ... (the earlier links are not kept)\n";
    for (const auto& [hook, event, when] : account.chain) {
        text += fmt::format("{:>8}  {}  {}\n", when, time_of(world, when),
                            hook ? "the hook " + room.name_of(hook) : room.name_of(event));
    }
    return text;
}

Json roles_json(const Room& room, const Account::Roles& roles) {
    Json object = Json::object();
    for (const auto& [role, actor] : roles) object[role] = name_or_null(room, actor);
    return object;
}

Json verdict_json(const Room& room, const Account::Verdict& verdict) {
    const auto condition_json = [](const Account::Condition& condition) {
        Json values = Json::object();
        for (const auto& [term, value] : condition.values) values[term] = value;
        return Json{{"expression", condition.expression}, {"holds", condition.holds}, {"values", values}};
    };
    return {{"event", room.name_of(verdict.event)},
            {"standing", to_string(verdict.standing)},
            {"weight", verdict.weight},
            {"roles", roles_json(room, verdict.roles)},
            {"conditions", array_of(verdict.conditions, condition_json)}};
}

}  // namespace

std::string_view reason_for(Account::Standing standing) {
    switch (standing) {
        case EventStanding::fits: return "it fits";
        case EventStanding::spent: return "it happens once, and has";
        case EventStanding::cooling: return "its cooldown is not over";
        case EventStanding::gone: return "one of its characters has gone, or there are too few";
        case EventStanding::waiting: return "it waits for the player already";
        case EventStanding::unlucky: return "its chance did not come up";
        case EventStanding::uncast: return "nobody fits one of its roles";
        case EventStanding::condition: return "a condition is false";
        case EventStanding::weightless: return "it has no weight";
        case EventStanding::unobtainable: return "the player could not bring what it asks for in time";
        case EventStanding::empty_handed: return "the player is not beside the asker with what was asked for";
        case EventStanding::searching: return "the search for its roles is a long one, and is not finished";
    }
    return {};
}

std::string account_text(const StoryInquiry& inquiry) {
    const auto& [world, account, is_as_made, lapsed] = inquiry;
    const Room& room = world.room();
    std::string text =
        account.tick ? history_text(world, account, *account.tick) : absence_text(world, account.event);
    std::string since;
    if (lapsed) since += fmt::format("It lapsed at {}.\n", tick_text(world, *lapsed));
    if (account.due) since += fmt::format("It is pending, and due at {}.\n", tick_text(world, *account.due));
    if (const StoryEventId awaited = awaited_search(inquiry)) {
        since += fmt::format("It waits for the long search for the roles of {}.\n", room.name_of(awaited));
    }
    text += is_as_made ? "As it was judged then:\n"
                       : fmt::format("{}As it would be judged at tick {}{}:\n", since, world.tick(),
                                     roles_text(room, account.verdicts.front().roles));
    for (const Account::Verdict& verdict : account.verdicts) text += verdict_text(inquiry, verdict);
    return is_as_made ? text + since : text;
}

std::string account_json(const StoryInquiry& inquiry) {
    const Account& account = inquiry.account;
    const Room& room = inquiry.world.room();
    const auto link_json = [&](const Account::Link& link) {
        return Json{{"hook", name_or_null(room, link.hook)},
                    {"event", name_or_null(room, link.event)},
                    {"tick", link.tick}};
    };
    return on_one_line({{"event", room.name_of(account.event)},
                        {"tick", inquiry.world.tick()},
                        {"fired_at", or_null(account.tick)},
                        {"judged_at", inquiry.is_as_made ? account.tick.value_or(0) : inquiry.world.tick()},
                        {"lapsed_at", or_null(inquiry.lapsed)},
                        {"due_at", or_null(account.due)},
                        {"waits_for", name_or_null(room, awaited_search(inquiry))},
                        {"roles", roles_json(room, account.roles)},
                        {"chain", array_of(account.chain, link_json)},
                        {"chain_is_cut", account.is_chain_cut},
                        {"verdicts", array_of(account.verdicts, [&](const auto& verdict) {
                             return verdict_json(room, verdict);
                         })}});
}

}  // namespace steelyard::report
