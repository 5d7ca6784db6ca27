#include "check/search/unmerge.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <stdexcept>

namespace steelyard::search {
namespace {

void merge_cells(const Model& merged, ConstBits exact, std::vector<Word>& key) {
    key.assign(exact.begin(), exact.end());
    for (const ThingClassId kind : merged.kinds.all.ids()) {
        const PackedThingClass& packed = merged.layout.things[kind];
        packed.for_each_pile(exact, [&](Slot slot, Count count) {
            packed.move(key, slot, merged.slot_of(kind, merged.spot_of(slot)), count);
        });
    }
}

}  // namespace

std::vector<std::vector<Word>> unmerged_path(const Model& merged, const Model& exact, const MoveRules& rules,
                                             const World& root, std::span<const ConstBits> path) {
    const auto& places = exact.room.places;
    std::vector<std::vector<Word>> keys;
    PlaceId last = root.place_of();
    PlaceId nearest;
    int least = INT_MAX;
    std::vector<Word> key;
    Successors moves(exact.layout.key_words, std::pmr::get_default_resource(), [&](const Successors& batch) {
        for (std::size_t at = 0; at < batch.size(); ++at) {
            const Move& move = batch.move(at);
            PlaceId place = move.target ? move.target : move.stand;
            if (!place) place = last;
            const int distance =
                std::abs(places[place].x - places[last].x) + std::abs(places[place].y - places[last].y);
            if (distance >= least) continue;
            merge_cells(merged, batch.key(at), key);
            if (!std::ranges::equal(key, path[keys.size() - 1])) continue;
            keys.back().assign(batch.key(at).begin(), batch.key(at).end());
            nearest = place;
            least = distance;
        }
    });
    const auto expander = Expander::make(exact, rules, std::pmr::get_default_resource());
    for (; keys.size() < path.size(); last = nearest, least = INT_MAX) {
        const bool is_root = keys.empty();
        if (!is_root) expander->enter({}, keys.back());
        keys.emplace_back();
        is_root ? expander->add_root(root, moves) : expander->add_walks(moves);
        moves.flush();
        // Where a walk and an action both lead there, the search took the walk.
        if (keys.back().empty() && !is_root) expander->add_actions(moves);
        moves.flush();
        if (keys.back().empty()) throw std::logic_error("merged cells and real ones disagree about a trace");
    }
    return keys;
}

}  // namespace steelyard::search
