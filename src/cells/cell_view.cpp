#include "steelyard/cells/cell_view.hpp"

#include "cells/brushes.hpp"
#include "cells/simulation.hpp"
#include "cells/weather.hpp"

namespace steelyard {
namespace {

bool is_on(const cells::Board& board, Cell cell) {
    return cell.x >= 0 && cell.x < board.width && cell.y >= 0 && cell.y < board.height;
}

/// From above, a liquid or a gas hides more of the ground the deeper it is.
std::uint8_t opacity_at(const cells::Board& board, Cell cell) {
    const cells::Code code = board.code_at(cell);
    if (code == board.table.air) return 0;
    const bool is_fluid = code < board.table.first_solid && code % 2 == 0;
    if (!is_fluid || !board.table.is_from_above()) return 255;
    return static_cast<std::uint8_t>(std::min<Count>(255, 80 + (16 * board.depth_at(cell))));
}

std::size_t cells_in(CellRect area) {
    return static_cast<std::size_t>(area.width) * static_cast<std::size_t>(area.height);
}

}  // namespace

CellRect CellView::bounds() const {
    return simulation_->board().bounds();
}

const CellRules& CellView::rules() const {
    return simulation_->board().table.rules;
}

MaterialId CellView::find(std::string_view material) const {
    return cells::find_material(rules(), material);
}

CellContents CellView::at(Cell cell) const {
    const cells::Board& board = simulation_->board();
    if (!is_on(board, cell)) return {the_wall, 0, 1};
    return {board.table.traits[board.code_at(cell)].id, board.temperature_at(cell), board.depth_at(cell)};
}

CellExplanation CellView::why(Cell cell) const {
    const cells::Board& board = simulation_->board();
    if (!is_on(board, cell)) return {};
    const std::ptrdiff_t index = board.index_of(cell);
    const cells::CauseCode cause = board.causes[index];
    constexpr cells::CauseCode reacted = cells::code_of(cells::Cause::reacted);
    const auto gain_from = [&](std::ptrdiff_t step) {
        return cells::flux(board.heat[index + step], board.heat[index]);
    };
    return {.cause = static_cast<cells::Cause>(std::min(cause, reacted)),
            .reaction = cause >= reacted ? rules().reactions[cause - reacted].name : std::string_view{},
            .gains = {gain_from(-board.stride), gain_from(1), gain_from(board.stride), gain_from(-1)}};
}

Count CellView::count(MaterialId material, CellRect area) const {
    const cells::Board& board = simulation_->board();
    return board.table.has(material) ? cells::count(board, area, board.table.code_of(material)) : 0;
}

CellTotals CellView::totals(CellRect area) const {
    return cells::totals(simulation_->board(), area);
}

CellTotals CellView::added() const {
    const auto [weight, heat] = simulation_->board().added;
    return {static_cast<Weight>(weight), static_cast<Millidegrees>(heat)};
}

WeatherReport CellView::weather() const {
    return cells::weather_at(rules(), simulation_->seed(), simulation_->tick());
}

Count CellView::awake_chunks() const {
    return simulation_->board().activity.awake();
}

Bytes CellView::materials(CellRect area) const {
    const cells::Board& board = simulation_->board();
    Bytes ids(cells_in(board.clipped(area)));
    auto next = ids.begin();
    board.for_each_cell(area, [&](Cell cell) { *next++ = board.table.ids[board.code_at(cell)]; });
    return ids;
}

Bytes CellView::pixels(CellRect area) const {
    const cells::Board& board = simulation_->board();
    Bytes bytes(4 * cells_in(board.clipped(area)));
    auto next = bytes.begin();
    board.for_each_cell(area, [&](Cell cell) {
        const auto color =
            static_cast<std::uint32_t>(rules().materials[board.table.ids[board.code_at(cell)]].color);
        for (const unsigned shift : {16U, 8U, 0U}) *next++ = static_cast<std::uint8_t>(color >> shift);
        *next++ = opacity_at(board, cell);
    });
    return bytes;
}

std::span<const CellRect> DirtyRects::update(const CellView& cells) {
    const cells::Board& board = cells.simulation_->board();
    if (grid_ != cells.simulation_->identity()) revision_ = 0;
    grid_ = cells.simulation_->identity();
    rects_.clear();
    for (int band = 0; band < board.bands; ++band) {
        cells::Bits changed = 0;
        for (int column = 0; column < board.columns; ++column) {
            const auto [of_materials, of_anything] =
                board.activity.revisions_of(board.chunk_at(column, band));
            if ((layer_ == Layer::materials ? of_materials : of_anything) > revision_) {
                changed |= cells::Bits{1} << column;
            }
        }
        cells::for_each_run(changed, [&](int first, int count) {
            const CellRect rect = board.clipped({first * cells::chunk_width, band * cells::chunk_height,
                                                 count * cells::chunk_width, cells::chunk_height});
            CellRect* const last = rects_.empty() ? nullptr : &rects_.back();
            if (last != nullptr && last->x == rect.x && last->width == rect.width &&
                last->y + last->height == rect.y) {
                last->height += rect.height;
            } else {
                rects_.push_back(rect);
            }
        });
    }
    revision_ = board.activity.revision();
    return rects_;
}

}  // namespace steelyard
