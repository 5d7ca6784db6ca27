#include "steelyard/check/sums.hpp"

#include <algorithm>
#include <numeric>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "check/sums/methods.hpp"
#include "support/dice.hpp"
#include "support/program.hpp"

namespace steelyard::test {
namespace {

using Json = nlohmann::ordered_json;
using Weights = std::vector<Weight>;
using testing::HasSubstr;

std::uint64_t count_by_trying(const Weights& weights, const std::function<bool(Weight)>& will_do) {
    std::uint64_t count = 0;
    for (std::uint32_t subset = 0; subset < 1U << weights.size(); ++subset) {
        Weight sum = 0;
        for (std::size_t index = 0; index < weights.size(); ++index) {
            sum += ((subset >> index) & 1U) * weights[index];
        }
        count += will_do(sum) ? 1U : 0U;
    }
    return count;
}

Weight sum_of_example(const Weights& weights, Sums sums) {
    std::ranges::sort(sums.example);
    EXPECT_EQ(std::ranges::adjacent_find(sums.example), sums.example.end());
    Weight sum = 0;
    for (const std::size_t index : sums.example) sum += weights.at(index);
    return sum;
}

void expect_right(const Weights& weights, const Sums& sums, const std::function<bool(Weight)>& will_do) {
    EXPECT_EQ(sums.count, count_by_trying(weights, will_do));
    EXPECT_TRUE(sums.is_count_exact);
    EXPECT_TRUE(sums.count > 0 ? will_do(sum_of_example(weights, sums)) : sums.example.empty());
}

TEST(Sums, AgreeWithTryingEverySubset) {
    for (std::uint64_t seed = 0; seed < seeds(1500) && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        const auto unit = dice.pick<Weight>({1, 1, 1, 7, 1'000'000'000});
        const int heaviest = dice.pick<int>({3, 20, 300});
        Weights weights(static_cast<std::size_t>(dice.between(0, 11)));
        for (Weight& weight : weights) {
            weight = (dice.between(0, heaviest) * unit) + (dice.chance(10) ? 1 : 0);
        }
        const Weight total = std::reduce(weights.begin(), weights.end());
        const Weight low = (dice.between(-2, heaviest * 6) * unit) + dice.between(0, 1);
        Band band{low, dice.pick<Weight>({low, low + 2, low + (9 * unit), no_limit})};
        const auto is_in_band = [&](Weight sum) { return band.contains(sum); };
        expect_right(weights, subset_sums(weights, band).value(), is_in_band);
        const auto tolerance = dice.pick<Weight>({0, 0, 1, 5 * unit, INT64_MAX});
        expect_right(weights, partitions(weights, tolerance).value(),
                     [&](Weight sum) { return std::abs(total - (2 * sum)) <= tolerance; });

        // Each method by itself, whichever would have been chosen.
        band = {std::max<Weight>(band.low, 0), std::min(band.high, total)};
        if (band.low > band.high ||
            std::ranges::any_of(weights, [&](Weight weight) { return weight > band.high; })) {
            continue;
        }
        std::ranges::sort(weights);
        expect_right(weights, must(sums::by_halves(weights, band, UINT64_MAX)), is_in_band);
        if (unit < 10) expect_right(weights, sums::by_table(weights, band), is_in_band);
    }
}

TEST(Sums, TheCountStopsAtTheLargestThatJsonHolds) {
    const auto count = [](const Sums& sums) { return std::pair(sums.count, sums.is_count_exact); };
    const Weights ones(53, 1);
    for (const Band band : {Band{1, 53}, Band{0, 53}}) {
        const std::pair right(Sums::largest_count, band.low == 1);
        EXPECT_EQ(count(sums::by_table(ones, band)), right);
        EXPECT_EQ(count(must(sums::by_halves(ones, band, UINT64_MAX))), right);
    }
    EXPECT_EQ(count(partitions(Weights(56, 7)).value()),
              std::pair(std::uint64_t{7'648'690'600'760'440}, true));

    // So many ways that even a double overflows.
    Weights many(3000, Sums::heaviest);
    std::fill_n(many.begin(), 1500, 3);
    const Sums split = partitions(many).value();
    EXPECT_EQ(count(split), std::pair(Sums::largest_count, false));
    EXPECT_EQ(sum_of_example(many, split) * 2, std::reduce(many.begin(), many.end()));
    EXPECT_EQ(count(sums::by_table(Weights(3000, 1), {1500, 1500})), std::pair(Sums::largest_count, false));
}

TEST(Sums, MatchBurkardtsCounts) {
    const std::filesystem::path file = std::filesystem::path(STEELYARD_PUBLIC_DATA) / "sums/burkardt.json";
    if (!std::filesystem::exists(file)) GTEST_SKIP() << "John Burkardt's problems are not in " << file;
    const Json problems = Json::parse(read_text(file));
    int matched = 0;
    for (const Json& kind : problems) {
        for (const Json& problem : kind) {
            std::vector<std::string> arguments{
                "sums", "--json",
                problem.contains("target") ? "--target=" + problem.at("target").dump() : "--partition"};
            for (const Json& weight : problem.at("weights")) arguments.push_back(weight.dump());
            matched += Json::parse(steelyard(arguments).out).at("count") == problem.at("count") ? 1 : 0;
        }
    }
    EXPECT_EQ(matched, 12);
}

TEST(SumsCommand, SaysWhetherHowManyAndOneExample) {
    EXPECT_EQ(steelyard({"sums", "--target", "8", "2", "3", "5"}).out,
              "Yes, in 1 way.\nFor example: 3 + 5 = 8\n");
    EXPECT_EQ(steelyard({"sums", "--target", "9", "2", "3", "5"}).out, "No, there is no way.\n");
    const auto json = [](std::vector<std::string> question) {
        question.insert(question.begin(), {"sums", "--json"});
        question.insert(question.end(), {"2", "3", "05"});
        return Json::parse(steelyard(question).out);
    };
    EXPECT_EQ(
        json({"--target", "8"}),
        Json::parse(
            R"({"possible": true, "count": 1, "count_exact": true, "example": [3, 5], "indices": [1, 2], "rest": [2]})"));
    EXPECT_EQ(json({"--target", "9"}).at("example"), nullptr);
    EXPECT_EQ(json({"--target", "9", "--tolerance", "1"}).at("count"), 2);
    EXPECT_EQ(json({"--between", "3", "7"}).at("count"), 4);
    EXPECT_EQ(json({"--at-least", "8"}).at("count"), 2);
    EXPECT_EQ(json({"--partition"}).at("count"), 2);
    EXPECT_EQ(json({"--partition", "--tolerance", "4"}).at("count"), 4);
}

TEST(SumsCommand, RefusesWhatItCannotAnswer) {
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"sums", "2", "3"},
                                               {"sums", "--target", "5"},
                                               {"sums", "--target", "5", "--partition", "2"},
                                               {"sums", "--target", "5", "2.5"},
                                               {"sums", "--target", "5", "-2"},
                                               {"sums", "--between", "7", "3", "2"},
                                               {"sums", "--partition", "1000000000001"}}) {
        const ProgramRun run = steelyard(arguments);
        EXPECT_EQ(std::tuple(run.status, run.out, run.err.empty()), std::tuple(2, "", false))
            << testing::PrintToString(arguments);
    }
    EXPECT_THAT(partitions(Weights(Sums::most_weights + 1, 1)).error(), HasSubstr("at most 100000 weights"));
    Dice dice(1);
    Weights large(30);
    for (Weight& weight : large) weight = static_cast<Weight>(dice.bits() >> 25U);
    EXPECT_FALSE(sums::by_halves(large, {1, Weight{1} << 50U}, 10'000));
}

}  // namespace
}  // namespace steelyard::test
