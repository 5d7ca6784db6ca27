#include "minds/alone/state.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/envelope.hpp"
#include "minds/society/company.hpp"

namespace steelyard {
namespace {

using minds::Location;

/// Whatever the map's size, so that a save opens on a larger one.
constexpr int row_length = Grid::longest_side;
constexpr std::size_t all_locations = std::size_t{row_length} * row_length;

/// A braced list is evaluated in order, so the fields are declared in the same order everywhere.
minds::Fields fields_in(Store& store, const CastData& cast, const MindsOptions& options) {
    return {store,
            cast,
            minds::actor_pool(store, 0, options.characters),
            minds::object_pool(store, 0, options.objects),
            {{}, all_locations}};
}

}  // namespace

Minds::State::State(Cast definition, MindsOptions chosen, std::pmr::memory_resource* resource,
                    const Store* original)
    : cast(std::move(definition)),
      options(std::move(chosen)),
      memory(resource),
      store(original != nullptr ? Store(*original, memory) : Store(memory)),
      fields(fields_in(store, data(), options)),
      location{store.declare(
          {.name = "actor.cell", .rows = 0, .owner = "actor", .low = 0, .high = all_locations})},
      walks{store.declare({.name = "actor.walk", .rows = 0, .owner = "actor", .low = none, .high = arrived})},
      vars(store.declare({.name = "var.value", .rows = data().own_vars.size(), .owner = "var"})),
      births(store.declare({.name = "minds.births", .low = 0, .high = INT64_MAX / 2})),
      seed(store.declare({"world.seed"})),
      tick(store.declare({.name = "world.tick", .low = 0, .high = owner_limit / 2})) {
    if (original != nullptr) return;
    store.set(seed, 0, static_cast<std::int64_t>(options.seed));
    for (std::size_t var = 0; var < data().own_vars.size(); ++var) {
        store.set(vars, var, data().own_vars[var].start);
    }
}

Minds::State::State(const State& other) : State(other.cast, other.options, other.memory, &other.store) {
    fastest_pace = other.fastest_pace;
    raised = other.raised;
}

Location Minds::State::location_at(Cell cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.x >= options.width || cell.y >= options.height) return {};
    return Location{static_cast<std::size_t>((cell.y * row_length) + cell.x)};
}

void Minds::State::set_location(ActorId actor, Location where) {
    if (const Location before = sight.location_of(actor)) {
        note_presence(store, fields, data(), actor, before, false);
    }
    store.set(location, actor, reference_to(where));
    if (where) note_presence(store, fields, data(), actor, where, true);
}

Rosters Minds::State::rosters() const {
    const std::span<const minds::Var> unnamed;
    Rosters all{fields.characters.roster(store, unnamed), fields.objects.roster(store, unnamed),
                roster_of("var", data().own_vars)};
    add_rosters(all, data());
    return all;
}

Result<void, ReadError> Minds::State::resume() {
    const auto is_on_the_map = [this](Location where) { return where && location_at(sight.cell_of(where)); };
    const auto misfit = [](const std::string& what) {
        return failure(ReadError{ReadError::Kind::misfit, "the save has " + what + " outside the map"});
    };
    task_runner().fit_to_cast();
    for (const ObjectId object : view().objects()) {
        if (view().kind(object) && !is_on_the_map(view().location(object))) return misfit("an object");
    }
    for (const ActorId actor : fields.characters.ids(store)) {
        if (!is_character(actor)) continue;
        if (!is_on_the_map(sight.location_of(actor))) return misfit("a character");
        if (const ObjectId object = view().object(actor); object && store.get(walks, actor) == wanted) {
            raised.emplace_back(WalkWanted{actor, object, sight.cell_of(view().location(object))});
        }
    }
    for (std::uint32_t var = 0; var < data().own_vars.size(); ++var)
        assign(make_term(TermKind::var, var), store.get(vars, var));
    task_runner().rebuild_caches();
    return {};
}

void Minds::State::raise(const minds::Happening& happening) {
    std::visit([this](const auto& event) { raised.emplace_back(event); }, happening);
}

void Minds::State::assign(Term hosts, std::int64_t value) {
    const minds::Var& var = data().own_vars[hosts.first];
    store.set(vars, hosts.first, std::clamp(value, var.min, var.max));
}

minds::Stride Minds::State::walk(ActorId actor, minds::Destination destination) {
    const Location goal = view().location(destination.object);
    if (store.get(walks, actor) == arrived || sight.location_of(actor) == goal) {
        halt(actor);
        return {minds::Stride::Kind::arrived};
    }
    store.set(walks, actor, wanted);
    raised.emplace_back(WalkWanted{actor, destination.object, sight.cell_of(goal)});
    return {minds::Stride::Kind::led};
}

bool Minds::State::leap(ActorId actor, minds::Destination destination) {
    set_location(actor, view().location(destination.object));
    return true;
}

std::string Minds::State::Sight::name_of(ActorId actor) const {
    const TemplateId pattern = state_.view().pattern(actor);
    if (!pattern) return minds::name_in_text({}, *this);
    const minds::Template& made_from = state_.data().templates[pattern];
    return made_from.called.empty() ? made_from.name
                                    : made_from.called[actor.index() % made_from.called.size()];
}

void Minds::State::Sight::for_each_beside(Location where, const std::function<void(Location)>& visit) const {
    const Cell cell = cell_of(where);
    for (const Cell step : {Cell{0, 0}, Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}}) {
        if (const Location near = state_.location_at({cell.x + step.x, cell.y + step.y})) visit(near);
    }
}

Location Minds::State::Sight::location_of(ActorId actor) const {
    return referent<Location>(state_.store.get(state_.location, actor));
}

std::int64_t Minds::State::Sight::value_of(Term hosts, ActorId /*actor*/) const {
    return state_.store.get(state_.vars, hosts.first);
}

Cell Minds::State::Sight::cell_of(Location location) const {
    const auto index = static_cast<int>(location.index());
    return {index % row_length, index / row_length};
}

Fraction Minds::State::Sight::least_pace(ActorId /*actor*/) const {
    if (!state_.options.walking_time) return {Fraction::parts_in_one};
    // The index counts steps east, west, north and south, and a straight line is at least 0.7 of those.
    return {state_.fastest_pace.parts * 7 / 10};
}

Result<Tick, Candidate::Standing> Minds::State::Sight::walking_time(
    ActorId actor, std::span<const minds::HostStep> host_steps) {
    // Each of them goes to the object, so only the first takes any time.
    const ObjectId object = host_steps.front().destination.object;
    const Cell from = cell_of(location_of(actor));
    const Cell to = cell_of(state_.view().location(object));
    const Tick steps = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    // The host's route to the task in hand may lead out of range and back.
    if (steps > state_.data().settings.range && object != state_.view().object(actor)) {
        return failure(Candidate::Standing::no_route);
    }
    const auto& ask = state_.options.walking_time;
    const std::optional<Tick> ticks = ask ? ask(actor, from, to) : steps;
    if (!ticks) return failure(Candidate::Standing::no_route);
    // No walk counts as quicker than the host said any could be, so the bound that it gave always holds.
    const Tick least =
        ((steps * least_pace(actor).parts) + Fraction::parts_in_one - 1) / Fraction::parts_in_one;
    return std::clamp<Tick>(std::max(*ticks, least), 0, INT32_MAX);
}

}  // namespace steelyard
