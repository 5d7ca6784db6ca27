#include <numeric>

#include "capi/held.hpp"
#include "capi/workers.hpp"
#include "steelyard/cells/cell_grid.hpp"
#include "world/room_data.hpp"

namespace steelyard::capi {

template <>
struct Held<sy_cell_grid> : HandleState {
    static constexpr std::string_view noun = "a cell grid";

    std::unique_ptr<CellGrid> own;
    std::shared_ptr<const Held<sy_world>> world{};
    Checkpoints checkpoints{};
    DirtyRects dirty{};
    std::shared_ptr<Workers> workers{};
};

}  // namespace steelyard::capi

using namespace steelyard;
using namespace steelyard::capi;

namespace {

static_assert(SY_MATERIAL_KIND_GAS == code_of(Material::Kind::gas));
static_assert(SY_CELL_CAUSE_REACTED == code_of(CellExplanation::Cause::reacted));

/// A call on a grid's cells. A world may have lost them in a reload.
class CellCall : public Call<sy_cell_grid> {
public:
    enum class Use : std::uint8_t { reading, changing };

    CellCall(sy_cell_grid* grid, Use use, const char* function = __builtin_FUNCTION())
        : Call(grid, function) {
        if (!*this) return;
        const Held<sy_cell_grid>& held = **this;
        require(held.own || use == Use::reading, "do this to the world that the cells are of", SY_REFUSED);
        cells_ = held.own ? held.own->view() : held.world->world().cells();
        require(cells_.has_value(), "the world has no cells", SY_REFUSED);
    }

    /// Use these only if the call has not failed.
    [[nodiscard]] const CellView& cells() const {
        return *cells_;  // NOLINT(bugprone-unchecked-optional-access)
    }
    [[nodiscard]] CellGrid& grid() const { return *(*this)->own; }

    [[nodiscard]] MaterialId material(const char* name) {
        return named("material", name, [this](const char* it) { return cells().find(it); });
    }

private:
    std::optional<CellView> cells_;
};

using enum CellCall::Use;

std::optional<PhaseChange> transition_of(const char* into, Degrees at) {
    return into != nullptr ? std::optional(PhaseChange{at, into}) : std::nullopt;
}

CellRules cell_rules_of(Request& request, const sy_cell_rules* written) {
    if (!request.has(written, "the rules")) return {};
    const auto material_of = [&](const sy_material& one) {
        return Material{std::string(request.text(one.name, "a material's name")),
                        request.choice(one.kind, Material::Kind::gas, "a material's kind"),
                        one.density,
                        one.weight,
                        one.conductivity,
                        transition_of(one.heated_into, one.heated_above),
                        transition_of(one.cooled_into, one.cooled_below),
                        given(one.temperature),
                        one.holds_temperature != 0,
                        one.color};
    };
    const auto reaction_of = [&](const sy_reaction& one) {
        return Reaction{std::string(request.text(one.name, "a reaction's name")),
                        given(one.first),
                        given(one.second),
                        given(one.first_becomes),
                        given(one.second_becomes),
                        one.ticks,
                        one.at_least,
                        one.heat};
    };
    CellRules rules{request.each(written->materials, "a material", material_of),
                    request.each(written->reactions, "a reaction", reaction_of),
                    written->is_from_above != 0 ? CellRules::View::above : CellRules::View::side,
                    written->temperature};
    if (const sy_weather* const sky = written->weather; request.has_optional(sky, "the weather")) {
        rules.weather = Weather{sky->spell, sky->year,        sky->summer,      sky->winter,
                                sky->swing, given(sky->rain), sky->wet_percent, sky->drop_ticks};
    }
    return rules;
}

std::shared_ptr<Held<sy_cell_grid>> hold_grid(Request& request, const CellRules& rules, int width, int height,
                                              std::int64_t seed) {
    auto grid =
        CellGrid::create(rules, width, height, Seed{static_cast<std::uint64_t>(given(seed).value_or(0))});
    return request.accept(grid) ? hold<sy_cell_grid>({}, std::make_unique<CellGrid>(std::move(*grid)))
                                : nullptr;
}

}  // namespace

sy_status sy_material_init(sy_material* material, uint32_t struct_size) {
    const Material usual;
    return Request::init(material, struct_size,
                         {.density = usual.density,
                          .weight = usual.weight,
                          .conductivity = usual.conductivity,
                          .temperature = SY_NONE,
                          .color = usual.color});
}

