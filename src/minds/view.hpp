#pragma once

#include "minds/host.hpp"

namespace steelyard::minds {

/// One use of an offer that the game has asked for.
struct Order {
    OfferId offer{};
    ObjectId object{};
    ActorId other{};
};

/// What the state of characters and objects means. Reading never writes.
struct View {
    const Store& store;
    const Fields& fields;
    const CastData& cast;

    [[nodiscard]] TemplateId template_of(ActorId actor) const {
        return id<TemplateId>(fields.characters.templates(), actor);
    }
    [[nodiscard]] OfferId offer(ActorId actor) const { return id<OfferId>(fields.offer, actor); }
    [[nodiscard]] ObjectId object(ActorId actor) const { return id<ObjectId>(fields.object, actor); }
    [[nodiscard]] Task::Stage stage(ActorId actor) const {
        return static_cast<Task::Stage>(store.get(fields.stage, actor));
    }
    [[nodiscard]] ActorId other(ActorId actor) const {
        return referent<ActorId>(store.get(fields.society.other, actor.index()));
    }
    [[nodiscard]] Task task(ActorId actor) const;
    /// The scope of a character's task.
    [[nodiscard]] Scope scope(ActorId actor) const { return {{actor, other(actor)}, object(actor)}; }
    /// The share of its script's changes that its task delivers.
    [[nodiscard]] Fraction yield(ActorId actor) const {
        return {Fraction::parts_in_one - store.get(fields.society.stale, actor.index())};
    }
    /// These two are null and 0 unless its `take` is fetching from cell to cell.
    [[nodiscard]] LandmarkId source(ActorId actor) const {
        return referent<LandmarkId>(store.get(fields.source, actor.index()));
    }
    [[nodiscard]] Count lacking(ActorId actor) const { return store.get(fields.lacking, actor.index()); }
    /// Null unless it is performing.
    [[nodiscard]] const Step* step(ActorId actor) const;
    /// The ticks or the count of the step that a character is performing.
    [[nodiscard]] std::int64_t amount_in_hand(ActorId actor, const Step& step) const {
        return step.formula ? std::max<std::int64_t>(1, store.get(fields.amount, actor.index()))
                            : step.amount;
    }
    /// The same for a step that is yet to begin.
    [[nodiscard]] std::int64_t amount_of(const Step& step, const Scope& scope,
                                         const MindQueries& queries) const {
        return step.formula
                   ? std::clamp<std::int64_t>(evaluate(*step.formula, scope, queries), 1, longest_span)
                   : step.amount;
    }

    // orders.cpp
    [[nodiscard]] bool is_ordered(ActorId actor) const {
        return store.get(fields.ordered, actor.index()) != 0;
    }
    [[nodiscard]] std::vector<Order> orders(ActorId actor) const;
    /// Whether it has the object or the other character that its offer needs, and nothing more.
    [[nodiscard]] bool is_complete(ActorId actor, const Order& order) const;
    /// Whether an offer's `if` holds, and its situation if it has one.
    [[nodiscard]] bool is_offered(OfferId id, const Scope& scope, const MindQueries& queries) const {
        const Offer& wanted = cast.offers[id];
        return evaluate(wanted.condition, scope, queries) != 0 &&
               (!wanted.situation ||
                evaluate(cast.situations[wanted.situation].condition, scope, queries) != 0);
    }

