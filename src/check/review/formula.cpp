#include "check/review/formula.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "rules/lexer.hpp"
#include "rules/resolver.hpp"
#include "world/design_notes.hpp"
#include "world/logic.hpp"

namespace steelyard::search {
namespace {

using Operation = Expression::Operation;

int operands_of(Operation operation) {
    if (operation == Operation::constant || operation == Operation::term) return 0;
    return operation == Operation::negate || operation == Operation::logical_not ? 1 : 2;
}

struct Spelling {
    std::string_view sign;
    int binding;  ///< Higher is tighter.
};

constexpr int comparison = 4;
constexpr int atom = 8;

/// By operation.
constexpr std::array<Spelling, 19> spellings{{
    {"", atom},        {"", atom},         {"-", 7},           {"not ", 3},       {"or", 1},
    {"and", 2},        {"==", comparison}, {"!=", comparison}, {"<", comparison}, {"<=", comparison},
    {">", comparison}, {">=", comparison}, {"+", 5},           {"-", 5},          {"*", 6},
    {"/", 6},          {"%", 6},           {"min", atom},      {"max", atom},
}};

struct Phrase {
    std::string text;
    int binding;

    /// Returns the text, in brackets if it binds less tightly than `least`.
    [[nodiscard]] std::string at(int least) && {
        return binding < least ? "(" + text + ")" : std::move(text);
    }
};

/// Writes 0 and 1 as `false` and `true`.
Phrase as_truth(Phrase phrase) {
    if (phrase.text == "0") phrase.text = "false";
    if (phrase.text == "1") phrase.text = "true";
    return phrase;
}

Phrase phrase_of(Operation operation, Phrase left, Phrase right) {
    if (operation == Operation::logical_and || operation == Operation::logical_or) {
        left = as_truth(std::move(left));
        right = as_truth(std::move(right));
    }
    const auto [sign, binding] = spellings[static_cast<std::size_t>(operation)];
    if (binding == atom) return {fmt::format("{}({}, {})", sign, left.text, right.text), atom};
    std::string text = std::move(left).at(binding == comparison ? binding + 1 : binding);
    text += fmt::format(" {} {}", sign, std::move(right).at(binding + 1));
    return {std::move(text), binding};
}

std::string site_text(const RoomData& room, std::uint32_t site) {
    const std::string& name = room.sites[SiteId{site}].name;
    const bool is_label = room.is_map() && room.notes->sources.find(name) == nullptr && name.size() == 1;
    return is_name(name) && !is_label ? name : '"' + name + '"';
}

/// Whether it takes a rise of its left side to turn a comparison round.
bool needs_more_on_the_left(Operation operation, std::int64_t left, std::int64_t right) {
    return left != right ? left < right
                         : operation != Operation::less && operation != Operation::greater_or_equal;
}

/// Evaluates an expression, and keeps the terms that decide its value.
class DecidingTerms {
public:
    [[nodiscard]] static std::vector<Culprit> of(const PackedState& state, const Expression& expression) {
        DecidingTerms found;
        for (const auto& [operation, term, constant] : expression.code()) {
            if (operation == Operation::constant) found.stack_.push_back({constant, found.end()});
            if (operation == Operation::term) found.push(term, value_of(state, term, the_player));
            if (operands_of(operation) == 1) found.apply_unary(operation);
            if (operands_of(operation) == 2) found.apply_binary(operation);
        }
        found.aim_at_other_truth(found.stack_.back(), found.end());
        return std::move(found.terms_);
    }

private:
    struct Operand {
        std::int64_t value;
        /// The index of its first term in `terms_`.
        std::ptrdiff_t begin;
        /// Whether the value rises when its terms move as their `is_too_low` says.
        bool rises = value <= 0;
    };

    [[nodiscard]] std::ptrdiff_t end() const { return std::ssize(terms_); }

    void push(Term term, std::int64_t value) {
        stack_.push_back({value, end()});
        terms_.push_back({term, value, stack_.back().rises});
    }

    void aim(const Operand& operand, std::ptrdiff_t its_end, bool has_to_rise) {
        if (operand.rises == has_to_rise) return;
        std::for_each(terms_.begin() + operand.begin, terms_.begin() + its_end,
                      [](Culprit& one) { one.is_too_low = !one.is_too_low; });
    }