sy_status sy_reaction_init(sy_reaction* reaction, uint32_t struct_size) {
    const Reaction usual;
    return Request::init(reaction, struct_size, {.ticks = usual.ticks, .at_least = usual.at_least});
}

sy_status sy_weather_init(sy_weather* weather, uint32_t struct_size) {
    const Weather usual;
    return Request::init(weather, struct_size,
                         {.spell = usual.spell,
                          .year = usual.year,
                          .summer = usual.summer,
                          .winter = usual.winter,
                          .wet_percent = usual.wet_percent,
                          .drop_ticks = usual.drop_ticks});
}

sy_status sy_cell_rules_init(sy_cell_rules* rules, uint32_t struct_size) {
    return Request::init(rules, struct_size, {.temperature = CellRules{}.temperature});
}

sy_status sy_cell_grid_create(const sy_cell_rules* rules, int32_t width, int32_t height, int64_t seed,
                              sy_cell_grid** grid) {
    Request request;
    const CellRules read = cell_rules_of(request, rules);
    return request.make(grid, [&] { return hold_grid(request, read, width, height, seed); });
}

sy_status sy_room_get_has_cells(sy_room* room, sy_bool* has_cells) {
    Call call(room);
    return call.give(has_cells, [&] { return flag_of(RoomData::of(call->room).matter.has_value()); });
}

sy_status sy_world_cells(sy_world* world, sy_cell_grid** grid) {
    Call call(world);
    const auto held = call.share(world);
    if (call) call.require(held->world().cells().has_value(), "the world has no cells", SY_REFUSED);
    return call.make(grid, [&] {
        auto view = hold<sy_cell_grid>(held->memory, nullptr, held);
        view->is_busy = held->is_busy;
        return view;
    });
}

sy_status sy_cell_grid_blank(sy_cell_grid* grid, int32_t width, int32_t height, int64_t seed,
                             sy_cell_grid** blank) {
    CellCall call(grid, reading);
    return call.make(blank, [&] { return hold_grid(call, call.cells().rules(), width, height, seed); });
}

sy_status sy_cell_grid_set_workers(sy_cell_grid* grid, sy_workers* workers) {
    CellCall call(grid, changing);
    const std::shared_ptr<Workers> lent = link_to(call, workers);
    return call.run([&] { call->workers = lent; });
}

sy_status sy_cell_grid_step(sy_cell_grid* grid) {
    CellCall call(grid, changing);
    return call.run([&] { call.grid().step(call->workers.get()); });
}

sy_status sy_cell_grid_paint(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                             const char* material, int64_t depth) {
    CellCall call(grid, changing);
    const MaterialId id = call.material(material);
    call.is_in_range(given(depth).value_or(1), 1, CellRules::deepest, "the depth");
    return call.run([&] { call.grid().paint({x, y, width, height}, id, given(depth).value_or(1)); });
}

sy_status sy_cell_grid_pour(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                            const char* material, int64_t amount, int64_t* poured) {
    CellCall call(grid, changing);
    const MaterialId id = call.material(material);
    call.is_in_range(amount, 0, INT64_MAX, "the amount");
    return call.give(poured, [&] { return call.grid().pour({x, y, width, height}, id, amount); });
}

sy_status sy_cell_grid_drain(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                             const char* material, int64_t amount, int64_t* drained) {
    CellCall call(grid, changing);
    const MaterialId id = call.material(material);
    call.is_in_range(amount, 0, INT64_MAX, "the amount");
    return call.give(drained, [&] { return call.grid().drain({x, y, width, height}, id, amount); });
}

sy_status sy_cell_grid_heat(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                            int64_t millidegrees) {
    CellCall call(grid, changing);
    return call.run([&] { call.grid().heat({x, y, width, height}, millidegrees); });
}

sy_status sy_cell_grid_set_temperature(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width,
                                       int32_t height, int64_t millidegrees) {
    CellCall call(grid, changing);
    return call.run([&] { call.grid().set_temperature({x, y, width, height}, millidegrees); });
}

sy_status sy_cell_grid_hash(sy_cell_grid* grid, sy_hash* hash) {
    CellCall call(grid, changing);
    return call.give(hash, [&] { return call.grid().hash(); });
}

