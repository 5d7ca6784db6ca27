#pragma once

#include <memory>

#include "support/rooms.hpp"
#include "world/design_notes.hpp"
#include "world/room_data.hpp"

namespace steelyard::test {

/// The yard as a faulty machine runs it. Whatever has already read the room still takes it for the true one.
class FaultyYard {
public:
    [[nodiscard]] Room room() const { return RoomData::share(data_); }

    /// From now on `do ring` adds this to the var `bells`, not 1.
    void miscount(std::int64_t by) {
        using Operation = Expression::Operation;
        data_->actions[ActionId{0}].effects.front().value = must(Expression::from_code(
            {{Operation::term, make_term(TermKind::var)}, {.constant = by}, {Operation::add}}));
    }

    /// From now on a gem weighs this, which shows in caches alone.
    void misweigh(Weight weight) { data_->things[ThingId{1}].weight = weight; }

private:
    std::shared_ptr<RoomData> data_ =
        std::make_shared<RoomData>(static_cast<const RoomDefinition&>(RoomData::of(fixture_room("yard"))),
                                   std::make_shared<DesignNotes>());
};

}  // namespace steelyard::test
