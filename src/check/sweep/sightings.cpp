#include "check/sweep/sightings.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "check/review/scale_watch.hpp"

namespace steelyard::search {
namespace {

constexpr std::size_t most_sightings = 10'000;

/// What a scale reads, through all the scales and signals that it waits for.
Access all_read_by(const RoomData& room, ScaleId scale) {
    Access access = reads_of(room, Gate{Gate::Kind::scale, scale.index()});
    std::set<std::pair<Gate::Kind, std::uint32_t>> seen;
    while (!access.gates.empty()) {
        const Gate gate = access.gates.back();
        access.gates.pop_back();
        if (seen.emplace(gate.kind, gate.index).second) access.add_reads(room, gate);
    }
    return access;
}

/// Groups the arrangements that differ only in things which the scale does not read where they are.
Arrangements::Classes classes_for_scale(const Model& model, const Arrangements& arrangements, ScaleId scale) {
    const RoomData& room = model.room;
    const Access reads = all_read_by(room, scale);
    const auto is_read = [&](ThingId thing, Slot slot) {
        const PlaceId place = model.spot_of(slot).place;
        return std::ranges::count(reads.things, thing) > 0 ||
               (place ? std::ranges::count(reads.pans, room.places[place].pan) > 0 : reads.load);
    };
    Table<ThingId, Word> digits(room.things.size());
    Word next = 1;
    for (const ThingClass& kind : model.thing_classes.all) {
        if (next > UINT64_MAX / (model.carried + 1)) throw TooWide();
        digits[kind.things.front()] = std::exchange(next, next * (model.carried + 1));
    }
    return arrangements.classes_by([&](ThingId thing, Slot slot) {
        return slot != gone && is_read(thing, slot) ? digits[thing] * slot : 0;
    });
}

/// By class, whether any of its arrangements is in the set with that context.
std::vector<bool> classes_among(const Arrangements::Classes& classes, ConstBits states, std::size_t context,
                                std::size_t contexts) {
    std::vector<Word> rows(classes.rows());
    for (std::size_t word = 0; word < classes.row_of_word.size(); ++word) {
        rows[classes.row_of_word[word]] |= states[(word * contexts) + context];
    }
    std::vector<bool> is_there(classes.examples.size());
    for_each_bit(rows, [&](std::uint32_t bit) { is_there[classes.class_of_bit[bit]] = true; });
    return is_there;
}

}  // namespace

std::optional<Sightings> sightings_among(const Model& model, const World& root,
                                         const Arrangements& arrangements, const Contexts& contexts,
                                         ConstBits arrived, SearchMeter& meter) {
    Sightings all;
    const std::function add = [&](const Sighting& sighting) { all.insert(sighting); };
    const auto expander = Expander::make(model, {}, &meter);
    PackedState start(model);
    start.copy(root);
    for (const ScaleId scale : model.room.scales.ids()) {
        ScaleWatch watch(model, {scale});
        PackedState before(model);
        watch.look({{}, before, start}, add);
        const Arrangements::Classes classes = classes_for_scale(model, arrangements, scale);
        for (Contexts::Index context = 0; context < contexts.size(); ++context) {
            // Of the state before, a watch asks only which scales have latched.
            std::vector<Pile> none;
            before.unpack(contexts[context].key, none);
            const std::vector<bool> is_there = classes_among(classes, arrived, context, contexts.size());
            meter.spend_moves(arrangements.words());
            std::vector<Word> key;
            for (std::size_t index = 0; index < is_there.size(); ++index) {
                if (!is_there[index]) continue;
                meter.spend_moves(model.cost_of_move);
                key = contexts[context].key;
                arrangements.flip(classes.examples[index], key);
                watch.look({{}, before, expander->enter({}, key)}, add);
                if (all.size() > most_sightings) return std::nullopt;
            }
        }
    }
    return all;
}

}  // namespace steelyard::search
