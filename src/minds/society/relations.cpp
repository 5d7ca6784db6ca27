#include "minds/society/relations.hpp"

#include <algorithm>

#include "minds/society/memories.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::minds {
namespace {

struct StoredRelation {
    StoredRelation(const View& view, const MindQueries& queries, ActorId actor, RelationId id, ActorId toward)
        : relation(view.cast.relations[id]),
          field(view.fields.society.relation[id]),
          row(row_of(actor.index(), toward.index())),
          base(clamped(view.evaluate(relation.base, {{actor, toward}}, queries))),
          lasting(clamped(saturating::add(base, view.store.get(field, row)))) {}

    [[nodiscard]] std::int64_t clamped(std::int64_t value) const {
        return std::clamp(value, relation.min, relation.max);
    }

    const Relation& relation;
    FieldId field;
    std::uint64_t row;
    std::int64_t base;
    std::int64_t lasting;
};

}  // namespace

std::int64_t relation_of(const View& view, const MindQueries& queries, ActorId actor, RelationId relation,
                         ActorId toward) {
    const StoredRelation stored(view, queries, actor, relation, toward);
    std::int64_t value = stored.lasting;
    view.fields.society.memories.for_each_about(view.store, actor, toward, [&](const MemoryNote& note) {
        for (const auto [coloured, points] : view.cast.memories[note.subject].colours) {
            if (coloured == relation) {
                value = saturating::add(value, points * recency_of(view.cast, queries.now(), note) / 100);
            }
        }
    });
    return stored.clamped(value);
}

void change_relation(Store& store, const View& view, const MindQueries& queries, ActorId actor,
                     RelationId relation, ActorId toward, std::int64_t value, bool adds) {
    const auto change = [&](const StoredRelation& stored) {
        store.set(stored.field, stored.row,
                  stored.clamped(adds ? saturating::add(stored.lasting, value) : value) - stored.base);
    };
    change({view, queries, actor, relation, toward});
    if (view.cast.relations[relation].is_mutual && actor != toward) {
        change({view, queries, toward, relation, actor});
    }
}

std::vector<ActorId> ties_of(const View& view, ActorId actor, std::span<const RelationId> relations) {
    std::vector<ActorId> ties;
    for (const RelationId relation : relations) {
        view.store.for_each_item(
            view.fields.society.relation[relation], actor.index(),
            [&](std::uint32_t other, std::int64_t /*value*/) { ties.emplace_back(other); });
    }
    view.fields.society.memories.for_each(view.store, actor, {}, [&](const MemoryNote& note) {
        if (note.whom) ties.push_back(note.whom);
    });
    std::ranges::sort(ties);
    ties.erase(std::ranges::unique(ties).begin(), ties.end());
    return ties;
}

}  // namespace steelyard::minds
