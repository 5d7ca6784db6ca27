#include <gtest/gtest.h>

#include "rules/dependency_order.hpp"
#include "rules/expression.hpp"
#include "support/rooms.hpp"

namespace steelyard::test {
namespace {

/// In these tests `x` is 7, and `bag.has(NAME)` is the length of the name.
Result<Term, ExpressionError> resolve(const Reference& reference) {
    if (reference.name.text == "x") return Term{.first = 7};
    if (reference.name.text == "bag" && reference.argument) {
        return Term{.first = static_cast<std::uint32_t>(reference.argument->text.size())};
    }
    return failure(ExpressionError{reference.name.offset, "unknown"});
}

std::string outcome_of(const std::string& text) {
    const auto expression = Expression::compile(text, resolve);
    if (expression) return std::to_string(expression->evaluate([](Term term) { return term.first; }));
    std::string errors;
    for (const auto& [offset, message] : expression.error()) {
        errors += "[" + std::to_string(offset) + " " + message + "]";
    }
    return errors;
}

void expect_outcomes(const std::vector<std::pair<std::string, std::string>>& cases) {
    for (const auto& [text, expected] : cases) EXPECT_EQ(outcome_of(text), expected) << text;
}

TEST(Expression, FollowsItsPrecedence) {
    expect_outcomes({{"1 + 2 * 3", "7"},
                     {"(1 + 2) * 3", "9"},
                     {"10 - 3 - 2", "5"},
                     {"100 / 10 / 5", "2"},
                     {"-x + 10", "3"},
                     {"- -x", "7"},
                     {"2 * -x", "-14"},
                     {"not x == 2", "1"},
                     {"not 0 and 0", "0"},
                     {"1 or 0 and 0", "1"},
                     {"not not x", "1"},
                     {"x - 1 > 2 * 2", "1"},
                     {"(1 < 2) < 2", "1"}});
}

TEST(Expression, GivesTheValuesOfTheFormat) {
    expect_outcomes({{"true + true + false", "2"},
                     {"x and -3", "1"},
                     {"0 or x", "1"},
                     {"-x / 2", "-3"},
                     {"-x % 2", "-1"},
                     {"x % -2", "1"},
                     {"x / 0", "0"},
                     {"x % 0", "0"},
                     {"min(x, 3) + max(x, 3)", "10"},
                     {"x != 7", "0"},
                     {"x <= 7 and x >= 7", "1"},
                     {"bag.has(gem) + bag.has(\"1,2\")", "6"},
                     {"010", "10"},
                     {"\tx\r\n+ 1", "8"},
                     {"1000000000000 * 1000000000000", "9223372036854775807"},
                     {"-1000000000000 * 1000000000000 - 1", "-9223372036854775808"},
                     {"-(-1000000000000 * 1000000000000)", "9223372036854775807"}});
}

TEST(Expression, SaysWhatIsWrongAndWhere) {
    expect_outcomes({{"", "[0 expected a value, but the expression ends]"},
                     {"1 < x < 9", "[6 comparisons do not chain; join them with 'and']"},
                     {"x = 7", "[2 expected an operator, found '='; did you mean '=='?]"},
                     {"x && x", "[2 expected an operator, found '&&'; did you mean 'and'?]"},
                     {"(x", "[2 expected ')', but the expression ends]"},
                     {"min(x)", "[5 expected ',', found ')']"},
                     {"1 + not x", "[4 'not' needs brackets here: (not ...)]"},
                     {"bag.has(\"a)", "[8 this quote is never closed]"},
                     {"x.", "[2 expected a name after '.', but the expression ends]"},
                     {"x \"and\" x", "[3 expected an operator, found 'and']"},
                     {"y + 1.5 + z", "[0 unknown][4 '1.5' is not a whole number][10 unknown]"},
                     {"1000000000001", "[0 a number may be at most 1000000000000]"},
                     {repeated("9", 30), "[0 a number may be at most 1000000000000]"}});
}

TEST(Expression, NestsToItsLimitAndNoFurther) {
    const std::string widest_level = "0 or 1 and 1 < 1 + 1 * max(0, ";
    const auto nest = [&](std::size_t depth) {
        return repeated(widest_level, depth) + "0 or 1 and 1 < 1 + 1 * 1" + repeated(")", depth);
    };
    EXPECT_EQ(outcome_of(nest(Expression::max_depth)), "1");
    for (const std::string& text : {nest(Expression::max_depth + 1), repeated("(", 100'000),
                                    repeated("-", 100'000), repeated("not ", 100'000)}) {
        EXPECT_NE(outcome_of(text).find("nests more than 64 deep"), std::string::npos);
    }
    EXPECT_EQ(outcome_of("0" + repeated(" + 1", 100'000)), "100000");
}

TEST(DependencyOrder, PutsEachNodeAfterItsNeedsAndFindsCircles) {
    using Nodes = std::vector<std::uint32_t>;
    EXPECT_EQ(order_by_dependency({{2}, {}, {1, 3}, {1}}).order, (Nodes{1, 3, 2, 0}));
    EXPECT_EQ(order_by_dependency({{1}, {2, 2}, {1, 1}, {3}}).circles, (std::vector<Nodes>{{1, 2}, {3}}));
}

}  // namespace
}  // namespace steelyard::test
