#pragma once

#include <span>

#include "production/view.hpp"
#include "steelyard/base/work.hpp"

namespace steelyard::production {

/// What a factory does to the world around it.
class FactoryHost {
public:
    FactoryHost() = default;
    FactoryHost(const FactoryHost&) = delete;
    FactoryHost& operator=(const FactoryHost&) = delete;
    virtual ~FactoryHost() = default;

    /// Each moves one thing, which the queries have said can move.
    virtual void take(PlaceId place, ThingId thing) = 0;
    virtual void put(PlaceId place, ThingId thing) = 0;
    virtual void batch_made(MachineId machine, RecipeId recipe) = 0;
};

/// Makes every change to a factory. A tick has the same result as giving each part a turn, in order of id.
/// But a part sleeps until it could next do something, so a turn too many is harmless and an idle part is
/// free. Make one for each use, since it keeps the time at which it was made.
class Factory {
public:
    struct Effort {
        Work turns = 0;
        /// The things that moved, and the batches that began or ended.
        Count changes = 0;
    };

    Factory(Store& store, const FactoryView& view) : store_(store), view_(view), layout_(view.layout) {}

    /// If there is `traffic`, it has two counts for each part. They gain the things that leave a belt's left
    /// and right lanes, or the things that an inserter moves.
    Effort tick(FactoryHost& host, std::span<Count> traffic = {});

    /// Gives a part a turn at a tick, or as soon as it can have one.
    void wake(PartId part, Tick at = 0);
    void wake_all();
    /// Call this when what lies on a place has changed.
    void wake_takers_of(PlaceId place) { wake_each(layout_.neighbours_of({.place = place}).takers); }
    /// Takes away a part's turns, until something wakes it.
    void stop(PartId part);

private:
    void wake_each(std::span<const PartId> parts, Tick at = 0);
    void prefetch(PartId part) const;
    /// Each returns the tick of the part's next turn, or `no_limit` if it must be woken.
    Tick take_turn(PartId part);
    Tick run_machine(MachineId id);
    Tick run_inserter(InserterId id);
    Tick run_splitter(SplitterId id, Lane side);
    Tick run_belt(BeltId id);

    void add_to(FieldId buffer, MachineId machine, ThingId thing, Count change);
    void carry_out(const Link& link, const Transfer& transfer);
    void take_from_belt(BeltId belt, Lane side);
    void put_on_belt(BeltId belt, const Transfer& transfer);
    void count_traffic(PartId part, Lane side);

    Store& store_;
    FactoryView view_;
    const Layout& layout_;
    // These are set only during a tick.
    FactoryHost* host_ = nullptr;
    std::span<Count> traffic_;
    PartId current_;
    Effort effort_;
};

}  // namespace steelyard::production
