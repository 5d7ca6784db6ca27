#include "check/story/variable_order.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace steelyard::search::quest {
namespace {

/// Items that are to lie side by side.
struct Cluster {
    std::vector<std::size_t> items;
    /// How strongly it is tied to each other cluster, and the sum of all of its items' ties.
    std::map<std::size_t, std::uint64_t> ties;
    std::uint64_t volume = 0;
};

std::vector<Cluster> single_items(std::size_t count, const std::set<std::set<std::size_t>>& groups) {
    constexpr std::uint64_t tie_of_a_pair = 1024;
    std::vector<Cluster> clusters(count);
    for (std::size_t item = 0; item < count; ++item) clusters[item].items = {item};
    for (const std::set<std::size_t>& group : groups) {
        // A large group, such as a finale that reads every side quest, says little about who belongs
        // together.
        const std::uint64_t tie =
            group.size() > 1 ? tie_of_a_pair / (group.size() - 1) / (group.size() - 1) : 0;
        for (const std::size_t item : group) {
            for (const std::size_t other : group) {
                if (tie == 0 || other == item) continue;
                clusters[item].ties[other] += tie;
                clusters[item].volume += tie;
            }
        }
    }
    return clusters;
}

void join(std::vector<Cluster>& clusters, std::size_t first, std::size_t second) {
    const Cluster joined = std::exchange(clusters[second], {});
    Cluster& into = clusters[first];
    into.items.insert(into.items.end(), joined.items.begin(), joined.items.end());
    into.volume += joined.volume;
    for (const auto& [other, tie] : joined.ties) {
        clusters[other].ties.erase(second);
        if (other == first) continue;
        into.ties[other] += tie;
        clusters[other].ties[first] += tie;
    }
}

}  // namespace

std::vector<std::size_t> clustered_order(std::size_t count, const std::set<std::set<std::size_t>>& groups,
                                         SearchMeter& meter) {
    std::vector<Cluster> clusters = single_items(count, groups);
    while (true) {
        std::uint64_t strongest = 0;
        std::pair<std::size_t, std::size_t> pair;
        for (std::size_t first = 0; first < count; ++first) {
            const Cluster& cluster = clusters[first];
            meter.spend_moves(cluster.ties.size() / 4);
            for (auto tie = cluster.ties.upper_bound(first); tie != cluster.ties.end(); ++tie) {
                const std::uint64_t strength =
                    1 + ((tie->second << 40U) / cluster.volume / clusters[tie->first].volume);
                if (strength <= strongest) continue;
                strongest = strength;
                pair = {first, tie->first};
            }
        }
        if (strongest == 0) break;
        join(clusters, pair.first, pair.second);
    }
    std::vector<std::size_t> order;
    for (const Cluster& cluster : clusters) {
        order.insert(order.end(), cluster.items.begin(), cluster.items.end());
    }
    return order;
}

}  // namespace steelyard::search::quest
