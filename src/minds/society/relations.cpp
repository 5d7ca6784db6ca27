#include "minds/society/relations.hpp"

#include <algorithm>

#include "minds/society/memories.hpp"
#include "steelyard/base/saturating.hpp"

namespace steelyard::minds {
namespace {

struct Tie {
    Tie(const View& view, const MindQueries& around, ActorId actor, RelationId id, ActorId toward)
        : relation(view.cast.relations[id]),
          field(view.fields.society.relation[id]),
          row(row_of(actor.index(), toward.index())),
          base(clamped(view.evaluate(relation.base, {{actor, toward}}, around))),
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

std::int64_t relation_of(const View& view, const MindQueries& around, ActorId actor, RelationId relation,
                         ActorId toward) {
    const Tie tie(view, around, actor, relation, toward);
    std::int64_t value = tie.lasting;
    view.fields.society.memories.for_each_about(view.store, actor, toward, [&](const MemoryNote& note) {
        for (const auto [coloured, points] : view.cast.memories[note.subject].colours) {
            if (coloured == relation) {
                value = saturating::add(value, points * recency_of(view.cast, around.now(), note) / 100);
            }
        }
    });
    return tie.clamped(value);
}

void change_relation(Store& store, const View& view, const MindQueries& around, ActorId actor,
                     RelationId relation, ActorId toward, std::int64_t value, bool adds) {
    const auto change = [&](const Tie& tie) {
        store.set(tie.field, tie.row,
                  tie.clamped(adds ? saturating::add(tie.lasting, value) : value) - tie.base);
    };
    change({view, around, actor, relation, toward});
    if (view.cast.relations[relation].is_mutual && actor != toward) {
        change({view, around, toward, relation, actor});
    }
}

}  // namespace steelyard::minds
