#include "report/cells_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/json.hpp"
#include "report/wording.hpp"

namespace steelyard::report {
namespace {

struct CauseWords {
    std::string_view name;
    std::string_view sentence;
};

/// In the order of `CellExplanation::Cause`.
constexpr std::array<CauseWords, 10> words_of_causes{{
    {"unknown", "Its material has not changed since the start"},
    {"painted", "It was put there by the map, a door, a pit, a source, a rule or a command"},
    {"fell", "It fell from the cell above"},
    {"slid", "It slid from above and to one side"},
    {"displaced", "It took the place of something denser, which sank"},
    {"flowed", "A liquid or a gas was finding its level"},
    {"heated", "What was there got too warm, and turned into this"},
    {"cooled", "What was there got too cold, and turned into this"},
    {"rained", "It rained there"},
    {"reacted", "It came of the reaction "},
}};

std::string degrees_text(Millidegrees temperature) {
    const Millidegrees size = temperature < 0 ? -temperature : temperature;
    return fmt::format("{}{}.{:03}", temperature < 0 ? "-" : "", size / 1000, size % 1000);
}

const std::string& material_at(const CellView& cells, Cell cell) {
    return cells.rules().materials[cells.at(cell).material.index()].name;
}

}  // namespace

std::string why_cell_text(const CellView& cells, Cell cell, Tick tick) {
    const CellContents contents = cells.at(cell);
    const CellExplanation why = cells.why(cell);
    const bool has_depth = cells.rules().view == CellRules::View::above && contents.depth > 0;
    std::string text =
        fmt::format("At tick {}, the cell {},{} is {}{}, at {} degrees.\n  {}{}.\n", tick, cell.x, cell.y,
                    material_at(cells, cell), has_depth ? fmt::format(" {} deep", contents.depth) : "",
                    degrees_text(contents.temperature),
                    words_of_causes[static_cast<std::size_t>(why.cause)].sentence, why.reaction);
    constexpr std::array<std::string_view, 4> sides{"above", "to its right", "below", "to its left"};
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    for (std::size_t side = 0; side < sides.size(); ++side) {
        const Millidegrees gain = why.gains[side];
        if (gain == 0) continue;
        text +=
            fmt::format("  In each tick it {} {} degrees {} the {} {}.\n", gain > 0 ? "gains" : "loses",
                        degrees_text(gain > 0 ? gain : -gain), gain > 0 ? "from" : "to",
                        material_at(cells, {cell.x + steps[side].x, cell.y + steps[side].y}), sides[side]);
    }
    return text;
}

std::string why_cell_json(const CellView& cells, Cell cell, Tick tick) {
    const CellExplanation why = cells.why(cell);
    return on_one_line({{"tick", tick},
                        {"material", material_at(cells, cell)},
                        {"depth", cells.at(cell).depth},
                        {"millidegrees", cells.at(cell).temperature},
                        {"cause", words_of_causes[static_cast<std::size_t>(why.cause)].name},
                        {"reaction", null_if_empty(std::string(why.reaction))},
                        {"gains", why.gains}});
}

std::string cells_summary(const World& world) {
    const std::optional<CellView> cells = world.cells();
    if (!cells) return {};
    std::vector<std::string> amounts;
    const std::vector<Material>& materials = cells->rules().materials;
    for (std::size_t id = the_wall.index() + 1; id < materials.size(); ++id) {
        amounts.push_back(grouped(cells->count(MaterialId{id}, cells->bounds())) + " " + materials[id].name);
    }
    amounts.push_back(fmt::format("{} chunks awake", grouped(cells->awake_chunks())));
    return fmt::format("Cells: {}\n", fmt::join(amounts, ", "));
}

}  // namespace steelyard::report
