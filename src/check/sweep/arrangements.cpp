#include "check/sweep/arrangements.hpp"

#include <algorithm>
#include <unordered_map>

#include "check/model/packed_state.hpp"
#include "world/carrying.hpp"
#include "world/changes.hpp"

namespace steelyard::search {
namespace {

/// False if the game is won wherever the player stands in the area.
bool is_played_in(const RoomData& room, PlaceId area) {
    return !std::ranges::all_of(room.area_places[area], [&](PlaceId place) {
        return room.places[place].kind == Place::Kind::pit || is_won_at(room, place);
    });
}

/// Where a thing ends up when it is put or pushed onto a place, if that is allowed.
std::optional<Slot> slot_after_delivery(const RoomData& room, ThingId thing, PlaceId place) {
    if (!is_played_in(room, room.places[place].area) || room.objection(place, thing) != Reason::none) {
        return std::nullopt;
    }
    return room.places[place].kind == Place::Kind::pit ? gone : place.index() + 1;
}

}  // namespace

Arrangements::Arrangements(const Model& model, std::size_t most_words, std::pmr::memory_resource* memory)
    : model_(model), memory_(memory), takeable_(memory) {
    for (const ThingClassId kind : model.thing_classes.all.ids()) add_digit(kind, most_words);
    for (Digit& digit : digits_) {
        for (std::uint32_t bit = 0; bit < width_ && !digit.bits_with.empty(); ++bit) {
            digit.bits_with[bit / digit.stride % digit.radix] |= Word{1} << bit;
        }
        list_steps(digit);
    }
    find_what_can_be_taken();
}

void Arrangements::add_digit(ThingClassId kind, std::size_t most_words) {
    constexpr std::size_t most_slots = 64;
    const RoomData& room = model_.room;
    const ThingId thing = model_.thing_classes.all[kind].things.front();
    std::vector<Slot> slots;
    if (!room.things[thing].is_block) slots.push_back(model_.carried);
    for (const PlaceId place : room.places.ids()) {
        if (const auto slot = slot_after_delivery(room, thing, place)) slots.push_back(*slot);
    }
    const auto start = std::ranges::find(model_.inventory.now, thing, &Pile::thing);
    slots.push_back(start != model_.inventory.now.end() ? model_.slot_of(kind, start->spot) : gone);
    std::ranges::sort(slots);
    slots.erase(std::ranges::unique(slots).begin(), slots.end());

    const auto radix = static_cast<std::uint32_t>(slots.size());
    if (radix > most_slots) throw TooWide();
    if (width_ * radix <= word_bits) {
        digits_.push_back({kind, thing, std::move(slots), radix, width_, std::vector<Word>(radix)});
        width_ *= radix;
    } else {
        digits_.push_back({kind, thing, std::move(slots), radix, words_});
        words_ *= radix;
    }
    if (words_ > most_words) throw TooWide();
}

void Arrangements::list_steps(Digit& digit) const {
    const RoomData& room = model_.room;
    const Thing& thing = room.things[digit.thing];
    for (const Slot from : digit.slots) {
        std::vector<Step>& steps = digit.steps.emplace_back();
        const auto add = [&](PlaceId area, Slot to) {
            const std::ptrdiff_t change =
                (std::ranges::find(digit.slots, to) - std::ranges::find(digit.slots, from)) *
                static_cast<std::ptrdiff_t>(digit.stride);
            const bool picks_word = digit.bits_with.empty();
            steps.push_back({area, to == model_.carried, picks_word ? 0 : static_cast<int>(change),
                             picks_word ? static_cast<std::size_t>(change) : 0});
        };
        if (from == gone) continue;
        const PlaceId place = model_.spot_of(from).place;
        if (place && !thing.is_block) {
            add(room.places[place].area, model_.carried);
            continue;
        }
        for (const PlaceId target : room.places.ids()) {
            const PlaceId area = room.places[target].area;
            const bool is_allowed =
                place ? area == room.places[place].area && target != place : !thing.is_kept;
            const auto to = slot_after_delivery(room, digit.thing, target);
            if (is_allowed && to) add(area, *to);
        }
    }
}

void Arrangements::find_what_can_be_taken() {
    const RoomData& room = model_.room;
    // The load, and below it the hands that are used. Only the same load and hands may give the same sum.
    const auto most_hands = static_cast<Word>(digits_.size());
    if (static_cast<Word>(model_.inventory.weight) > UINT64_MAX / (most_hands + 2)) throw TooWide();
    loads_ = classes_by([&](ThingId id, Slot slot) -> Word {
        const Thing& thing = room.things[id];
        return slot == model_.carried
                   ? (static_cast<Word>(thing.weight) * (most_hands + 1)) + (thing.is_bulky ? 1 : 0)
                   : 0;
    });
    std::vector<bool> fits;
    for (const Bit example : loads_.examples) {
        PlainPackedState laden(model_);
        for (const Digit& digit : digits_) {
            if (digit.slot_in(example) == model_.carried) {
                weigh_in(laden, {Spot::with(the_player), digit.thing, 1});
            }
        }
        for (const Digit& digit : digits_) {
            fits.push_back(
                pickup_for(laden, the_player, hard_limit(model_.carry.front()), digit.thing, 1).moved > 0);
        }
    }
    const std::size_t things = digits_.size();
    takeable_.resize((loads_.rows() * things) + 1);
    for (std::size_t row = 0; row < loads_.rows(); ++row) {
        for (std::uint32_t bit = 0; bit < width_; ++bit) {
            const std::size_t first = loads_.class_of_bit[(row * word_bits) + bit] * things;
            for (std::size_t thing = 0; thing < things; ++thing) {
                takeable_[(row * things) + thing] |= fits[first + thing] ? Word{1} << bit : 0;
            }
        }
    }
}

Arrangements::Bit Arrangements::bit_of(ConstBits key) const {
    Bit bit;
    for (const Digit& digit : digits_) {
        Slot slot = gone;
        model_.layout.things[digit.kind].for_each_pile(key,
                                                       [&](Slot found, Count /*count*/) { slot = found; });
        const auto value =
            static_cast<std::size_t>(std::ranges::find(digit.slots, slot) - digit.slots.begin());
        if (digit.bits_with.empty()) {
            bit.word += value * digit.stride;
        } else {
            bit.index += static_cast<std::uint32_t>(value * digit.stride);
        }
    }
    return bit;
}

void Arrangements::flip(Bit bit, Bits key) const {
    for (const Digit& digit : digits_) model_.layout.things[digit.kind].flip_single(key, digit.slot_in(bit));
}

Arrangements::Classes Arrangements::classes_by(const std::function<Word(ThingId, Slot)>& term) const {
    constexpr std::size_t most_classes = 1U << 20U;
    // The sums of the digits that pick the word, and of those that pick the bit, each built up a digit at a
    // time.
    std::array sums{std::pmr::vector<Word>(1, 0, memory_), std::pmr::vector<Word>(1, 0, memory_)};
    for (const Digit& digit : digits_) {
        std::pmr::vector<Word>& own = sums[digit.bits_with.empty() ? 0 : 1];
        own.resize(digit.stride * digit.radix);
        for (std::size_t value = digit.radix; value-- > 0;) {
            const Word added = term(digit.thing, digit.slots[value]);
            for (std::size_t lower = 0; lower < digit.stride; ++lower) {
                own[(value * digit.stride) + lower] = own[lower] + added;
            }
        }
    }

    Classes classes{std::pmr::vector<std::uint32_t>(memory_), std::pmr::vector<std::uint32_t>(memory_),
                    std::pmr::vector<Bit>(memory_)};
    std::pmr::monotonic_buffer_resource nodes(memory_);
    std::pmr::unordered_map<Word, std::uint32_t> rows(&nodes);
    std::pmr::unordered_map<Word, std::uint32_t> known(&nodes);
    for (std::size_t word = 0; word < words_; ++word) {
        const auto [row, is_new] = rows.try_emplace(sums[0][word], static_cast<std::uint32_t>(rows.size()));
        classes.row_of_word.push_back(row->second);
        if (!is_new) continue;
        for (std::uint32_t bit = 0; bit < width_; ++bit) {
            const auto [entry, is_first] =
                known.try_emplace(sums[0][word] + sums[1][bit], static_cast<std::uint32_t>(known.size()));
            if (is_first) classes.examples.push_back({word, bit});
            classes.class_of_bit.push_back(entry->second);
        }
        classes.class_of_bit.resize(rows.size() * word_bits);
        if (known.size() > most_classes) throw TooWide();
    }
    return classes;
}

}  // namespace steelyard::search
