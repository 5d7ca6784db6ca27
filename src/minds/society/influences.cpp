#include "minds/society/influences.hpp"

#include <algorithm>

namespace steelyard::minds {
namespace {

bool bears_on(const Influence& influence, OfferId move) {
    return influence.moves.empty() || std::ranges::find(influence.moves, move) != influence.moves.end();
}

}  // namespace

Influences::Influences(const View& view, const MindQueries& queries, ActorId actor, ActorId other,
                       ConditionIndex::Space& space)
    : view_(view),
      queries_(queries),
      scope_{{actor, other}},
      work_(view.cast.influence_index.sift(
          [&](const Expression& clause) { return view.evaluate(clause, scope_, queries) != 0; }, space)),
      applying_(space.passed) {}

std::int64_t Influences::points(OfferId move, Side side) const {
    std::int64_t sum = 0;
    for (const std::uint32_t index : applying_) {
        const Influence& influence = view_.cast.influences[index];
        if (bears_on(influence, move)) sum += influence.*side;
    }
    return sum;
}

std::vector<Candidate::Motive> Influences::motives(OfferId move, Side side) const {
    std::vector<std::uint32_t> in_order(applying_.begin(), applying_.end());
    std::ranges::sort(in_order);
    std::vector<Candidate::Motive> motives;
    if (const Offer& offer = view_.cast.offers[move]; side == &Influence::answers && offer.answer != 0) {
        motives.push_back({offer.name, {}, offer.answer});
    }
    for (const std::uint32_t index : in_order) {
        const Influence& influence = view_.cast.influences[index];
        if (influence.*side == 0 || !bears_on(influence, move)) continue;
        motives.push_back({influence.name, view_.words(influence.reason, scope_, queries_), influence.*side});
    }
    return motives;
}

}  // namespace steelyard::minds
