#include "fuzz/targets.hpp"

#include <gtest/gtest.h>

#include "support/dice.hpp"

namespace steelyard::test {
namespace {

/// A short, seeded stand-in for `make fuzz`, which also keeps the targets working.
TEST(FuzzTargets, AcceptTheirSeedsAndSurviveMutations) {
    for (const FuzzTarget& target : fuzz_targets()) {
        SCOPED_TRACE(target.name);
        const std::vector<Bytes> seeds = target.seeds();
        for (const Bytes& seed : seeds) EXPECT_TRUE(target.run(seed));

        Dice dice(seeds.size());
        const int rounds = 80 + effort(320);
        int accepted = 0;
        for (int round = 0; round < rounds; ++round) {
            Bytes input = dice.pick(seeds);
            std::uint8_t& byte = input[static_cast<std::size_t>(dice.bits() % input.size())];
            byte = static_cast<std::uint8_t>(byte + dice.pick<int>({1, -1, 2, 128}));
            accepted += target.run(input) ? 1 : 0;
        }
        EXPECT_GT(accepted, 0);
        EXPECT_LT(accepted, rounds);
    }
}

}  // namespace
}  // namespace steelyard::test
