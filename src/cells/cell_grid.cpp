#include "base/envelope.hpp"
#include "cells/brushes.hpp"
#include "cells/grid_state.hpp"
#include "cells/packing.hpp"

namespace steelyard {
namespace {

using StoredCells = std::pair<Rosters, Snapshot>;

Rosters rosters_of(const cells::MaterialTable& table) {
    return {roster_of("material", table.rules.materials)};
}

std::unique_ptr<CellGrid::State> empty_like(const CellGrid::State& other) {
    const cells::Board& board = other.simulation.board();
    return std::make_unique<CellGrid::State>(other.table, board.width, board.height, other.memory);
}

}  // namespace

Result<CellGrid, std::string> CellGrid::create(const CellRules& rules, int width, int height, Seed seed,
                                               std::pmr::memory_resource* memory) {
    if (std::min(width, height) < 1 || std::max(width, height) > CellRules::longest_side) {
        return failure("the grid's sides must be from 1 to 4,096 cells");
    }
    CellRules whole = rules;
    whole.materials = cells::with_built_ins(rules.materials);
    if (std::optional<cells::RuleFault> fault = cells::validate(whole)) {
        return failure(std::move(fault->message));
    }
    auto state = std::make_unique<State>(std::make_shared<const cells::MaterialTable>(std::move(whole)),
                                         width, height, memory);
    state->simulation.start(seed);
    return CellGrid(std::move(state));
}

CellGrid::CellGrid(std::unique_ptr<State> state) : state_(std::move(state)) {}

CellGrid::CellGrid(const CellGrid& other) : state_(empty_like(*other.state_)) {
    state_->simulation.copy_from(other.state_->simulation);
}

CellGrid& CellGrid::operator=(const CellGrid& other) {
    if (this != &other) *this = CellGrid(other);
    return *this;
}

CellGrid::CellGrid(CellGrid&& other) noexcept = default;
CellGrid& CellGrid::operator=(CellGrid&& other) noexcept = default;
CellGrid::~CellGrid() = default;

CellView CellGrid::view() const {
    return CellView(state_->simulation);
}

Tick CellGrid::tick() const {
    return state_->simulation.tick();
}

void CellGrid::step(Workers* workers) {
    state_->simulation.step(workers);
}

bool CellGrid::paint(CellRect area, MaterialId material, Count depth) {
    if (!state_->table->has(material) || depth < 1 || depth > CellRules::deepest) return false;
    state_->simulation.edit(
        [&](cells::Board& board) { cells::paint(board, area, board.table.code_of(material), depth); });
    return true;
}

Count CellGrid::pour(CellRect area, MaterialId material, Count amount) {
    return state_->table->has(material) ? state_->simulation.pour({&area, 1}, material, amount) : 0;
}

Count CellGrid::drain(CellRect area, MaterialId material, Count amount) {
    return state_->table->has(material) ? state_->simulation.drain({&area, 1}, material, amount) : 0;
}

void CellGrid::set_temperature(CellRect area, Millidegrees temperature) {
    state_->simulation.edit([&](cells::Board& board) { cells::set_temperature(board, area, temperature); });
}

void CellGrid::heat(CellRect area, Millidegrees change) {
    state_->simulation.edit([&](cells::Board& board) { cells::heat(board, area, change); });
}

std::uint64_t CellGrid::hash() {
    state_->simulation.commit();
    return state_->store.hash();
}

Bytes CellGrid::save() {
    state_->simulation.commit();
    return seal(Format::cells, encoded(StoredCells{rosters_of(*state_->table), snapshot_of(state_->store)}));
}

Result<void, ReadError> CellGrid::restore(ByteView save) {
    const auto read = unsealed<StoredCells>(Format::cells, save);
    if (!read) return failure(read.error());
    const auto& [rosters, snapshot] = *read;
    if (snapshot.entries_of("cells.shape").empty()) {
        return failure(malformed(Format::cells, "it has no size"));
    }
    const auto rewritten = cells::with_todays_materials({snapshot, rosters}, state_->simulation.board());
    if (!rewritten) return failure(rewritten.error());
    std::unique_ptr<State> next = empty_like(*state_);
    const std::optional<Snapshot>& changed = *rewritten;
    auto done =
        steelyard::restore(next->store, rosters_of(*next->table), {changed ? *changed : snapshot, rosters});
    if (!done) return done;
    next->simulation.reload();
    next->store.forget(state_->store);
    state_ = std::move(next);
    return {};
}

Checkpoint CellGrid::checkpoint() {
    state_->simulation.commit();
    return Checkpoint{state_->store.mark()};
}

bool CellGrid::rewind(Checkpoint checkpoint) {
    const auto mark = static_cast<Store::Mark>(checkpoint);
    if (!state_->store.remembers(mark)) return false;
    state_->store.rewind(mark);
    state_->simulation.reload();
    return true;
}

void CellGrid::forget_checkpoints_before(Checkpoint checkpoint) {
    const auto mark = static_cast<Store::Mark>(checkpoint);
    if (state_->store.remembers(mark)) state_->store.forget_before(mark);
}

void CellGrid::forget_checkpoints() {
    state_->store.forget(state_->store);
}

}  // namespace steelyard
