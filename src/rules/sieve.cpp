#include "rules/sieve.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace steelyard {
namespace {

using Code = std::span<const Expression::Instruction>;

/// The operands of the outermost `and`s.
std::vector<Code> clauses_in(Code code) {
    // Where the operand that ends with each instruction begins.
    std::vector<std::size_t> starts;
    for (const Expression::Instruction& step : code) {
        std::size_t start = starts.size();
        if (step.operation >= Expression::Operation::negate) start = starts[start - 1];
        if (step.operation >= Expression::Operation::logical_or) start = starts[start - 1];
        starts.push_back(start);
    }
    std::vector<Code> clauses;
    for (std::size_t end = code.size(); end > 0;) {
        if (code[end - 1].operation == Expression::Operation::logical_and) {
            --end;
        } else {
            clauses.push_back(code.first(end).subspan(starts[end - 1]));
            end = starts[end - 1];
        }
    }
    return clauses;
}

struct CodeOrder {
    bool operator()(Code ours, Code theirs) const {
        const auto key = [](const Expression::Instruction& step) {
            return std::tuple{step.operation, step.term.kind, step.term.first, step.term.second,
                              step.constant};
        };
        return std::ranges::lexicographical_compare(ours, theirs, {}, key, key);
    }
};

}  // namespace

Sieve::Sieve(std::span<const Expression* const> conditions) {
    std::map<Code, std::uint32_t, CodeOrder> ids;
    std::vector<std::int64_t> uses;
    std::vector<Path> paths;
    for (const Expression* const condition : conditions) {
        Path& path = paths.emplace_back();
        for (const Code clause : clauses_in(condition->code())) {
            const auto [entry, is_new] = ids.emplace(clause, static_cast<std::uint32_t>(ids.size()));
            if (is_new) {
                clauses_.push_back(
                    Expression::from_code({clause.begin(), clause.end()}).value_or(Expression{}));
                uses.push_back(0);
            }
            ++uses[entry->second];
            path.push_back(entry->second);
        }
    }
    for (Path& path : paths) {
        std::ranges::sort(path, {}, [&](std::uint32_t clause) { return std::pair{-uses[clause], clause}; });
    }
    plant(paths);
}

Sieve Sieve::plain(std::span<const Expression* const> conditions) {
    Sieve sieve;
    std::vector<Path> paths;
    for (const Expression* const condition : conditions) {
        paths.push_back({static_cast<std::uint32_t>(paths.size())});
        sieve.clauses_.push_back(*condition);
    }
    sieve.plant(paths);
    return sieve;
}

void Sieve::plant(const std::vector<Path>& paths) {
    std::vector<std::uint32_t> order(paths.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) -> const Path& { return paths[index]; });

    std::vector<std::size_t> open;
    const auto close_down_to = [&](std::size_t depth) {
        for (; open.size() > depth; open.pop_back()) {
            nodes_[open.back()].past = static_cast<std::uint32_t>(nodes_.size());
        }
    };
    for (const std::uint32_t condition : order) {
        const Path& path = paths[condition];
        std::size_t shared = 0;
        while (shared < std::min(open.size(), path.size()) && nodes_[open[shared]].clause == path[shared]) {
            ++shared;
        }
        close_down_to(shared);
        const auto end = static_cast<std::int32_t>(ends_.size());
        for (const std::uint32_t clause : std::span(path).subspan(shared)) {
            open.push_back(nodes_.size());
            nodes_.push_back({clause, 0, end, end});
        }
        ends_.push_back(condition);
        nodes_[open.back()].last_end = end + 1;
    }
    close_down_to(0);
}

}  // namespace steelyard
