#include <algorithm>
#include <charconv>
#include <utility>

#include "rules/expression.hpp"
#include "rules/lexer.hpp"

namespace steelyard {
namespace {

using Operation = Expression::Operation;

/// From loosest to tightest.
enum class Level : std::uint8_t { either, both, negation, comparison, sum, product, sign };

Level tighter(Level level) {
    return static_cast<Level>(static_cast<std::uint8_t>(level) + 1);
}

struct Infix {
    std::string_view spelling;
    Level level;
    Operation operation;
};

constexpr std::array<Infix, 13> infixes{{
    {"or", Level::either, Operation::logical_or},
    {"and", Level::both, Operation::logical_and},
    {"==", Level::comparison, Operation::equal},
    {"!=", Level::comparison, Operation::not_equal},
    {"<", Level::comparison, Operation::less},
    {"<=", Level::comparison, Operation::less_or_equal},
    {">", Level::comparison, Operation::greater},
    {">=", Level::comparison, Operation::greater_or_equal},
    {"+", Level::sum, Operation::add},
    {"-", Level::sum, Operation::subtract},
    {"*", Level::product, Operation::multiply},
    {"/", Level::product, Operation::divide},
    {"%", Level::product, Operation::remainder},
}};

/// Other languages' spellings, and ours.
constexpr std::array<std::pair<std::string_view, std::string_view>, 12> foreign_spellings{{
    {"=", "=="},
    {"===", "=="},
    {"=>", ">="},
    {"=<", "<="},
    {"&&", "and"},
    {"&", "and"},
    {"AND", "and"},
    {"||", "or"},
    {"|", "or"},
    {"OR", "or"},
    {"!", "not"},
    {"~", "not"},
}};

/// Recursive descent. Each rule appends its code and returns false on an error of syntax, which ends the
/// parse.
class Parser {
public:
    Parser(std::string_view text, const Resolver& resolve) : lexer_(text), resolve_(resolve) { advance(); }

    Result<std::vector<Expression::Instruction>, std::vector<ExpressionError>> run() {
        if (parse(Level::either) && token_.kind != Token::Kind::end) expected("an operator");
        if (!errors_.empty()) return failure(std::move(errors_));
        return std::move(code_);
    }

private:
    bool parse(Level level) {
        if (level == Level::negation) {
            return accept("not") ? nested(level) && emit(Operation::logical_not) : parse(tighter(level));
        }
        if (level == Level::sign) return accept("-") ? nested(level) && emit(Operation::negate) : operand();
        if (!parse(tighter(level))) return false;
        while (const Infix* infix = infix_here(level)) {
            advance();
            if (!parse(tighter(level))) return false;
            emit(infix->operation);
            if (level == Level::comparison && infix_here(level) != nullptr) {
                return fail("comparisons do not chain; join them with 'and'");
            }
        }
        return true;
    }

    bool nested(Level level) {
        if (depth_ == Expression::max_depth) {
            return fail("the expression nests more than " + std::to_string(Expression::max_depth) + " deep");
        }
        ++depth_;
        const bool parsed = parse(level);
        --depth_;
        return parsed;
    }

    bool operand() {
        if (token_.kind == Token::Kind::number) return number();
        if (accept("(")) return nested(Level::either) && expect(")");
        if (accept("true")) return emit_constant(1);
        if (accept("false")) return emit_constant(0);
        if (accept("min")) return call(Operation::minimum);
        if (accept("max")) return call(Operation::maximum);
        if (is("not")) return fail("'not' needs brackets here: (not ...)");
        if (token_.kind != Token::Kind::name || is("and") || is("or")) return expected("a value");
        return reference();
    }

    bool call(Operation operation) {
        return expect("(") && nested(Level::either) && expect(",") && nested(Level::either) && expect(")") &&
               emit(operation);
    }

    bool number() {
        const std::string_view text = token_.word.text;
        std::int64_t value = 0;
        const auto [stop, status] = std::from_chars(text.data(), text.data() + text.size(), value);
        if (stop != text.data() + text.size()) {
            fail("'" + std::string(text) + "' is not a whole number");
        } else if (status != std::errc{} || value > Expression::max_literal) {
            fail("a number may be at most " + std::to_string(Expression::max_literal));
        }
        advance();
        return emit_constant(value);
    }

