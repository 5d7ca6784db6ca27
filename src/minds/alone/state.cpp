#include "minds/alone/state.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/envelope.hpp"

namespace steelyard {
namespace {

using minds::Location;

/// Whatever the map's size, so that a save opens on a larger one.
constexpr int row_length = Grid::longest_side;
constexpr Count all_locations = Count{row_length} * row_length;

}  // namespace

Minds::State::State(Cast definition, MindsOptions chosen, std::pmr::memory_resource* resource,
                    const Store* original)
    : cast(std::move(definition)),
      options(std::move(chosen)),
      memory(resource),
      store(original != nullptr ? Store(*original, memory) : Store(memory)),
      fields(store, data(), minds::actor_pool(store, 0, options.characters),
             {0, options.objects, {}, all_locations}),
      location{store.declare(dense_field("actor.cell", "actor", 0).up_to(all_locations))},
      walks{store.declare(dense_field("actor.walk", "actor", 0).up_to(arrived))},
      vars(store.declare(dense_field("var.value", "var", data().own_vars.size()))),
      births(store.declare(Field{"minds.births"}.up_to(INT64_MAX / 2))),
      seed_field(store.declare({"world.seed"})),
      tick(store.declare(Field{"world.tick"}.up_to(owner_limit / 2))) {
    if (original != nullptr) return;
    store.set(seed_field, 0, static_cast<std::int64_t>(options.seed));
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
    if (const Location before = location_of(actor)) note_presence(store, view(), actor, before, false);
    store.set(location, actor, reference_to(where));
    if (where) note_presence(store, view(), actor, where, true);
}

Rosters Minds::State::rosters() const {
    const std::span<const minds::Var> unnamed;
    Rosters all{fields.characters.roster(store, unnamed), fields.objects.roster(store, unnamed),
                roster_of("var", data().own_vars)};
    add_rosters(all, data());
    return all;
}

Result<void, ReadError> Minds::State::resume() {
    const auto is_on_the_map = [this](Location where) { return where && location_at(cell_of(where)); };
    const auto misfit = [](const std::string& what) {
        return failure(ReadError{ReadError::Kind::misfit, "the save has " + what + " outside the map"});
    };
    task_runner().fit_to_cast();
    for (const ObjectId object : view().objects()) {
        if (view().kind(object) && !is_on_the_map(view().location(object))) return misfit("an object");
    }
    for (const ActorId actor : fields.characters.ids(store)) {
        if (!is_character(actor)) continue;
        if (!is_on_the_map(location_of(actor))) return misfit("a character");
        if (const ObjectId object = view().object(actor); object && store.get(walks, actor) == wanted) {
            raised.emplace_back(WalkWanted{actor, object, cell_of(view().location(object))});
        }
    }
    for (std::uint32_t var = 0; var < data().own_vars.size(); ++var) {
        assign(make_term(TermKind::var, var), store.get(vars, var));
    }
    task_runner().rebuild_caches();
    return {};
}

void Minds::State::raise(const minds::RaisedEvent& raised_event) {
    std::visit([this](const auto& event) { raised.emplace_back(event); }, raised_event);
}

void Minds::State::assign(Term term, std::int64_t value) {
    const minds::Var& var = data().own_vars[term.first];
    store.set(vars, term.first, std::clamp(value, var.min, var.max));
}

minds::Stride Minds::State::walk(ActorId actor, minds::Destination destination) {
    const Location goal = view().location(destination.object);
    if (store.get(walks, actor) == arrived || location_of(actor) == goal) {
        halt(actor);
        return {minds::Stride::Kind::arrived};
    }
    store.set(walks, actor, wanted);
    raised.emplace_back(WalkWanted{actor, destination.object, cell_of(goal)});
    return {minds::Stride::Kind::led};
}

bool Minds::State::leap(ActorId actor, minds::Destination destination) {
    set_location(actor, view().location(destination.object));
    return true;
}

std::string Minds::State::name_of(ActorId actor) const {
    const TemplateId made_from = view().template_of(actor);
    if (!made_from) return minds::name_in_text({}, *this);
    const minds::Template& own = data().templates[made_from];
    return own.called.empty() ? own.name : own.called[actor.index() % own.called.size()];
}

void Minds::State::for_each_beside(Location where, const std::function<void(Location)>& visit) const {
    const Cell cell = cell_of(where);
    for (const Cell step : {Cell{0, 0}, Cell{0, -1}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}}) {
        if (const Location near = location_at({cell.x + step.x, cell.y + step.y})) visit(near);
    }
}

Location Minds::State::location_of(ActorId actor) const {
    return referent<Location>(store.get(location, actor));
}

std::int64_t Minds::State::value_of(Term term, ActorId /*actor*/) const {
    return store.get(vars, term.first);
}

Cell Minds::State::cell_of(Location where) const {
    const auto index = static_cast<int>(where.index());
    return {index % row_length, index / row_length};
}

Fraction Minds::State::least_pace(ActorId /*actor*/) const {
    if (!options.walking_time) return {Fraction::parts_in_one};
    // The index counts steps east, west, north and south, and a straight line is at least 0.7 of those.
    return {fastest_pace.parts * 7 / 10};
}

Result<Tick, Candidate::Standing> Minds::State::walking_time(ActorId actor,
                                                             std::span<const minds::HostStep> host_steps) {
    // Each of them goes to the object, so only the first takes any time.
    const ObjectId object = host_steps.front().destination.object;
    const Cell from = cell_of(location_of(actor));
    const Cell to = cell_of(view().location(object));
    const Tick steps = std::abs(to.x - from.x) + std::abs(to.y - from.y);
    // The host's route to the task in hand may lead out of range and back.
    if (steps > data().settings.range && object != view().object(actor)) {
        return failure(Candidate::Standing::no_route);
    }
    const auto& ask = options.walking_time;
    const std::optional<Tick> ticks = ask ? ask(actor, from, to) : steps;
    if (!ticks) return failure(Candidate::Standing::no_route);
    // No walk counts as quicker than the host said any could be, so the bound that it gave always holds.
    const Tick least =
        ((steps * least_pace(actor).parts) + Fraction::parts_in_one - 1) / Fraction::parts_in_one;
    return std::clamp<Tick>(std::max(*ticks, least), 0, INT32_MAX);
}

}  // namespace steelyard