    /// A number that is the character's own, and differs with `purpose`.
    [[nodiscard]] std::uint64_t draw(ActorId actor, std::uint64_t purpose) const;
    /// The same, within a range that includes both ends.
    [[nodiscard]] std::int64_t draw_between(ActorId actor, std::int64_t low, std::int64_t high,
                                            std::uint64_t purpose) const {
        return low +
               static_cast<std::int64_t>(draw(actor, purpose) % static_cast<std::uint64_t>(high - low + 1));
    }
    [[nodiscard]] bool has_trait(ActorId actor, TraitId trait) const;
    /// How much a character's traits make it care about a need.
    [[nodiscard]] Fraction weight(ActorId actor, NeedId need) const;
    [[nodiscard]] std::int64_t grains(ActorId actor, NeedId need, Tick now) const;
    [[nodiscard]] Fraction level(ActorId actor, NeedId need, Tick now) const {
        return {grains(actor, need, now) / CastData::grains_in_part};
    }
    /// Looks a level up on the need's curve. The level may be out of range.
    [[nodiscard]] Fraction felt(NeedId need, Fraction level) const;
    [[nodiscard]] bool shuns(ActorId actor, ObjectId object, OfferId offer, Tick now) const;
    /// A queue serves the lowest of these first. A character's `since` is the tick on which it joined.
    [[nodiscard]] std::pair<Tick, ActorId> place_in_queue(ActorId actor) const {
        return {store.get(fields.since, actor), actor};
    }
    [[nodiscard]] bool is_gone(ActorId actor) const {
        return store.get(fields.society.gone, actor.index()) != 0;
    }
    [[nodiscard]] bool is_removed(ActorId actor) const {
        return store.get(fields.society.removed, actor.index()) != 0;
    }
    /// Whether it is a character, and has not gone.
    [[nodiscard]] bool is_present(ActorId actor) const { return template_of(actor) && !is_gone(actor); }
    [[nodiscard]] std::int64_t stat(ActorId actor, StatId stat) const;

    [[nodiscard]] IdRange<ObjectId> objects() const { return fields.objects.ids(store); }
    /// Safe on any id.
    [[nodiscard]] KindId kind(ObjectId object) const {
        return fields.objects.is_alive(store, object) ? id<KindId>(fields.objects.templates(), object)
                                                      : KindId{};
    }
    [[nodiscard]] Location location(ObjectId object) const { return id<Location>(fields.location, object); }
    [[nodiscard]] bool is_broken(ObjectId object) const { return store.get(fields.broken, object) != 0; }
    [[nodiscard]] std::int64_t value(ObjectId object, ObjectVarId var) const;
    [[nodiscard]] Count tally(ObjectId object, std::uint32_t post, Tally which) const {
        return store.get(fields.tallies, row_of_tally(object, post, which));
    }
    /// Whether a post's slots and queue are all claimed, leaving out so many of the claims.
    [[nodiscard]] bool is_full(ObjectId object, std::uint32_t post, Count own_claims = 0) const {
        const Post& limits = cast.kinds[kind(object)].posts[post];
        return cast.settings.reservations &&
               tally(object, post, Tally::claims) - own_claims >= limits.slots + limits.queue;
    }
    /// The id that the next object would get, if any is free.
    [[nodiscard]] ObjectId free_object() const;

    // host_steps.cpp
    /// What a step other than a pause would ask for if it began now. A `go` that a `take` follows aims for a
    /// cell that has the thing. A `take` may fetch from the whole of the place that the script has gone to.
    [[nodiscard]] HostStep host_step_of(const MindQueries& queries, const Offer& offer, const Step& step,
                                        const Scope& scope) const;
    /// What is left of a character's `go` or `fetch`, or of its `take` from cell to cell. Others act at once.
    [[nodiscard]] std::optional<HostStep> host_step_under_way(const MindQueries& queries,
                                                              ActorId actor) const;

    // terms.cpp
    [[nodiscard]] std::int64_t value_of(Term term, const Scope& scope, const MindQueries& queries) const;
    /// The value of `tick`, `day` or `hour`.
    [[nodiscard]] std::int64_t clock_reading(Term term, Tick calendar_tick) const;
    [[nodiscard]] std::int64_t evaluate(const Expression& expression, const Scope& scope,
                                        const MindQueries& queries) const;
    [[nodiscard]] std::string words(const Text& text, const Scope& scope, const MindQueries& queries) const;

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

/// The host calls this as an actor comes to a location, and as it leaves.
inline void note_presence(Store& store, const View& view, ActorId actor, Location location, bool is_there) {
    if (view.cast.moves.empty()) return;
    store.set(view.fields.society.company, row_of(location.index(), actor.index()), is_there ? 1 : 0);
}

/// That share of so many points of a need.
[[nodiscard]] constexpr std::int64_t grains_of(std::int64_t points, Fraction share) {
    return points * (CastData::grains_in_point / Fraction::parts_in_one) * share.parts;
}

/// What a text calls whoever plays a role.
[[nodiscard]] inline std::string name_in_text(ActorId actor, const MindQueries& queries) {
    return actor ? queries.name_of(actor) : "someone";
}

}  // namespace steelyard::minds
