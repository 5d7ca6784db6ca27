#include "report/scene.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "check/review/scale_uses.hpp"
#include "content/text.hpp"
#include "report/doors.hpp"
#include "report/life/words.hpp"
#include "report/sentences.hpp"
#include "report/sketch.hpp"
#include "report/story/story_report.hpp"
#include "world/room_data.hpp"
#include "world/roster_names.hpp"

namespace steelyard::report {
namespace {

/// "Label: a, b", or nothing if there are no items.
std::string list_line(std::string_view label, const std::vector<std::string>& items) {
    return items.empty() ? "" : fmt::format("{}: {}\n", label, fmt::join(items, ", "));
}

std::string things_text(const World& world, Spot spot) {
    const std::vector<std::string> items = things_in(world, spot, false);
    return items.empty() ? "nothing" : fmt::format("{}", fmt::join(items, ", "));
}

/// Whether the actor's load would give a secret weight away.
bool carries_a_secret(const World& world, ActorId actor) {
    return std::ranges::any_of(world.piles(Spot::with(actor)), [&](const Pile& pile) {
        return RoomData::of(world.room()).secret_of(pile.thing) != nullptr;
    });
}

std::string shown_load(const World& world, ActorId actor) {
    return carries_a_secret(world, actor) ? "?" : std::to_string(world.load(actor));
}

/// How a readout's two numbers must compare.
std::string demand_of(const Scale& scale) {
    const ScaleRule& rule = scale.rule;
    if (rule.kind == ScaleRule::Kind::balance) {
        if (rule.min_total <= 1) return "must be level";
        return fmt::format("must be level and total {} or more",
                           scale.hides_weights ? "?" : std::to_string(rule.min_total));
    }
    if (rule.band.high == no_limit) return "or more";
    return rule.band.low == rule.band.high ? "exactly" : "in that range";
}

std::string scale_line(const World& world, ScaleId id, bool is_only_read) {
    const Room& room = world.room();
    const Scale& scale = room.scale(id);
    const Readout readout = world.readout(id);
    const auto shares = texts_of(readout.shares, [&](const Readout::Share& share) {
        const std::string holder = share.actor ? name_of(room, share.actor) : "cells";
        return fmt::format("{} {}", share.thing ? room.name_of(share.thing) : holder,
                           share.is_hidden ? "?" : std::to_string(share.weight));
    });
    std::string state =
        fmt::format("{} {}, {}", readout.text, scale.readings.empty() ? demand_of(scale) : "when weighed",
                    readout.is_on ? "ON" : "off");
    if (is_only_read) {
        state = "reads " +
                (readout.text.find('?') != std::string::npos ? "?" : std::to_string(readout.load.reading()));
    }
    return fmt::format("Scale {} ({}{}): {}{}{}\n", scale.name, room.name_of(scale.pan),
                       scale.right_pan ? " against " + room.name_of(scale.right_pan) : "", state,
                       shares.empty() ? "" : "  <- ", fmt::join(shares, ", "));
}

std::string others_text(const World& world, ActorId you) {
    const Room& room = world.room();
    std::vector<std::string> lines;
    std::vector<std::string> gone;
    for (const ActorId actor : world.actors()) {
        const std::string name = actor_text(world, actor);
        if (world.is_gone(actor)) {
            gone.push_back(name);
        } else if (world.template_of(actor)) {
            const std::string needs = needs_text(world, actor);
            lines.push_back(fmt::format("{} is at {}, {}{}", name, room.name_of(world.place_of(actor)),
                                        task_text(room, world.task(actor)),
                                        needs.empty() ? "" : " (" + needs + ")"));
        } else if (actor != you) {
            lines.push_back(fmt::format("{} is at {}, with load {}: {}", name,
                                        room.name_of(world.place_of(actor)), shown_load(world, actor),
                                        things_text(world, Spot::with(actor))));
        }
    }
    std::string text = first_lines(lines, "") + (gone.empty() ? "" : "Gone: " + listed(gone) + "\n");
    if (text.empty() || room.template_of(you)) return text;
    return fmt::format("You are {}, at {}\n", room.name_of(you), room.name_of(world.place_of(you))) + text;
}

std::string questions_text(const World& world) {
    const auto line_for = [&](const std::string& key) {
        const std::optional<std::string> answer = world.answer_to(key);
        return fmt::format("Question {}: {}", key, answer ? content::quote(*answer) : "no answer yet");
    };
    return first_lines(texts_of(world.questions(), line_for), "");
}

std::string legend_line(const Room& room, PlaceId place) {
    const auto& [unit, things] = room.legend_at(place);
    const auto entries = texts_of(things, [&](ThingId thing) {
        return fmt::format("{} = {}", room.name_of(thing), room.thing(thing).weight);
    });
    if (unit.empty()) return list_line("Legend", entries);
    const std::string heading = "Weights are in " + content::printable(unit);
    return entries.empty() ? heading + "\n" : list_line(heading, entries);
}

/// Lists the sources of the capacity. It is empty if there are no bonuses.
std::string capacity_line(const World& world, ActorId you) {
    std::vector<std::string> parts;
    for (const CapacityPart& part : world.capacity_parts(you)) {
        if (part.source == CapacityPart::Source::base) {
            parts.push_back(fmt::format("{} of your own", part.amount));
        } else if (part.amount != 0) {
            parts.push_back(fmt::format("{:+} from {}", part.amount, part.name));
        }
    }
    return parts.size() > 1 ? list_line("Capacity", parts) : "";
}

std::string carrying_text(const World& world, ActorId you) {
    const Room& room = world.room();
    const CarryRules carry = world.carry_rules(you);
    const std::string effects =
        fmt::format(": {}, speed {} %", to_string(world.burden(you)), percent(world.speed(you)));
    std::string text = fmt::format(
        "Load {} (capacity {}, limit {}){}\nCarrying: {}\n", shown_load(world, you), carry.capacity,
        hard_limit(carry), carries_a_secret(world, you) ? "" : effects, things_text(world, Spot::with(you)));
    for (const ContainerDefinition& container : RoomData::of(room).containers) {
        const auto contents = texts_of(world.contents(container.thing, you), [&](const Pile& pile) {
            return fmt::format("{} {}", pile.count, room.name_of(pile.thing));
        });
        text += list_line("In the " + room.name_of(container.thing), contents);
    }
    if (world.slots(you) != no_limit) {
        text += fmt::format("Slots: {} of {} in use\n", world.slots_used(you), world.slots(you));
    }
    text += capacity_line(world, you);
    return text + legend_line(room, world.place_of(you));
}

}  // namespace

std::string weight_text(const World& world, ThingId thing, bool shows_hidden) {
    return world.room().thing(thing).is_hidden && !shows_hidden ? "?"
                                                                : std::to_string(world.weight_of(thing));
}

std::string area_text(const World& world, ActorId you) {
    const RoomData& room = RoomData::of(world.room());
    std::string text = fmt::format("You are at {}.\n", room.places[world.place_of(you)].name);
    for (const PlaceId id : room.area_places[room.places[world.place_of(you)].area]) {
        const PlaceDefinition& place = room.places[id];
        text += world.is_pit(id) ? fmt::format("  {} is a pit\n", place.name)
                                 : fmt::format("  {}{}: {}\n", place.name, place.pan ? " (a pan)" : "",
                                               things_text(world, Spot::on(id)));
    }
    return text;
}

std::vector<std::string> goal_parts(const Room& room) {
    const RoomData& data = RoomData::of(room);
    std::vector<std::string> parts;
    if (data.goal.reach) {
        parts.push_back("reach " + data.sites[data.goal.reach].name +
                        (data.players() > 1 ? " (every player)" : ""));
    }
    if (data.goal.when) parts.push_back("make `" + data.goal.when->text + "` hold");
    if (data.goal.lose) parts.push_back("never let `" + data.goal.lose->text + "` hold");
    return texts_of(parts, content::printable);
}

std::string goal_text(const Room& room) {
    return list_line("Goal", goal_parts(room));
}

std::string mechanisms_text(const World& world, ActorId you) {
    const Room& room = world.room();
    std::string text;
    // In a zone, only what belongs to the room that the player is in.
    const std::string_view here = room.room_at(world.place_of(you));
    const auto is_here = [&](auto id) {
        return here.empty() || room.name_of(id).starts_with(std::string(here) + '.');
    };
    const Table<ScaleId, search::ScaleUse> uses = search::uses_of_scales(RoomData::of(room));
    for (const ScaleId scale : room.scales()) {
        text += is_here(scale) ? scale_line(world, scale, uses[scale].is_only_read) : "";
    }
    const std::map<DoorId, PlaceId> held = held_doorways(world);
    std::vector<std::string> doors;
    for (const DoorId door : room.doors()) {
        if (!is_here(door)) continue;
        const auto doorway = held.find(door);
        doors.push_back(
            doorway != held.end()
                ? fmt::format("{} open (held at {})", room.name_of(door), room.name_of(doorway->second))
                : room.name_of(door) + (world.is_open(door) ? " open" : " closed"));
    }
    std::set<VarId> of_weigh_ins;
    for (const ScaleDefinition& scale : RoomData::of(room).scales) of_weigh_ins.insert(scale.progress);
    std::vector<std::string> vars;
    for (const VarId var : room.vars()) {
        if (!is_here(var) || of_weigh_ins.contains(var)) continue;
        vars.push_back(fmt::format("{} = {}", room.name_of(var), world.value(var)));
    }
    return text + list_line("Doors", doors) + list_line("Vars", vars);
}

std::string status_text(const World& world, ActorId you) {
    return (world.room().template_of(you) ? "" : carrying_text(world, you)) + mechanisms_text(world, you) +
           others_text(world, you) + questions_text(world) + prompts_text(world, you);
}

std::string ending_text(const World& world) {
    if (world.status() == Status::playing) return "The room is not won yet.\n";
    return world.status() == Status::won ? "The room is won.\n" : "The room is lost.\n";
}

}  // namespace steelyard::report
