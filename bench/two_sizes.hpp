#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

// Benchmarks that ask how a cost grows: each runs at a small size and a large one.
namespace steelyard::bench {

using Sizes = std::array<std::int64_t, 2>;

class Medians final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name != "median") continue;
            const std::int64_t size = std::stoll(run.run_name.args);
            if (run.counters.empty()) {
                nanoseconds[run.run_name.function_name][size] = run.GetAdjustedRealTime();
            }
            for (const auto& [part, counter] : run.counters) nanoseconds[part][size] = counter.value;
        }
    }

    std::map<std::string, std::map<std::int64_t, double>> nanoseconds;
};

/// Runs all that are registered. Each is a row under its name; or, if it sets counters, each of those is.
/// Prints the medians as a table for docs/performance.md. False if a measurement failed.
inline bool compare(int argc, char** argv, Sizes sizes, const char* noun) {
    benchmark::Initialize(&argc, argv);
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);

    bool is_whole = !medians.nanoseconds.empty();
    std::printf("| Step | %s %s | %s %s | Ratio |\n|---|--:|--:|--:|\n", std::to_string(sizes[0]).c_str(),
                noun, std::to_string(sizes[1]).c_str(), noun);
    for (auto& [row, times] : medians.nanoseconds) {
        const double small = times[sizes[0]];
        const double large = times[sizes[1]];
        std::printf("| %s | %.1f ns | %.1f ns | %.2f |\n", row.c_str(), small, large, large / small);
        is_whole = is_whole && small > 0 && large > 0;
    }
    return is_whole;
}

}  // namespace steelyard::bench
