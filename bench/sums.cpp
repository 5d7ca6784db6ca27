// `subset_sums` beside the two plain ways to count subsets: trying every one, and a table of sums.

#include "steelyard/check/sums.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdio>
#include <functional>
#include <numeric>
#include <vector>

#include "base/mix.hpp"

namespace {

using namespace steelyard;

std::vector<Weight> weights_between(std::size_t count, Weight low, Weight high) {
    std::vector<Weight> weights(count);
    for (std::size_t index = 0; index < count; ++index) {
        weights[index] =
            low + static_cast<Weight>(mix(index + 1) % static_cast<std::uint64_t>(high - low + 1));
    }
    return weights;
}

/// That of every other weight: near half the total, where the most subsets lie.
Weight target_for(const std::vector<Weight>& weights) {
    Weight sum = 0;
    for (std::size_t index = 0; index < weights.size(); index += 2) sum += weights[index];
    return sum;
}

/// In the order of a Gray code, so that each subset costs one addition.
std::uint64_t by_trying_all(const std::vector<Weight>& weights, Weight target) {
    std::vector<Weight> changes = weights;
    std::uint64_t count = 0;
    Weight sum = 0;
    for (std::uint64_t step = 1; step < std::uint64_t{1} << weights.size(); ++step) {
        Weight& change = changes[static_cast<std::size_t>(std::countr_zero(step))];
        sum += change;
        change = -change;
        count += sum == target ? 1 : 0;
    }
    return count;
}

/// The textbook's. It gives no example, and lets its counts wrap round.
std::uint64_t by_plain_table(const std::vector<Weight>& weights, Weight target) {
    std::vector<std::uint64_t> table(static_cast<std::size_t>(target) + 1);
    std::uint64_t* const ways = table.data();
    ways[0] = 1;
    for (const Weight weight : weights) {
        for (Weight sum = target; sum >= weight; --sum) ways[sum] += ways[sum - weight];
    }
    return table.back();
}

std::uint64_t by_steelyard(const std::vector<Weight>& weights, Weight target) {
    return subset_sums(weights, {target, target}).value_or(Sums{}).count;
}

struct Timing {
    double seconds;
    std::uint64_t count;
};

/// The median of five.
Timing timed(const std::function<std::uint64_t(const std::vector<Weight>&, Weight)>& count,
             const std::vector<Weight>& weights) {
    std::vector<Timing> runs(5);
    for (Timing& run : runs) {
        const auto start = std::chrono::steady_clock::now();
        run.count = count(weights, target_for(weights));
        run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(runs, {}, &Timing::seconds);
    return runs[runs.size() / 2];
}

void print_row(const char* problem, const char* peer, double ours, double theirs) {
    std::printf("| %s | %.1f ms | %s | %.1f ms | %.1f |\n", problem, ours * 1000, peer, theirs * 1000,
                theirs / ours);
}

}  // namespace

int main() {
    const std::vector<Weight> forty = weights_between(40, 900'000'000'000, 1'000'000'000'000);
    const std::vector<Weight> thirty(forty.begin(), forty.begin() + 30);
    const std::vector<Weight> small = weights_between(1000, 1, 1000);
    const std::vector<Weight> few(small.begin(), small.begin() + 50);
    const Timing trying = timed(by_trying_all, thirty);
    const Timing large = timed(by_steelyard, forty);

    std::puts("| Problem | `subset_sums` | The peer | Its time | Times faster |\n|---|--:|---|--:|--:|");
    print_row("40 weights near 10^12", "every subset of 30, times 1,024", large.seconds,
              trying.seconds * 1024);
    print_row("1,000 weights up to 1,000", "a plain table", timed(by_steelyard, small).seconds,
              timed(by_plain_table, small).seconds);
    const bool agree = large.count > 0 && trying.count == by_steelyard(thirty, target_for(thirty)) &&
                       by_plain_table(few, target_for(few)) == by_steelyard(few, target_for(few));
    if (!agree) std::puts("The counts differ.");
    return agree ? 0 : 1;
}
