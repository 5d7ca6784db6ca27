#include "story/ties.hpp"

#include <algorithm>

#include "minds/society/memories.hpp"

namespace steelyard::story {

std::vector<ActorId> ties_of(const minds::View& view, ActorId actor, std::span<const RelationId> relations) {
    std::vector<ActorId> ties;
    for (const RelationId relation : relations) {
        view.store.for_each_item(
            view.fields.society.relation[relation], actor.index(),
            [&](std::uint32_t other, std::int64_t /*value*/) { ties.emplace_back(other); });
    }
    view.fields.society.memories.for_each(view.store, actor, {}, [&](const minds::MemoryNote& note) {
        if (note.whom) ties.push_back(note.whom);
    });
    std::ranges::sort(ties);
    ties.erase(std::ranges::unique(ties).begin(), ties.end());
    return ties;
}

}  // namespace steelyard::story