    void aim_at_other_truth(const Operand& operand, std::ptrdiff_t its_end) {
        aim(operand, its_end, operand.value <= 0);
    }

    void apply_unary(Operation operation) {
        const Operand operand = stack_.back();
        if (operation == Operation::negate) {
            stack_.back() = {saturating::subtract(0, operand.value), operand.begin, !operand.rises};
        } else {
            aim_at_other_truth(operand, end());
            stack_.back() = {operand.value == 0 ? 1 : 0, operand.begin};
        }
    }

    void apply_binary(Operation operation) {
        const Operand right = stack_.back();
        stack_.pop_back();
        const Operand left = stack_.back();
        const std::int64_t value = Expression::combine(operation, left.value, right.value);
        stack_.back() = {value, left.begin};
        if (operation == Operation::logical_and || operation == Operation::logical_or) {
            aim_at_other_truth(left, right.begin);
            aim_at_other_truth(right, end());
            if ((right.value != 0) != (value != 0)) terms_.erase(terms_.begin() + right.begin, terms_.end());
            if ((left.value != 0) != (value != 0)) {
                terms_.erase(terms_.begin() + left.begin, terms_.begin() + right.begin);
            }
        } else if (spellings[static_cast<std::size_t>(operation)].binding == comparison) {
            const bool left_has_to_rise = needs_more_on_the_left(operation, left.value, right.value);
            aim(left, right.begin, left_has_to_rise);
            aim(right, end(), !left_has_to_rise);
        } else {
            aim(right, end(), left.rises != (operation == Operation::subtract));
            stack_.back().rises = left.rises;
        }
    }