    bool reference() {
        Reference written;
        written.name = advance();
        if (written.name.text == "random" && is("(")) return draw(written);
        if (accept(".")) {
            if (token_.kind != Token::Kind::name) return expected("a name after '.'");
            written.member = advance();
            if (accept("(") && !argument(written)) return false;
        }
        auto term = resolve_(written);
        if (!term) errors_.push_back(std::move(term.error()));
        code_.push_back({Operation::term, term ? *term : Term{}});
        return true;
    }

    /// `random(LEAST, MOST)` is `LEAST + DRAW % max(1, MOST - LEAST + 1)`, where the context supplies the
    /// draw.
    bool draw(Reference written) {
        written.member = {Reference::draw, written.name.offset};
        if (std::exchange(is_in_draw_, true)) return fail("a 'random' cannot be within another");
        const auto term = resolve_(written);
        if (!term) {
            errors_.push_back(
                {written.name.offset,
                 "'random' is for the amounts in offers, timers and events, and not for conditions"});
        }
        const std::size_t first = code_.size();
        if (!expect("(") || !nested(Level::either) || !expect(",")) return false;
        const std::vector least(code_.begin() + static_cast<std::ptrdiff_t>(first), code_.end());
        code_.push_back({Operation::term, term.value_or(Term{})});
        if (!nested(Level::either) || !expect(")")) return false;
        code_.insert(code_.end(), least.begin(), least.end());
        code_.insert(code_.end(), {{Operation::subtract},
                                   {.constant = 1},
                                   {Operation::add},
                                   {.constant = 1},
                                   {Operation::maximum},
                                   {Operation::remainder},
                                   {Operation::add}});
        is_in_draw_ = false;
        return true;
    }

    bool argument(Reference& written) {
        written.argument_is_quoted = token_.kind == Token::Kind::quoted;
        if (!written.argument_is_quoted && token_.kind != Token::Kind::name) {
            return expected("a name or quoted text");
        }
        written.argument = advance();
        return expect(")");
    }

    [[nodiscard]] const Infix* infix_here(Level level) const {
        for (const Infix& infix : infixes) {
            if (infix.level == level && is(infix.spelling)) return &infix;
        }
        return nullptr;
    }

    [[nodiscard]] bool is(std::string_view spelling) const {
        return token_.kind != Token::Kind::quoted && token_.word.text == spelling;
    }

    Word advance() { return std::exchange(token_, lexer_.next()).word; }

    bool accept(std::string_view spelling) {
        if (!is(spelling)) return false;
        advance();
        return true;
    }

    bool expect(std::string_view spelling) {
        return accept(spelling) || expected("'" + std::string(spelling) + "'");
    }

    bool expected(const std::string& what) {
        if (token_.kind == Token::Kind::end) return fail("expected " + what + ", but the expression ends");
        if (token_.kind == Token::Kind::unclosed_quote) return fail("this quote is never closed");
        std::string message = "expected " + what + ", found '" + std::string(token_.word.text) + "'";
        for (const auto& [foreign, ours] : foreign_spellings) {
            if (is(foreign)) message += "; did you mean '" + std::string(ours) + "'?";
        }
        return fail(std::move(message));
    }

    bool fail(std::string message) {
        errors_.push_back({token_.word.offset, std::move(message)});
        return false;
    }

    bool emit(Operation operation) {
        code_.push_back({operation});
        return true;
    }

    bool emit_constant(std::int64_t value) {
        code_.push_back({.constant = value});
        return true;
    }

    Lexer lexer_;
    const Resolver& resolve_;
    Token token_;
    std::size_t depth_ = 0;
    bool is_in_draw_ = false;
    std::vector<Expression::Instruction> code_;
    std::vector<ExpressionError> errors_;
};

}  // namespace

Result<Expression, std::vector<ExpressionError>> Expression::compile(std::string_view text,
                                                                     const Resolver& resolve) {
    auto code = Parser(text, resolve).run();
    if (!code) return failure(std::move(code.error()));
    Expression expression;
    expression.code_ = std::move(*code);
    return expression;
}

}  // namespace steelyard
