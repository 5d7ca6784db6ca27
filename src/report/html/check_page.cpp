#include <array>

#include <fmt/format.h>

#include "check/start.hpp"
#include "report/answers_text.hpp"
#include "report/finding.hpp"
#include "report/html/frame.hpp"
#include "report/html/picture.hpp"
#include "report/story/quest_text.hpp"
#include "report/strategy_text.hpp"
#include "report/trace_text.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

std::vector<Motion> motions_of(World world, const Command& command) {
    const PlaceId stand = world.place_of(command.actor);
    const bool is_map = world.room().is_map();
    world.apply(command);
    std::vector<Motion> motions;
    for (const Event& event : world.events()) {
        if (const auto* const walked = std::get_if<ActorMoved>(&event);
            walked != nullptr && command.verb != Command::Verb::push) {
            motions.push_back({walked->from, walked->to});
        }
        const auto* const moved = std::get_if<ThingsMoved>(&event);
        if (moved == nullptr) continue;
        const PlaceId from = moved->from.place ? moved->from.place : stand;
        // What falls into a pit goes nowhere, so the command says which pit.
        PlaceId to = moved->to.place ? moved->to.place : command.to.place;
        if (!to && is_map && command.to.direction) {
            to = RoomData::of(world.room()).places[from].toward(*command.to.direction);
        }
        motions.push_back({from, to ? to : stand});
    }
    return motions;
}

/// The start, the fatal move if there is one, and the end.
void add_panels(Element parent, const Room& room, const Trace& trace, bool ends_stuck) {
    const auto first_own = std::ranges::find_if_not(trace.commands, &Command::is_hosts);
    const Element panels = parent.add("div", {{"class", "panels"}});
    add_picture(add_figure(panels, "Start"),
                search::played(room, trace, static_cast<std::size_t>(first_own - trace.commands.begin())));
    if (trace.fatal) {
        const Command& fatal = trace.commands[*trace.fatal];
        const World before = search::played(room, trace, *trace.fatal);
        const std::string caption = (ends_stuck ? "Fatal move: " : "The move: ") + to_string(room, fatal);
        add_picture(add_figure(panels, caption), before, motions_of(before, fatal));
    }
    if (first_own != trace.commands.end()) {
        add_picture(add_figure(panels, "End"), search::played(room, trace));
    }
}

void add_steps(Element parent, const Room& room, const Trace& trace, bool ends_stuck = false) {
    if (trace.seed != Seed{}) parent.add("p").add_text(seed_text(trace));
    const Element list = parent.add("ol");
    for (const Step& step : steps_of(World(room, trace.seed), trace)) {
        (step.is_fatal ? list.add("li", {{"class", "fatal"}}) : list.add("li"))
            .add_text(step.line(ends_stuck));
    }
}

void add_finding(Element section, const CheckedRoom& checked, const Finding& finding) {
    constexpr std::array tones{"fault", "undecided", "warning", "note"};
    const Element article =
        section.add("article", {{"class", tones[static_cast<std::size_t>(finding.level)]}});
    const Element heading = article.add("h3");
    heading.add("span", {{"class", "badge"}})
        .add_text(finding.silence.empty() ? finding.rule : "warning " + finding.silence);
    add_sentence(heading, finding.headline.text_within(checked.file));
    if (finding.trace != nullptr) add_steps(article, checked.room, *finding.trace, finding.ends_stuck);
    if (finding.ends_stuck) article.add("p").add_text("From there:");
    const Element reasons = article.add("ul");
    for (const Remark& reason : finding.reasons) {
        add_sentence(reasons.add("li"), reason.text_within(checked.file));
    }
    if (finding.level != Finding::Level::note && is_worth_drawing(checked.room)) {
        add_panels(article, checked.room, finding.trace != nullptr ? *finding.trace : Trace{},
                   finding.ends_stuck);
    }
}

void add_room(Page& page, const CheckedRoom& checked) {
    const Room& room = checked.room;
    const CheckResult& result = checked.result;
    const std::string verdict(to_string(result.verdict()));
    const Element section =
        page.add_section("room",
                         {result.has_fault() ? "fault" : verdict, verdict, room.name(), checked.label(),
                          result.warnings.empty() ? "" : grouped(result.warnings.size())},
                         fmt::format("{}. {}", figures_text(result), start_text(room, result)));
    for (const Finding& finding : findings_of(checked)) add_finding(section, checked, finding);
    if (result.strategy) {
        const Element details = section.add("details");
        details.add("summary").add_text(strategy_heading(room));
        std::vector<Element> lists{details.add("ul")};
        for (const auto& [depth, text] : strategy_lines(room, *result.strategy)) {
            lists.erase(lists.begin() + static_cast<std::ptrdiff_t>(depth) + 1, lists.end());
            const Element item = lists.back().add("li");
            item.add_text(text);
            lists.push_back(item.add("ul"));
        }
    } else if (result.solution) {
        const Element details = section.add("details");
        details.add("summary").add_text(solution_heading(*result.solution));
        add_steps(details, room, *result.solution);
    }
    for (const auto& [summary, answers] : answers_text(room, result.scales)) {
        const Element details = section.add("details");
        details.add("summary").add_text(summary);
        const Element items = details.add("ul");
        for (const std::string& answer : answers) items.add("li").add_text(answer);
    }
}

}  // namespace

std::string check_html(const CheckedRooms& all) {
    std::vector<const CheckedRoom*> rooms(all.rooms.size());
    std::ranges::transform(all.rooms, rooms.begin(), [](const CheckedRoom& checked) { return &checked; });
    std::ranges::stable_sort(rooms, {}, [](const CheckedRoom* checked) {
        return std::tuple{!checked->result.has_fault(), checked->result.verdict(),
                          checked->result.warnings.empty()};
    });

    Page page("Steelyard check", summary_text(all), all.unread);
    if (rooms.size() > 1) page.add_index({"Verdict", "Room", "File", "Warnings"});
    for (const CheckedRoom* checked : rooms) add_room(page, *checked);
    return page.html();
}

}  // namespace steelyard::report
