#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/store.hpp"
#include "production/definition.hpp"

// The things on belts. In each tick every thing moves forward by its belt's speed, unless the end of the belt
// or the thing ahead stops it. No code makes that move. Each thing stores a mark, which is how far the belt
// will have run when the thing gets to the end, so its gap to the next is the difference of their marks. Only
// getting on and getting off write anything, and each costs the same however full the belt is.
namespace steelyard::production {

/// A length of belt, in eighths of a thing. A belt moves by its tier in each tick.
using Distance = std::int64_t;

inline constexpr Distance thing_length = 8;
inline constexpr Count things_on_a_tile = 4;
inline constexpr Distance tile_length = things_on_a_tile * thing_length;
inline constexpr std::array both_lanes{Lane::left, Lane::right};

[[nodiscard]] constexpr Lane other_than(Lane lane) {
    return lane == Lane::left ? Lane::right : Lane::left;
}

/// A belt's size and speed, and its share of the slots. Each lane's slots are a ring.
struct Track {
    std::uint32_t first_slot = 0;
    std::uint32_t capacity = 0;  ///< Of one lane.
    Distance speed = 1;

    [[nodiscard]] Distance length() const { return capacity * thing_length; }
    [[nodiscard]] std::uint32_t end_slot() const { return first_slot + (2 * capacity); }
};

using Tracks = Table<BeltId, Track>;

/// Adds a belt whose slots follow those of the others.
void add_track(Tracks& tracks, Count tiles, std::int64_t tier);

struct BeltFields {
    BeltFields(Store& store, const Tracks& tracks);

    /// For each lane: where its ring starts, and how many things it has.
    std::array<Column<BeltId>, 2> rings;
    /// Each holds a thing and its mark, or 0.
    FieldId slots;
    /// Each belt's tiles and tier, without which a save's slots could not be read after a patch.
    Column<BeltId> shapes;
};

/// One lane at one tick. Its things count from the front, and distances are to the end of the belt. It is
/// valid until the lane changes.
class LaneView {
public:
    LaneView(const Store& store, const BeltFields& fields, const Tracks& tracks, BeltId belt, Lane lane,
             Tick now)
        : track_(tracks[belt]),
          ring_(fields.rings[static_cast<std::size_t>(lane)]),
          slots_(fields.slots),
          belt_(belt),
          first_slot_(track_.first_slot + (lane == Lane::right ? track_.capacity : 0)),
          values_(&store.column(slots_)[first_slot_]),
          run_(track_.speed * now) {
        const auto ring = static_cast<std::uint32_t>(store.column(ring_.field)[belt.index()]);
        front_ = ring >> count_bits;
        size_ = ring & ((1U << count_bits) - 1);
    }

    [[nodiscard]] const Track& track() const { return track_; }
    [[nodiscard]] std::uint32_t size() const { return size_; }
    [[nodiscard]] bool is_empty() const { return size_ == 0; }
    [[nodiscard]] bool is_full() const { return size_ == track_.capacity; }

    [[nodiscard]] ThingId thing(std::uint32_t index) const {
        return referent<ThingId>(slot(index) & (mark_unit - 1));
    }
    [[nodiscard]] Distance distance(std::uint32_t index) const {
        return std::max(mark(index) - run_, std::max<Distance>(mark(0) - run_, 0) + (index * thing_length));
    }

    /// That of the last thing. It is negative for an empty lane.
    [[nodiscard]] Distance last_distance() const { return is_empty() ? -1 : distance(size_ - 1); }

    /// The first tick at which the front thing can be taken, which is when it is less than one tick's run
    /// from the end. So a thing that is taken at once never holds up those behind it.
    [[nodiscard]] Tick front_arrives() const { return mark(0) / track_.speed; }
    /// Where a new thing would lie. It goes as far forward as one tick's run allows, so that a belt which is
    /// fed in every tick has no gaps. There is room if this is below the belt's length.
    [[nodiscard]] Distance entry() const {
        return std::max(track_.length() - track_.speed, last_distance() + thing_length);
    }
    /// The first tick with room for a new thing, or `no_limit` if the front one must go first.
    [[nodiscard]] Tick room_comes() const {
        if (is_empty() || is_full()) return is_full() ? no_limit : 0;
        const Distance last = std::max(mark(size_ - 1), mark(0) + ((size_ - 1) * thing_length));
        return (last + thing_length - track_.length() + track_.speed) / track_.speed;
    }

    /// Adds a thing behind the others, and at least its own length behind. The lane must not be full.
    void push(Store& store, ThingId added, Distance at) const {
        write(store, size_, added, run_ + at);
        set_ring(store, front_, size_ + 1);
    }
    void pop(Store& store) const {
        // The next thing's mark takes over the time that it has stood still.
        if (size_ > 1 && run_ + distance(1) != mark(1)) write(store, 1, thing(1), run_ + distance(1));
        store.set(slots_, row_of_slot(0), 0);
        set_ring(store, size_ > 1 && front_ + 1 < track_.capacity ? front_ + 1 : 0, size_ - 1);
    }

    /// These start to load the slots that `pop` and `push` use.
    void prefetch_front() const {
        for (const std::uint32_t index : {0U, 1U}) prefetch(values_ + position_of(index));
    }
    void prefetch_back() const {
        for (const std::uint32_t index : {0U, size_ - (is_empty() ? 0 : 1), size_}) {
            prefetch(values_ + position_of(index));
        }
    }

    /// Whether the other calls are safe, which is in doubt only for a forged save.
    [[nodiscard]] bool is_sound(std::size_t things) const;
    void clear(Store& store) const;

private:
    static constexpr unsigned count_bits = 16;
    static constexpr unsigned thing_bits = 17;
    static constexpr std::int64_t mark_unit = std::int64_t{1} << thing_bits;

    [[nodiscard]] std::uint32_t position_of(std::uint32_t index) const {
        const std::uint32_t at = front_ + index;
        return at < track_.capacity ? at : at - track_.capacity;
    }
    [[nodiscard]] std::uint32_t row_of_slot(std::uint32_t index) const {
        return first_slot_ + position_of(index);
    }
    [[nodiscard]] std::int64_t slot(std::uint32_t index) const { return values_[position_of(index)]; }
    [[nodiscard]] Distance mark(std::uint32_t index) const { return slot(index) >> thing_bits; }
    void write(Store& store, std::uint32_t index, ThingId held, Distance its_mark) const {
        store.set(slots_, row_of_slot(index), (its_mark * mark_unit) + reference_to(held));
    }
    void set_ring(Store& store, std::uint32_t front, std::uint32_t size) const {
        store.set(ring_, belt_, (front << count_bits) | size);
    }

    const Track& track_;
    Column<BeltId> ring_;
    FieldId slots_;
    BeltId belt_;
    std::uint32_t first_slot_;
    const std::int64_t* values_;
    /// How far the belt has run since the start.
    Distance run_;
    std::uint32_t front_;
    std::uint32_t size_;
};

}  // namespace steelyard::production
