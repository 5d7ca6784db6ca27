#include "economy/simplex.hpp"

#include <algorithm>
#include <numeric>

#include "steelyard/base/saturating.hpp"

// The simplex method, which here maximises the total surplus. Every right-hand side is 0, so either the
// origin is best or the surplus has no bound, and the ray that shows that is the answer. Bland's rule keeps
// it from cycling.
namespace steelyard::economy {
namespace {

/// `divisor` times a basic variable equals the sum of `terms`, which are over the other variables.
struct Equation {
    std::int64_t divisor = 1;
    SparseVector terms{};

    [[nodiscard]] std::int64_t factor_of(std::size_t variable) const {
        const auto found = terms.find(variable);
        return found != terms.end() ? found->second : 0;
    }
};

class Tableau {
public:
    /// The columns' counts are the first variables, and each row's surplus comes after those.
    Tableau(std::span<const SparseVector> columns, Work& work) : columns_(columns.size()), work_(work) {
        for (std::size_t column = 0; column < columns_; ++column) {
            for (const auto& [row, amount] : columns[column]) {
                if (amount != 0) rows_[columns_ + row].terms[column] = amount;
                objective_.terms[column] = checked(saturating::add(objective_.terms[column], amount));
            }
        }
    }

    std::optional<SparseVector> solve() {
        while (work_ > 0 && !has_overflowed_) {
            work_ -= std::ssize(rows_) + std::ssize(objective_.terms);
            const auto gaining =
                std::ranges::find_if(objective_.terms, [](const auto& term) { return term.second > 0; });
            if (gaining == objective_.terms.end()) return SparseVector{};
            const std::size_t entering = gaining->first;
            const auto binding = std::ranges::find_if(
                rows_, [entering](const auto& row) { return row.second.factor_of(entering) < 0; });
            if (binding == rows_.end()) return ray_of(entering);
            pivot(entering, binding->first);
        }
        return std::nullopt;
    }

private:
    std::int64_t checked(std::int64_t number) {
        if (number != INT64_MAX && number != INT64_MIN) return number;
        has_overflowed_ = true;
        return 1;
    }
    std::int64_t product(std::int64_t one, std::int64_t other) {
        return checked(saturating::multiply(one, other));
    }

    void pivot(std::size_t entering, std::size_t leaving) {
        Equation solved = std::move(rows_.extract(leaving).mapped());
        solved.terms[leaving] = -solved.divisor;
        solved.divisor = -solved.terms.extract(entering).mapped();
        for (auto& [variable, row] : rows_) substitute(entering, solved, row);
        substitute(entering, solved, objective_);
        rows_.emplace(entering, std::move(solved));
    }

    void substitute(std::size_t variable, const Equation& solved, Equation& row) {
        const auto term = row.terms.extract(variable);
        if (!term) return;
        work_ -= std::ssize(row.terms) + std::ssize(solved.terms);
        row.divisor = product(row.divisor, solved.divisor);
        for (auto& [other, factor] : row.terms) factor = product(factor, solved.divisor);
        for (const auto& [other, factor] : solved.terms) {
            row.terms[other] = checked(saturating::add(row.terms[other], product(factor, term.mapped())));
        }
        std::erase_if(row.terms, [](const auto& entry) { return entry.second == 0; });
        row.divisor /= reduce(row.terms, row.divisor);
    }

    /// Divides the numbers by what they and `also` have in common, and returns that.
    static std::int64_t reduce(SparseVector& numbers, std::int64_t also) {
        for (const auto& [index, number] : numbers) also = std::gcd(also, number);
        for (auto& [index, number] : numbers) number /= also;
        return also;
    }

    std::optional<SparseVector> ray_of(std::size_t entering) {
        std::int64_t scale = 1;
        for (const auto& [variable, row] : rows_) {
            if (variable < columns_ && row.factor_of(entering) > 0) {
                scale = product(scale / std::gcd(scale, row.divisor), row.divisor);
            }
        }
        SparseVector ray;
        if (entering < columns_) ray[entering] = scale;
        for (const auto& [variable, row] : rows_) {
            if (variable < columns_ && row.factor_of(entering) > 0) {
                ray[variable] = product(row.factor_of(entering), scale / row.divisor);
            }
        }
        if (has_overflowed_) return std::nullopt;
        reduce(ray, 0);
        return ray;
    }

    std::size_t columns_;
    Work& work_;
    /// By basic variable.
    std::map<std::size_t, Equation> rows_;
    Equation objective_;
    bool has_overflowed_ = false;
};

}  // namespace

std::optional<SparseVector> find_surplus(std::span<const SparseVector> columns, Work& work) {
    return Tableau(columns, work).solve();
}

}  // namespace steelyard::economy
