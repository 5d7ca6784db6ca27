#include "check/sweep/contexts.hpp"

#include <algorithm>

#include "world/changes.hpp"
#include "world/design_notes.hpp"

namespace steelyard::search {
namespace {

constexpr std::size_t most_cases = 64;

/// Groups the arrangements that no rule tells apart. Each value that a rule reads is one digit of a number,
/// so two arrangements have the same number only if they agree in all of those values.
Arrangements::Classes classes_for_rules(const Model& model, const Arrangements& arrangements) {
    const RoomData& room = model.room;
    Word next = 1;
    const auto new_digit = [&](Word values) {
        if (next > UINT64_MAX / values) throw TooWide();
        return std::exchange(next, next * values);
    };
    const auto weights = static_cast<Word>(model.inventory.weight) + 1;
    Table<PanId, Word> of_pan(room.pans.size());
    for (const PanId pan : room.pans.ids()) of_pan[pan] = new_digit(weights);
    Table<ThingId, Word> of_thing(room.things.size());
    for (const ThingId thing : model.rules.reads.things) {
        if (of_thing[thing] == 0) of_thing[thing] = new_digit(model.carried + 1);
    }
    const Word of_load = model.rules.reads.load ? new_digit(weights) : 0;

    return arrangements.classes_by([&](ThingId thing, Slot slot) -> Word {
        if (slot == gone) return 0;
        const PlaceId place = model.spot_of(slot).place;
        const PanId pan = place ? room.places[place].pan : PanId{};
        const Word on_pan = pan ? of_pan[pan] : 0;
        return (of_thing[thing] * slot) +
               ((place ? on_pan : of_load) * static_cast<Word>(room.things[thing].weight));
    });
}

/// A pan that no rule tells from its floor, as somewhere to stand, counts as that floor.
PlaceId stand_for(const Model& model, PlaceId place) {
    const PlaceId floor = model.room.places[place].area;
    return model.place_classes.of[floor] == model.place_classes.of[place] ? floor : place;
}

}  // namespace

Contexts::Contexts(const Model& model, const Arrangements& arrangements, ConstBits root, std::size_t most,
                   SearchMeter& meter)
    : model_(model),
      arrangements_(arrangements),
      most_(most),
      meter_(meter),
      classes_(classes_for_rules(model, arrangements)),
      examples_(classes_.examples.size() * root.size(), &meter),
      expander_(Expander::make(model, {}, &meter)),
      next_(model) {
    for (std::size_t at = 0; at < classes_.examples.size(); ++at) {
        arrangements.flip(classes_.examples[at], Bits(examples_).subspan(at * root.size(), root.size()));
    }
    for (Index index = index_of(root); index < size(); ++index) tabulate(index);
}

Contexts::Index Contexts::index_of(ConstBits key) {
    key_.assign(key.begin(), key.end());
    arrangements_.flip(arrangements_.bit_of(key), key_);
    return intern(key_);
}

Contexts::Index Contexts::intern(std::vector<Word>& key) {
    const PlaceId stand = stand_for(model_, PlaceId{static_cast<std::size_t>(model_.layout.place.read(key))});
    model_.layout.place.write(key, stand.index());
    const auto [entry, is_new] = indices_.try_emplace(key, size());
    if (is_new && size() == most_) throw TooWide();
    if (is_new) by_index_.push_back(&all_.emplace_back(Context{key, model_.room.places[stand].area}));
    return entry->second;
}

void Contexts::tabulate(Index index) {
    std::vector<Case>& cases = all_[index].cases;
    const std::size_t key_words = model_.layout.key_words;
    std::pmr::vector<std::uint8_t> case_of_class(&meter_);
    Transition transition;
    for (std::size_t at = 0; at < classes_.examples.size(); ++at) {
        meter_.spend_moves(model_.cost_of_move);
        find_transition(index, ConstBits(examples_).subspan(at * key_words, key_words), transition);
        const auto known = std::ranges::find(cases, transition, &Case::transition);
        case_of_class.push_back(static_cast<std::uint8_t>(known - cases.begin()));
        if (known == cases.end()) {
            cases.push_back({transition, std::pmr::vector<Word>(classes_.rows(), &meter_)});
        }
        if (cases.size() > most_cases) throw TooWide();
    }
    for (std::size_t row = 0; row < classes_.rows(); ++row) {
        for (std::uint32_t bit = 0; bit < arrangements_.width(); ++bit) {
            cases[case_of_class[classes_.class_of_bit[(row * word_bits) + bit]]].mask[row] |= Word{1} << bit;
        }
    }
}

void Contexts::find_transition(Index index, ConstBits things, Transition& transition) {
    const RoomData& room = model_.room;
    const Context& context = all_[index];
    const auto flip_things = [&] { std::ranges::transform(key_, things, key_.begin(), std::bit_xor{}); };
    const auto context_of = [&](const PackedState& state, PlaceId place) {
        state.write_key(key_, place);
        flip_things();
        return key_ == context.key ? index : intern(key_);
    };
    key_ = context.key;
    flip_things();
    const PackedState& here = expander_->enter({}, key_);
    const PlaceId stand = here.place_of(the_player);
    transition.settled = context_of(here, stand);
    transition.status = here.status();
    transition.breaks_a_never = std::ranges::any_of(
        room.notes->expect.never, [&](const Condition& never) { return holds(here, never.expression); });
    transition.walks.clear();
    transition.actions.clear();
    if (transition.settled != index || transition.status != Status::playing) return;

    for (const PlaceId place : room.area_places[context.area]) {
        if (room.places[place].kind == Place::Kind::pit || stand_for(model_, place) != stand) continue;
        const auto is_open = [&](DoorId door) { return here.is_open(door); };
        room.for_each_step(place, is_open, [&](PlaceId to) {
            if (stand_for(model_, to) != stand) transition.walks.push_back(context_of(here, to));
        });
        for (const ActionDefinition& action : room.actions) {
            if (objection_to_action(here, the_player, place, action) != Reason::none) continue;
            next_.copy(here);
            do_action(next_, the_player, action);
            transition.actions.push_back(context_of(next_, next_.place_of(the_player)));
        }
    }
}

}  // namespace steelyard::search
