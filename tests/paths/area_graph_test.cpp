#include "steelyard/paths/area_graph.hpp"

#include <gmock/gmock.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

using Links = std::vector<AreaGraph::Link>;

constexpr std::int64_t unreached = INT32_MAX;

std::vector<std::int64_t> plain_lengths(std::size_t areas, const Links& links, AreaId from) {
    std::vector<std::int64_t> lengths(areas, unreached);
    lengths[from.index()] = 0;
    for (std::size_t round = 0; round < areas; ++round) {
        for (const auto& [a, b, length, is_two_way, is_open] : links) {
            if (is_open) lengths[b.index()] = std::min(lengths[b.index()], lengths[a.index()] + length);
            if (is_open && is_two_way) {
                lengths[a.index()] = std::min(lengths[a.index()], lengths[b.index()] + length);
            }
        }
    }
    return lengths;
}

/// `unreached` unless its links are open and lead from each area to the next.
std::int64_t length_of(const AreaRoute& route, const Links& links) {
    std::int64_t sum = route ? 0 : unreached;
    for (std::size_t index = 0; index < route.links.size(); ++index) {
        const auto& [a, b, length, is_two_way, is_open] = links[route.links[index].index()];
        const std::pair step{route.areas[index], route.areas[index + 1]};
        if (!is_open || (step != std::pair(a, b) && !(is_two_way && step == std::pair(b, a)))) {
            return unreached;
        }
        sum += length;
    }
    return sum;
}

TEST(AreaGraphs, GiveShortestRoutesAndRefuseTheRestWithNoSearch) {
    for (std::uint64_t seed = 0; seed < seeds(200) && !HasFailure(); ++seed) {
        Dice dice(seed);
        const auto areas = static_cast<std::size_t>(dice.between(1, 90));
        const auto any = [&] { return AreaId{static_cast<std::size_t>(dice.bits() % areas)}; };
        Links links(areas * 3 / 2);
        for (AreaGraph::Link& link : links) {
            link = {any(), any(), dice.between(0, 9), dice.chance(20), dice.chance(90)};
        }
        AreaGraph graph = AreaGraph::create(areas, links).value();
        links.front().is_open = !links.front().is_open;
        ASSERT_TRUE(graph.set_open(LinkId{0}, links.front().is_open));

        const AreaId from = any();
        const std::vector<std::int64_t> lengths = plain_lengths(areas, links, from);
        for (const AreaId to : IdRange<AreaId>(areas)) {
            const AreaRoute route = graph.route(from, to);
            EXPECT_EQ(length_of(route, links), lengths[to.index()]) << seed;
            EXPECT_TRUE(route ? route.length == lengths[to.index()] && route.areas.front() == from &&
                                    route.areas.back() == to
                              : route.work == 0)
                << seed;
        }
    }
}

TEST(AreaGraphs, RefuseWhatIsNotThere) {
    EXPECT_THAT(AreaGraph::create(1, {{AreaId{0}, AreaId{1}}}).error(), testing::HasSubstr("link 0"));
    EXPECT_FALSE(AreaGraph::create(2, {{AreaId{0}, AreaId{1}, -1}}));
    EXPECT_FALSE(AreaGraph::create(AreaGraph::most_areas + 1, {}));
    AreaGraph graph = AreaGraph::create(1, {}).value();
    EXPECT_FALSE(graph.set_open({}, true) || graph.route(AreaId{0}, {}));
}

}  // namespace
}  // namespace steelyard::test
