#pragma once

#include <cstdint>
#include <string_view>

#include "rules/expression.hpp"

namespace steelyard {

struct Token {
    enum class Kind : std::uint8_t {
        end,
        name,
        number,  ///< Starts with a digit. It takes in dots and letters, so that `1.5` is one bad number.
        quoted,  ///< The word is what is between the quotes.
        unclosed_quote,
        symbol,
    };

    Kind kind = Kind::end;
    Word word;
};

/// Whether the text matches `[A-Za-z_][A-Za-z0-9_]*`.
[[nodiscard]] bool is_name(std::string_view text);
/// Names with dots between them, as in "kitchen.fridge".
[[nodiscard]] bool is_dotted_name(std::string_view text);

/// Whether an expression gives the name a meaning of its own.
[[nodiscard]] bool is_word_of_the_language(std::string_view name);

/// Cuts an expression into tokens. It accepts anything: judging them is the parser's job.
class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text) {}

    [[nodiscard]] Token next();

private:
    Token take(Token::Kind kind, bool (*continues)(char));
    Token take_quoted();

    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace steelyard
