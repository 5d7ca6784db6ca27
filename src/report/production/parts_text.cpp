#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/production/production_report.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

using Activity = PartView::Activity;

std::string other_end_of(const Room& room, const PartView& part) {
    if (part.cause) return room.name_of(part.cause);
    return part.place ? room.name_of(part.place) : "";
}

std::string activity_text(const Room& room, const PartView& part) {
    const std::string other = other_end_of(room, part);
    const std::string thing = part.thing ? room.name_of(part.thing) : "things";
    switch (part.activity) {
        case Activity::working:
            if (part.recipe) return fmt::format("is making {}", room.name_of(part.recipe));
            return "is working";
        case Activity::waiting:
            if (other.empty()) {
                return fmt::format("waits for {}, and nothing that leads to it has any", thing);
            }
            return fmt::format("waits for {} from {}{}", thing, other, part.place ? ", which has none" : "");
        case Activity::blocked:
            if (other.empty()) return fmt::format("is backed up with {}, which nothing takes from it", thing);
            return fmt::format("is backed up with {}, for {}", thing, other);
        case Activity::jammed: return fmt::format("is jammed by {}, which nothing at its end accepts", thing);
        case Activity::off: break;
    }
    return "is off, since its `if` is false";
}

std::string buffer_text(const Room& room, const std::vector<ThingCount>& held) {
    const auto counts = texts_of(
        held, [&](const ThingCount& some) { return grouped(some.count) + " " + room.name_of(some.thing); });
    return counts.empty() ? "none" : fmt::format("{}", fmt::join(counts, ", "));
}

}  // namespace

std::vector<std::string> sentences_on_parts(const Room& room, std::span<const PartView> explanation) {
    std::vector<std::string> sentences = texts_of(explanation, [&](const PartView& part) {
        return fmt::format("The {} {} {}.", to_string(part.kind), room.name_of(part.part),
                           activity_text(room, part));
    });
    if (explanation.back().cause) sentences.emplace_back("So they wait for each other.");
    return sentences;
}

std::string why_part_text(const World& world, PartId part) {
    const Room& room = world.room();
    const std::vector<PartView> explanation = world.why_part(part);
    std::string text = fmt::format("At tick {}:\n", world.tick());
    for (const std::string& sentence : sentences_on_parts(room, explanation)) text += "  " + sentence + "\n";
    if (const PartView& own = explanation.front(); own.kind == PartKind::machine) {
        text += fmt::format("\nBatches made: {}\nInputs: {}\nOutputs: {}\n", grouped(own.made),
                            buffer_text(room, own.inputs), buffer_text(room, own.outputs));
    }
    return text;
}

std::string machines_table(const World& world) {
    const Room& room = world.room();
    const auto& machines = RoomData::of(room).factory.machines;
    if (machines.empty()) return {};
    std::size_t width = std::string_view("Machine").size();
    std::vector<std::string> rows;
    for (const production::Machine& machine : machines) width = std::max(width, machine.name.size());
    for (const production::MachineId id : machines.ids()) {
        const PartView part = world.part(production::Layout::part_of(id));
        rows.push_back(fmt::format("{:{}}  {:>9}  {}", machines[id].name, width, grouped(part.made),
                                   activity_text(room, part)));
    }
    return fmt::format("{:{}}  {:>9}  Now\n{}\n", "Machine", width, "Batches", first_lines(rows, ""));
}

}  // namespace steelyard::report