    std::vector<Culprit> terms_;
    std::vector<Operand> stack_;
};

}  // namespace

std::string text_of(const RoomData& room, Term term) {
    const bool is_progress = is(term, TermKind::var) && std::ranges::count(room.scales, VarId{term.first},
                                                                           &ScaleDefinition::progress) > 0;
    const std::string text = text_of(term, [&](Noun table, std::uint32_t index) {
        if (table == "actor") return std::string("player");
        return table == "site" && is(term, TermKind::player_at) ? site_text(room, index)
                                                                : room.name_in(table, index);
    });
    return is_progress ? text + ".progress" : text;
}

std::string text_of(const RoomData& room, const Expression& expression) {
    std::vector<Phrase> stack;
    for (const auto& [operation, term, constant] : expression.code()) {
        const auto [sign, binding] = spellings[static_cast<std::size_t>(operation)];
        if (operands_of(operation) == 0) {
            stack.push_back(
                {operation == Operation::term ? text_of(room, term) : std::to_string(constant), atom});
        } else if (operands_of(operation) == 1) {
            if (operation == Operation::logical_not) stack.back() = as_truth(std::move(stack.back()));
            stack.back() = {std::string(sign) + std::move(stack.back()).at(binding), binding};
        } else {
            Phrase right = std::move(stack.back());
            stack.pop_back();
            // A zone's exit is `WHEN and 1` where it has no `open` of its own.
            if (operation == Operation::logical_and && right.text == "1" && stack.size() == 1) continue;
            stack.back() = phrase_of(operation, std::move(stack.back()), std::move(right));
        }
    }
    return as_truth(std::move(stack.back())).text;
}

std::string written_text(const RoomData& room, std::string_view name, const Expression& expression) {
    const Origin* const origin = room.notes->sources.find(name);
    return origin != nullptr && !origin->expression.empty() ? origin->expression : text_of(room, expression);
}

std::string condition_with(const RoomData& room, const ActionDefinition& action, const std::string& more) {
    const Expression::Instruction& last = action.condition.code().back();
    if (last.operation == Operation::constant && last.constant != 0) return more;
    const std::string written = written_text(room, action.name, action.condition);
    return (last.operation == Operation::logical_or ? "(" + written + ")" : written) + " and " + more;
}

std::vector<Term> terms_of(const Expression& expression) {
    std::vector<Term> terms;
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>> seen;
    for_each_term(expression, [&](Term term) {
        if (seen.emplace(term.kind, term.first, term.second).second) terms.push_back(term);
    });
    return terms;
}

std::vector<Culprit> culprits_in(const PackedState& state, const Expression& expression) {
    std::vector<Culprit> culprits = DecidingTerms::of(state, expression);
    std::set<std::uint32_t> opened;
    for (std::size_t next = 0; next < culprits.size(); ++next) {
        const Culprit one = culprits[next];
        if (kind_of(one.term) != TermKind::signal || one.value == 0 ||
            !opened.insert(one.term.first).second) {
            continue;
        }
        for (Culprit inner : DecidingTerms::of(state, state.data().signals[SignalId{one.term.first}].value)) {
            // The inner terms are aimed at making the signal 0.
            inner.is_too_low = inner.is_too_low != (one.is_too_low == (one.value > 0));
            culprits.push_back(inner);
        }
    }
    std::set<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, bool>> seen;
    std::erase_if(culprits, [&](const Culprit& one) {
        return !seen.emplace(one.term.kind, one.term.first, one.term.second, one.is_too_low).second;
    });
    return culprits;
}

Weight gap_between(Weight reading, Band band) {
    return std::max<Weight>(
        {0, saturating::subtract(band.low, reading), saturating::subtract(reading, band.high)});
}

Distance::Operand Distance::plain(std::int64_t value) {
    return {value, value == 0 ? 1 : 0, value != 0 ? 1 : 0};
}

Distance::Operand Distance::joined(Operation operation, Operand left, Operand right) {
    const std::int64_t value = Expression::combine(operation, left.value, right.value);
    if (operation == Operation::logical_and) {
        return {value, saturating::add(left.to_true, right.to_true), std::min(left.to_false, right.to_false)};
    }
    if (operation == Operation::logical_or) {
        return {value, std::min(left.to_true, right.to_true), saturating::add(left.to_false, right.to_false)};
    }
    if (spellings[static_cast<std::size_t>(operation)].binding != comparison) return plain(value);
    const std::int64_t apart = saturating::add(gap_between(left.value, {right.value, right.value}), 1);
    return {value, value == 0 ? apart : 0, value != 0 ? apart : 0};
}

std::int64_t Distance::to_true(const PackedState& state, const Expression& expression) {
    stack_.clear();
    for (const auto& [operation, term, constant] : expression.code()) {
        if (operands_of(operation) == 0) {
            stack_.push_back(
                plain(operation == Operation::term ? value_of(state, term, the_player) : constant));
            if (operation != Operation::term || kind_of(term) != TermKind::scale ||
                stack_.back().value != 0) {
                continue;
            }
            const ScaleDefinition& scale = state.data().scales[ScaleId{term.first}];
            stack_.back().to_true =
                saturating::add(gap_between(load_on(state, scale).reading(), rule_of(state, scale).band), 1);
        } else if (const Operand last = stack_.back(); operation == Operation::logical_not) {
            stack_.back() = {last.value == 0 ? 1 : 0, last.to_false, last.to_true};
        } else if (operation == Operation::negate) {
            stack_.back().value = saturating::subtract(0, last.value);
        } else {
            stack_.pop_back();
            stack_.back() = joined(operation, stack_.back(), last);
        }
    }
    return stack_.back().to_true;
}

void for_each_signed_term(const Expression& expression, const std::function<void(Term, bool)>& visit) {
    // Backwards, each operation comes before its operands.
    std::vector<bool> signs{false};
    for (const Expression::Instruction& step : expression.code() | std::views::reverse) {
        const bool is_negated = signs.back() != (step.operation == Operation::logical_not);
        signs.pop_back();
        signs.insert(signs.end(), static_cast<std::size_t>(operands_of(step.operation)), is_negated);
        if (step.operation == Operation::term) visit(step.term, is_negated);
    }
}

bool is_zero_given(const Expression& expression, const std::function<bool(Term)>& is_zero) {
    std::vector<bool> stack;
    for (const auto& [operation, term, constant] : expression.code()) {
        if (operands_of(operation) == 0) {
            stack.push_back(operation == Operation::term ? is_zero(term) : constant == 0);
            continue;
        }
        const bool last = stack.back();
        if (operands_of(operation) == 2) stack.pop_back();
        stack.back() = (operation == Operation::logical_and && (stack.back() || last)) ||
                       (operation == Operation::logical_or && stack.back() && last);
    }
    return stack.back();
}

}  // namespace steelyard::search
