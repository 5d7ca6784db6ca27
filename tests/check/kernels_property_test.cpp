// The checker's movement kernels, against the world's own rules.
#include <functional>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "check/moves/expander.hpp"
#include "support/agreement.hpp"
#include "support/dice.hpp"
#include "support/plain_search.hpp"
#include "support/random_room.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

/// Asks the checker's kernels for keys and successors.
class Kernel {
public:
    using Key = std::vector<search::Word>;
    /// Each with whether it takes an action.
    using Moves = std::set<std::pair<Key, bool>>;

    explicit Kernel(const World& root)
        : model_(root, search::Headroom(RoomData::of(root.room()).things.size(), 8)) {}

    Key key_of(const World& world) {
        expander_->add_root(world, batch_);
        return collect().begin()->first;
    }

    [[nodiscard]] bool ignores(ThingId thing) const { return thing && !model_.thing_classes.of[thing]; }

    Moves moves_from(const Key& key) {
        expander_->enter({}, key);
        is_action_ = false;
        expander_->add_walks(batch_);
        batch_.flush();
        is_action_ = true;
        expander_->add_actions(batch_);
        return collect();
    }

private:
    Moves collect() {
        batch_.flush();
        return std::exchange(moves_, {});
    }

    search::Model model_;
    std::unique_ptr<search::Expander> expander_ = search::Expander::make(model_, {});
    Moves moves_;
    bool is_action_ = false;
    search::Successors batch_{model_.layout.key_words, [this](const search::Successors& batch) {
                                  for (std::size_t at = 0; at < batch.size(); ++at) {
                                      moves_.emplace(Key(batch.key(at).begin(), batch.key(at).end()),
                                                     is_action_);
                                  }
                              }};
};

/// The moves that the world allows from a state, after any walk that the checker takes to change nothing.
Kernel::Moves moves_in_world(const Kernel& kernel, const PlainSearch& plain,
                             const std::vector<Kernel::Key>& keys, std::size_t from) {
    Kernel::Moves moves;
    std::set<std::size_t> seen{from};
    for (std::vector<std::size_t> pending{from}; !pending.empty();) {
        const std::size_t state = pending.back();
        pending.pop_back();
        for (const PlainSearch::Edge& edge : plain.edges[state]) {
            std::size_t to = edge.to;
            while (plain.states[to].busy_for() > 0) to = plain.edges[to].front().to;
            if (edge.verb != Command::Verb::restart && !kernel.ignores(edge.thing)) {
                moves.emplace(keys[to], edge.is_action());
            }
            if (edge.verb == Command::Verb::walk && keys[to] == keys[from] && seen.insert(to).second) {
                pending.push_back(to);
            }
        }
    }
    return moves;
}

void compare_kernels(const std::function<std::string(std::uint64_t)>& room_for, std::uint64_t count,
                     int least) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < seeds(count) && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(room_for(seed));
        const World root(room_from(room_for(seed)));
        const auto plain = PlainSearch::explore(root, false, most_states_to_compare);
        if (!plain) continue;
        Kernel kernel(root);
        std::vector<Kernel::Key> keys;
        for (const World& world : plain->states) keys.push_back(kernel.key_of(world));

        for (std::size_t state = 0; state < keys.size(); state += 1 + (keys.size() / 40), ++compared) {
            if (plain->states[state].busy_for() > 0) continue;
            const auto leaving = [&](Kernel::Moves moves) {
                std::erase_if(moves, [&](const auto& move) { return move.first == keys[state]; });
                return moves;
            };
            ASSERT_EQ(leaving(kernel.moves_from(keys[state])),
                      leaving(moves_in_world(kernel, *plain, keys, state)))
                << "seed " << seed << ", state " << state;
        }
    }
    EXPECT_GE(compared, enough(least));
}

TEST(RandomRooms, TheKernelsMatchTheWorldSuccessorBySuccessor) {
    compare_kernels([](std::uint64_t seed) { return random_room(seed); }, 600, 5000);
}

TEST(RandomRooms, TheKernelsMatchTheWorldUnderDungeonRules) {
    compare_kernels(random_room_with_dungeon_rules, 300, 2000);
}

TEST(RandomRooms, TheKernelsMatchTheWorldForSeveralPlayers) {
    compare_kernels(random_coop_room, 150, 1000);
}

}  // namespace
}  // namespace steelyard::test
