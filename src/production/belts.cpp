#include "production/belts.hpp"

namespace steelyard::production {
namespace {

std::uint32_t slots_in(const Tracks& tracks) {
    return tracks.empty() ? 0 : tracks[BeltId{tracks.size() - 1}].end_slot();
}

}  // namespace

void add_track(Tracks& tracks, Count tiles, std::int64_t tier) {
    tracks.add({slots_in(tracks), static_cast<std::uint32_t>(tiles * things_on_a_tile), tier});
}

BeltFields::BeltFields(Store& store, const Tracks& tracks)
    : rings{{{store.declare(dense_field("belt.left", "belt", tracks.size()).up_to(INT32_MAX))},
             {store.declare(dense_field("belt.right", "belt", tracks.size()).up_to(INT32_MAX))}}},
      slots(store.declare(dense_field("belt.slots", numbered, slots_in(tracks)).up_to(INT64_MAX))),
      shapes{store.declare(dense_field("belt.shape", "belt", tracks.size()).lapsing().unhashed())} {}

bool LaneView::is_sound(std::size_t things) const {
    if (front_ >= track_.capacity || size_ > track_.capacity) return false;
    for (std::uint32_t index = 0; index < size_; ++index) {
        const bool overlaps = index > 0 && distance(index) < distance(index - 1) + thing_length;
        if (overlaps || thing(index).index() >= things || distance(index) >= track_.length()) return false;
    }
    return true;
}

void LaneView::clear(Store& store) const {
    for (std::uint32_t at = 0; at < track_.capacity; ++at) store.set(slots_, first_slot_ + at, 0);
    set_ring(store, 0, 0);
}

}  // namespace steelyard::production
