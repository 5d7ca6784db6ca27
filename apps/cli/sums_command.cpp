#include <numeric>
#include <ostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands.hpp"
#include "report/wording.hpp"
#include "steelyard/check/sums.hpp"

namespace steelyard::cli {
namespace {

Band band_of(const SumsRequest& request) {
    if (request.at_least) return ScaleRule::at_least(*request.at_least).band;
    if (request.between) return {request.between->first, request.between->second};
    return ScaleRule::equals(request.target.value_or(0), request.tolerance).band;
}

std::string sum_text(const std::vector<Weight>& weights) {
    if (weights.size() < 2) return weights.empty() ? "nothing" : std::to_string(weights.front());
    return fmt::format("{} = {}", fmt::join(weights, " + "), std::reduce(weights.begin(), weights.end()));
}

}  // namespace

ExitStatus sums_command(const SumsRequest& request, const Console& console) {
    Result<Sums, std::string> sums = failure(std::string("--between takes its lower end first"));
    if (request.is_partition) {
        sums = partitions(request.weights, request.tolerance);
    } else if (const Band band = band_of(request); band.low <= band.high) {
        sums = subset_sums(request.weights, band);
    }
    if (!sums) {
        console.err << "steelyard: error: " << sums.error() << "\n";
        return ExitStatus::bad_input;
    }
    std::vector<Weight> chosen;
    std::vector<Weight> rest;
    for (std::size_t index = 0; index < request.weights.size(); ++index) {
        (std::ranges::binary_search(sums->example, index) ? chosen : rest).push_back(request.weights[index]);
    }
    const bool is_possible = sums->count > 0;
    if (request.json) {
        const auto list = [&](const auto& numbers) {
            return is_possible ? fmt::format("[{}]", fmt::join(numbers, ",")) : "null";
        };
        console.out
            << fmt::format(
                   R"({{"possible":{},"count":{},"count_exact":{},"example":{},"indices":{},"rest":{}}})",
                   is_possible, sums->count, sums->is_count_exact, list(chosen), list(sums->example),
                   list(rest))
            << "\n";
    } else if (is_possible) {
        console.out << fmt::format(
            "Yes, in {}{}{}.\nFor example: {}{}\n", sums->is_count_exact ? "" : "more than ",
            report::counted(sums->count, "way"), request.is_partition ? ", with mirror images as two" : "",
            sum_text(chosen), request.is_partition ? " against " + sum_text(rest) : "");
    } else {
        console.out << "No, there is no way.\n";
    }
    return ExitStatus::ok;
}

}  // namespace steelyard::cli
