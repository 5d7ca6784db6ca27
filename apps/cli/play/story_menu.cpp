#include "cli/play/story_menu.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/text.hpp"
#include "report/life/words.hpp"
#include "report/sketch.hpp"
#include "report/story/story_report.hpp"
#include "report/wording.hpp"
#include "world/systems/story/queries.hpp"

namespace steelyard::cli {
namespace {

/// Says which meters an option would move, but not which way.
std::string stakes_of(const World& world, StoryEventId option) {
    const story::StoryDefinition& story = RoomData::of(world.room()).story;
    std::vector<std::string_view> names;
    for (const story::Meter& meter : story.meters) {
        const auto moves_it = [&](const Effect& effect) {
            return effect.target.kind == make_term(TermKind::var).kind && effect.target.first == meter.var;
        };
        if (std::ranges::any_of(story.events[option].effects, moves_it)) {
            names.push_back(world.room().name_of(VarId{meter.var}));
        }
    }
    return names.empty() ? "" : fmt::format("  [{}]", fmt::join(names, ", "));
}

/// In a story with one place, how the characters are; otherwise, who is with the player.
std::string company_text(const World& world) {
    const Room& room = world.room();
    const bool has_places = std::ranges::distance(room.places()) > 1;
    std::vector<std::string> company;
    for (const ActorId actor : world.actors()) {
        if (!world.template_of(actor) || world.is_gone(actor) || world.place_of(actor) != world.place_of()) {
            continue;
        }
        const std::string name = content::printable(world.called(actor));
        const std::string needs = report::needs_text(world, actor);
        if (has_places || !needs.empty()) {
            company.push_back(has_places ? name : fmt::format("{}: {}", name, needs));
        }
    }
    if (!has_places) return report::first_lines(company, "");
    return report::wrapped(
               content::printable(fmt::format("You are at the {}{}{}.", room.name_of(world.place_of()),
                                              company.empty() ? "" : ", with ", fmt::join(company, ", ")))) +
           "\n";
}

}  // namespace

StoryMenu::StoryMenu(const World& world) {
    const Room& room = world.room();
    text = fmt::format("-- {} --\n{}{}", report::time_of(world, world.tick()), report::meters_text(world),
                       company_text(world));
    if (const auto carried = report::things_in(world, Spot::with(the_player), false); !carried.empty()) {
        text += fmt::format("You carry {}.\n", fmt::join(carried, ", "));
    }
    const auto offer = [&](const Command& command, const std::string& label) {
        commands.push_back(command);
        text += fmt::format("{:3}  {}\n", commands.size(), content::printable(label));
    };
    for (const Prompt& prompt : world.prompts()) {
        if (prompt.event) {
            text += report::wrapped(
                        report::passage(prompt.text) +
                        (prompt.deadline ? " (By " + report::time_of(world, *prompt.deadline) + ".)" : "")) +
                    "\n";
        }
        must_choose = must_choose || (prompt.event && !prompt.deadline);
        for (const auto& [option, label, is_open] : prompt.options) {
            if (is_open) offer(Command::choose(option, prompt.roles[0]), label + stakes_of(world, option));
        }
        if (must_choose) return;
    }
    for (const Command& command : world.options()) {
        if (command.verb <= Command::Verb::act && world.preview(command).ok) {
            offer(command, to_string(room, command));
        }
    }
}

}  // namespace steelyard::cli
