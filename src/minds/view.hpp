#pragma once

#include "minds/habitat.hpp"

namespace steelyard::minds {

/// What the state of characters and objects means. Reading never writes.
struct View {
    const Store& store;
    const Fields& fields;
    const CastData& cast;

    [[nodiscard]] TemplateId pattern(ActorId actor) const { return id<TemplateId>(fields.pattern, actor); }
    [[nodiscard]] OfferId offer(ActorId actor) const { return id<OfferId>(fields.offer, actor); }
    [[nodiscard]] ObjectId object(ActorId actor) const { return id<ObjectId>(fields.object, actor); }
    [[nodiscard]] Task::Stage stage(ActorId actor) const {
        return static_cast<Task::Stage>(store.get(fields.stage, actor));
    }
    [[nodiscard]] Task task(ActorId actor) const;
    /// Null unless it is performing.
    [[nodiscard]] const Step* step(ActorId actor) const;

    /// A number that is the character's own, and differs with `purpose`.
    [[nodiscard]] std::uint64_t draw(ActorId actor, std::uint64_t purpose) const;
    [[nodiscard]] bool has_trait(ActorId actor, TraitId trait) const;
    /// Of a need, from traits.
    [[nodiscard]] Fraction weight(ActorId actor, NeedId need) const;
    [[nodiscard]] std::int64_t grains(ActorId actor, NeedId need, Tick now) const;
    [[nodiscard]] Fraction level(ActorId actor, NeedId need, Tick now) const {
        return {grains(actor, need, now) / CastData::grains_in_part};
    }
    /// By the need's curve. The level may be out of range.
    [[nodiscard]] Fraction felt(NeedId need, Fraction level) const;
    [[nodiscard]] bool shuns(ActorId actor, ObjectId object, Tick now) const;

    [[nodiscard]] IdRange<ObjectId> objects() const { return IdRange<ObjectId>(fields.sizes.objects); }
    /// Safe on any id.
    [[nodiscard]] KindId kind(ObjectId object) const {
        return object.index() < fields.sizes.objects ? id<KindId>(fields.kind, object) : KindId{};
    }
    [[nodiscard]] Location location(ObjectId object) const { return id<Location>(fields.location, object); }
    [[nodiscard]] bool is_broken(ObjectId object) const { return store.get(fields.broken, object) != 0; }
    [[nodiscard]] std::int64_t value(ObjectId object, ObjectVarId var) const;
    [[nodiscard]] Count tally(ObjectId object, std::uint32_t post, Tally which) const {
        return store.get(fields.tallies, row_of_tally(object, post, which));
    }
    /// The id that the next object would get, if any is free.
    [[nodiscard]] ObjectId free_object() const;

    [[nodiscard]] std::int64_t evaluate(const Expression& expression, ActorId actor, ObjectId object,
                                        const Surroundings& around) const;

    [[nodiscard]] static constexpr std::uint64_t row_of_tally(ObjectId object, std::uint32_t post,
                                                              Tally which) {
        return row_of(object.index(), (post * tallies_of_a_post) + static_cast<std::uint32_t>(which));
    }

private:
    template <class Referent, class RowId>
    [[nodiscard]] Referent id(Column<RowId> column, RowId row) const {
        return referent<Referent>(store.get(column, row));
    }
};

}  // namespace steelyard::minds