sy_status sy_cell_grid_save(sy_cell_grid* grid, sy_bytes* save) {
    CellCall call(grid, changing);
    return call.give(save, [&] { return call.out().bytes(call.grid().save()); });
}

sy_status sy_cell_grid_restore(sy_cell_grid* grid, sy_bytes save) {
    CellCall call(grid, changing);
    const ByteView bytes = call.items(save, "the bytes' address");
    return call.run([&] {
        if (call.accept(call.grid().restore(bytes))) call->checkpoints.clear();
    });
}

sy_status sy_cell_grid_checkpoint(sy_cell_grid* grid, int64_t* checkpoint) {
    CellCall call(grid, changing);
    return call.give(checkpoint, [&] { return call->checkpoints.take(call.grid()); });
}

sy_status sy_cell_grid_rewind(sy_cell_grid* grid, int64_t checkpoint) {
    CellCall call(grid, changing);
    return call.run([&] { call->checkpoints.rewind(call, call.grid(), checkpoint); });
}

sy_status sy_cell_grid_forget_checkpoints(sy_cell_grid* grid, int64_t before) {
    CellCall call(grid, changing);
    return call.run([&] { call->checkpoints.forget_before(call, call.grid(), before); });
}

sy_status sy_cell_grid_summary(sy_cell_grid* grid, const sy_cell_summary** summary) {
    CellCall call(grid, reading);
    return call.give(summary, [&] {
        const CellView& cells = call.cells();
        const auto name_of = [](const Material& material) { return std::string_view(material.name); };
        return call.out().keep(sy_cell_summary{.width = cells.bounds().width,
                                               .height = cells.bounds().height,
                                               .materials = call.out().list(cells.rules().materials, name_of),
                                               .awake_chunks = cells.awake_chunks(),
                                               .is_raining = flag_of(cells.weather().is_raining),
                                               .weather_millidegrees = cells.weather().temperature});
    });
}

sy_status sy_cell_grid_at(sy_cell_grid* grid, int32_t x, int32_t y, const sy_cell_contents** contents) {
    CellCall call(grid, reading);
    return call.give(contents, [&] {
        const auto [material, temperature, depth] = call.cells().at({x, y});
        const auto [cause, reaction, gains] = call.cells().why({x, y});
        return call.out().keep(sy_cell_contents{
            .material = call.out().text(call.cells().rules().materials[material.index()].name),
            .millidegrees = temperature,
            .depth = depth,
            .cause = code_of(cause),
            .reaction = call.out().text_or_null(reaction),
            .gain = std::reduce(gains.begin(), gains.end())});
    });
}

sy_status sy_cell_grid_count(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                             const char* material, int64_t* count) {
    CellCall call(grid, reading);
    const MaterialId id = call.material(material);
    return call.give(count, [&] { return call.cells().count(id, {x, y, width, height}); });
}

sy_status sy_cell_grid_totals(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                              const sy_cell_totals** totals) {
    CellCall call(grid, reading);
    return call.give(totals, [&] {
        const auto [weight, heat] = call.cells().totals({x, y, width, height});
        return call.out().keep(sy_cell_totals{.weight = weight, .heat = heat});
    });
}

sy_status sy_cell_grid_added(sy_cell_grid* grid, const sy_cell_totals** totals) {
    CellCall call(grid, reading);
    return call.give(totals, [&] {
        const auto [weight, heat] = call.cells().added();
        return call.out().keep(sy_cell_totals{.weight = weight, .heat = heat});
    });
}

sy_status sy_cell_grid_materials(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                                 sy_bytes* ids) {
    CellCall call(grid, reading);
    return call.give(ids, [&] { return call.out().bytes(call.cells().materials({x, y, width, height})); });
}

sy_status sy_cell_grid_pixels(sy_cell_grid* grid, int32_t x, int32_t y, int32_t width, int32_t height,
                              sy_bytes* pixels) {
    CellCall call(grid, reading);
    return call.give(pixels, [&] { return call.out().bytes(call.cells().pixels({x, y, width, height})); });
}

sy_status sy_cell_grid_take_dirty(sy_cell_grid* grid, sy_cell_rect_list* rects) {
    CellCall call(grid, reading);
    return call.give(rects, [&] {
        return call.out().list(call->dirty.update(call.cells()), [](const CellRect& rect) {
            return sy_cell_rect{.x = rect.x, .y = rect.y, .width = rect.width, .height = rect.height};
        });
    });
}
