#include <algorithm>
#include <utility>

#include "base/envelope.hpp"
#include "base/mix.hpp"
#include "minds/alone/state.hpp"
#include "minds/society/memories.hpp"
#include "minds/society/relations.hpp"

namespace steelyard {
namespace {

using StoredMinds = std::pair<Rosters, Snapshot>;

std::optional<Term> term_of_var(const CastData& cast, std::string_view name) {
    const auto found = std::ranges::find(cast.own_vars, name, &minds::Var::name);
    if (found == cast.own_vars.end()) return std::nullopt;
    return make_term(TermKind::var, static_cast<std::uint32_t>(found - cast.own_vars.begin()));
}

}  // namespace

Result<Minds, std::string> Minds::create(const Cast& cast, MindsOptions options,
                                         std::pmr::memory_resource* memory) {
    if (validate(CastData::of(cast))) {
        return failure("this cast refers to things, places or values of its world");
    }
    if (options.characters > CastData::most_characters || options.objects > CastData::most_objects) {
        return failure("there may be at most " + std::to_string(CastData::most_characters) +
                       " characters and " + std::to_string(CastData::most_objects) + " objects");
    }
    if (std::min(options.width, options.height) < 1 ||
        std::max(options.width, options.height) > Grid::longest_side) {
        return failure("the map's sides must be from 1 to " + std::to_string(Grid::longest_side) + " cells");
    }
    return Minds(std::make_unique<State>(cast, std::move(options), memory));
}

Minds::Minds(std::unique_ptr<State> state) : state_(std::move(state)) {}
Minds::Minds(const Minds& other) : state_(std::make_unique<State>(*other.state_)) {}
Minds::Minds(Minds&& other) noexcept = default;
Minds& Minds::operator=(Minds&& other) noexcept = default;
Minds::~Minds() = default;

Minds& Minds::operator=(const Minds& other) {
    if (this != &other) *this = Minds(other);
    return *this;
}

std::span<const MindEvent> Minds::step() {
    State& state = *state_;
    state.store.set(state.tick, 0, tick() + 1);
    state.task_runner().run();
    state.returned.swap(state.raised);
    state.raised.clear();
    return state.returned;
}

ActorId Minds::add_character(TemplateId made_from, Cell cell) {
    State& state = *state_;
    ActorId& actor = state.lowest_free;
    while (state.is_character(actor)) actor = ActorId{actor.index() + 1};
    if (actor.index() == state.options.characters || !state.data().templates.contains(made_from) ||
        !state.location_at(cell)) {
        return {};
    }
    const std::int64_t births = state.store.get(state.births) + 1;
    state.store.set(state.births, 0, births);
    state.fields.characters.grow_to(state.store, actor);
    state.set_location(actor, state.location_at(cell));
    state.task_runner().add_character(actor, made_from,
                                      mix(mix(state.seed()) + static_cast<std::uint64_t>(births)));
    return actor;
}

bool Minds::remove(ActorId actor) {
    if (!state_->is_character(actor)) return false;
    state_->task_runner().remove_character(actor);
    state_->lowest_free = std::min(state_->lowest_free, actor);
    state_->set_location(actor, {});
    return true;
}

bool Minds::move(ActorId actor, Cell cell) {
    if (!state_->is_character(actor) || !state_->location_at(cell)) return false;
    state_->set_location(actor, state_->location_at(cell));
    return true;
}

bool Minds::arrive(ActorId actor) {
    State& state = *state_;
    if (!task(actor).object || state.store.get(state.walks, actor) != State::wanted) return false;
    state.store.set(state.walks, actor, State::arrived);
    state.set_location(actor, state.view().location(task(actor).object));
    state.task_runner().nudge(actor);
    return true;
}

bool Minds::give_up(ActorId actor) {
    if (!task(actor).object || state_->store.get(state_->walks, actor) != State::wanted) return false;
    state_->task_runner().end_task(actor, TaskEnding::no_route);
    return true;
}

bool Minds::interrupt(ActorId actor) {
    if (!state_->is_character(actor)) return false;
    state_->task_runner().end_task(actor, TaskEnding::interrupted);
    return true;
}

bool Minds::set_need(ActorId actor, NeedId need, Fraction level) {
    if (!state_->is_character(actor) || !state_->data().needs.contains(need)) return false;
    const std::int64_t grains =
        std::clamp<std::int64_t>(level.parts, 0, Fraction::parts_in_one) * CastData::grains_in_part;
    state_->task_runner().change_need(actor, need, grains - state_->view().grains(actor, need, tick()));
    return true;
}

ObjectId Minds::place(KindId kind, Cell cell) {
    const ObjectId object = state_->view().free_object();
    if (!object || !state_->data().kinds.contains(kind) || !state_->location_at(cell)) return {};
    state_->task_runner().place(object, kind, state_->location_at(cell));
    return object;
}

bool Minds::move(ObjectId object, Cell cell) {
    if (!kind_of(object) || !state_->location_at(cell)) return false;
    state_->task_runner().move(object, state_->location_at(cell));
    return true;
}

bool Minds::set_broken(ObjectId object, bool is_broken) {
    if (!kind_of(object)) return false;
    state_->task_runner().set_broken(object, is_broken);
    return true;
}

bool Minds::remove(ObjectId object) {
    if (!kind_of(object)) return false;
    state_->task_runner().remove(object);
    return true;
}

bool Minds::set_fastest_pace(Fraction ticks_per_cell) {
    if (ticks_per_cell.parts < 0 || ticks_per_cell > slowest_pace) return false;
    state_->fastest_pace = ticks_per_cell;
    return true;
}

bool Minds::set_value(std::string_view name, std::int64_t value) {
    const std::optional<Term> term = term_of_var(state_->data(), name);
    if (term) state_->assign(*term, value);
    return term.has_value();
}

std::optional<std::int64_t> Minds::value(std::string_view name) const {
    const std::optional<Term> term = term_of_var(state_->data(), name);
    return term ? std::optional(state_->value_of(*term, {})) : std::nullopt;
}

Fraction Minds::need(ActorId actor, NeedId need) const {
    const bool is_sound = state_->is_character(actor) && state_->data().needs.contains(need);
    return is_sound ? state_->view().level(actor, need, tick()) : Fraction{};
}

std::int64_t Minds::stat(ActorId actor, StatId stat) const {
    const bool is_sound = state_->is_character(actor) && state_->data().stats.contains(stat);
    return is_sound ? state_->view().stat(actor, stat) : 0;
}

std::int64_t Minds::relation(ActorId actor, RelationId relation, ActorId toward) const {
    const bool is_sound = state_->is_character(actor) && state_->is_character(toward) &&
                          state_->data().relations.contains(relation);
    return is_sound ? relation_of(state_->view(), *state_, actor, relation, toward) : 0;
}

std::vector<Recollection> Minds::recall(ActorId actor, std::span<const std::string> tags) const {
    return state_->is_character(actor) ? minds::recall(state_->view(), *state_, actor, tags)
                                       : std::vector<Recollection>{};
}

Choice Minds::why(ActorId actor, OfferId also) const {
    if (!state_->is_character(actor)) return {actor, tick()};
    if (state_->data().looks_ahead()) return State(*state_).task_runner().explain(actor, also);
    return minds::Chooser(std::pmr::get_default_resource()).explain(state_->view(), *state_, actor, also);
}

Bytes Minds::save() const {
    return seal(Format::minds, encoded(StoredMinds{state_->rosters(), snapshot_of(state_->store)}));
}

Result<void, ReadError> Minds::restore(ByteView save) {
    const auto read = unsealed<StoredMinds>(Format::minds, save);
    if (!read) return failure(read.error());
    auto next = std::make_unique<State>(state_->cast, state_->options, state_->memory);
    next->fastest_pace = state_->fastest_pace;
    const NamedSnapshot saved{read->second, read->first};
    next->fields.characters.make_room_for(next->store, saved);
    next->fields.objects.make_room_for(next->store, saved);
    auto done = steelyard::restore(next->store, next->rosters(), saved);
    if (done) done = next->resume();
    if (done) state_ = std::move(next);
    return done;
}

// clang-format off
Tick Minds::tick() const { return state_->now(); }
TemplateId Minds::template_of(ActorId actor) const { return state_->is_character(actor) ? state_->view().template_of(actor) : TemplateId{}; }
bool Minds::has_trait(ActorId actor, TraitId trait) const { return state_->is_character(actor) && state_->view().has_trait(actor, trait); }
bool Minds::is_gone(ActorId actor) const { return state_->is_character(actor) && state_->view().is_gone(actor); }
Task Minds::task(ActorId actor) const { return state_->is_character(actor) ? state_->view().task(actor) : Task{}; }
KindId Minds::kind_of(ObjectId object) const { return state_->view().kind(object); }
bool Minds::is_broken(ObjectId object) const { return kind_of(object) && state_->view().is_broken(object); }
Count Minds::generation(ActorId actor) const { return state_->fields.characters.generation(state_->store, actor); }
Count Minds::generation(ObjectId object) const { return state_->fields.objects.generation(state_->store, object); }
std::vector<SystemWork> Minds::profile() const { return state_->space.profile(state_->view()); }
std::uint64_t Minds::hash() const { return state_->store.hash(); }
// clang-format on

}  // namespace steelyard
