#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/production/production_report.hpp"
#include "report/soak/measures.hpp"
#include "report/wording.hpp"
#include "world/room_data.hpp"

namespace steelyard::report {
namespace {

using Activity = PartView::Activity;

std::string other_end_of(const Room& room, const PartView& part) {
    if (part.cause) return room.name_of(part.cause);
    return part.place ? room.name_of(part.place) : "";
}

const production::Layout::Neighbours& neighbours_of(const Room& room, const PartView& part) {
    const production::Layout& layout = RoomData::of(room).factory_layout;
    return layout.neighbours_of(
        {part.kind == PartKind::machine ? production::Layout::as_machine(part.part) : production::MachineId{},
         part.kind == PartKind::belt ? layout.as_belt(part.part) : production::BeltId{}});
}

std::string part_names(const Room& room, const std::vector<PartId>& parts) {
    return some_of(texts_of(parts, [&](PartId part) { return room.name_of(part); }));
}

std::string activity_text(const Room& room, const PartView& part) {
    const std::string other = other_end_of(room, part);
    const std::string thing = part.thing ? room.name_of(part.thing) : "things";
    const auto& [givers, takers] = neighbours_of(room, part);
    switch (part.activity) {
        case Activity::working: return part.recipe ? "is making " + room.name_of(part.recipe) : "is working";
        case Activity::waiting:
            if (!other.empty()) {
                return fmt::format("waits for {} from {}{}", thing, other,
                                   part.place ? ", which has none" : "");
            }
            return fmt::format(
                "waits for {}, and {}", thing,
                givers.empty() ? "nothing leads to it" : "none can come by " + part_names(room, givers));
        case Activity::blocked:
            if (!other.empty()) return fmt::format("is backed up with {}, for {}", thing, other);
            return fmt::format(
                "is backed up with {}, which {}", thing,
                takers.empty() ? "nothing takes from it" : "cannot leave by " + part_names(room, takers));
        case Activity::jammed: return fmt::format("is jammed by {}, which nothing at its end accepts", thing);
        case Activity::off: break;
    }
    return "is off, since its `if` is false";
}

/// The parts that take from the last of an explanation before the one that waits for it can.
std::vector<PartId> rivals_in(const Room& room, std::span<const PartView> explanation) {
    if (explanation.size() < 2 || explanation.back().activity != Activity::working) return {};
    const PartView& waiting = explanation[explanation.size() - 2];
    const std::vector<PartId>& takers = neighbours_of(room, explanation.back()).takers;
    // A belt that ends at the part that waits is its own taker.
    const auto own = std::ranges::find(
        takers, std::ranges::count(takers, waiting.part) > 0 ? waiting.part : explanation.back().part);
    return waiting.activity == Activity::waiting && own != takers.end() ? std::vector(takers.begin(), own)
                                                                        : std::vector<PartId>{};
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
    if (const std::vector<PartId> rivals = rivals_in(room, explanation); !rivals.empty()) {
        sentences.push_back("An earlier turn at what it gives goes to " + part_names(room, rivals) + ".");
    }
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
